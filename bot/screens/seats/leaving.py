"""Leaving a table, being removed from it, and stopping its game."""

from bot.screens.kit.component_types import Style
from bot.screens.kit.components import Screen, button, note
from bot.screens.kit.names import plain
from bot.screens.kit.translator import Translator
from bot.screens.kit.words import with_reason
from bot.screens.seats.actions import LeaveGame
from bot.screens.table.actions import ShowCards
from data.model.table import Table
from data.model.venue import Venue


def confirm_leaving(t: Translator, table: Table, *, went_out: bool) -> Screen:
    if went_out:
        question, label = t("Leave this game? You keep your place."), t("Leave")
    elif table.daily:
        question = t("Give up the daily deal? You get no score or second try.")
        label = t("Give up")
    elif table.venue is Venue.SOLO:
        question, label = t("Give up your solo game? It counts as a loss."), t("Give up")
    else:
        question, label = t("Leave this game? It counts as a loss."), t("Leave")
        if table.rules.partners:
            question += " " + t("If your partner plays on, a computer takes your seat.")
    if table.night and not table.night.final:
        question += " " + t("That takes you out of the night too, unless you join it again.")
    return note(
        question,
        button(t("Back to my cards"), ShowCards(table.id), Style.BLUE),
        button(label, LeaveGame(table.id), Style.RED),
    )


def left(t: Translator, *, dealt: bool, went_out: bool) -> Screen:
    if went_out:
        return note(t("You left the game, and keep your place."))
    if dealt:
        return note(t("You left the game, and are placed behind everyone who was still in it."))
    return note(t("You left the lobby."))


def removed(t: Translator, by: str, player: str, reason: str) -> Screen:
    words = t(
        "**{name}** removed **{player}** from the table.", name=plain(by), player=plain(player)
    )
    return note(with_reason(t, words, reason))
