"""The question before a button takes someone out of a game."""

from bot.screens.actions.play import LeaveGame, ShowCards
from bot.screens.component_types import Style
from bot.screens.components import Screen, button, note
from bot.screens.translator import Translator
from data.game_table import Table
from data.venue import Venue


def confirm_leaving(t: Translator, table: Table, went_out: bool) -> Screen:
    if went_out:
        question, label = t("Leave this game? You went out, so you keep your place."), t("Leave")
    elif table.venue is Venue.SOLO:
        question, label = t("Give up your solo game? It counts as a loss."), t("Give up")
    else:
        question, label = t("Leave this game? It counts as a loss."), t("Leave")
    return note(
        question,
        button(t("Back to my cards"), ShowCards(table.id), Style.BLUE),
        button(label, LeaveGame(table.id), Style.RED),
    )
