"""What only a solo game shows."""

from bot.screens.actions.lobby import OpenTable
from bot.screens.actions.play import ShowCards
from bot.screens.actions.solo import PlayAgain, StartAfresh
from bot.screens.component_types import Button, Style
from bot.screens.components import Screen, button, note
from bot.screens.rules import title
from bot.screens.translator import Translator, later
from bot.screens.words import dotted
from bot.services.solo import Options
from data.game_table import Table
from engine.computers.difficulty import Difficulty

_AGAINST = {
    Difficulty.EASY: later("Solo, easy"),
    Difficulty.MEDIUM: later("Solo, medium"),
    Difficulty.HARD: later("Solo, hard"),
}
_HARDER = {
    Difficulty.EASY: (Difficulty.MEDIUM, later("Try medium")),
    Difficulty.MEDIUM: (Difficulty.HARD, later("Try hard")),
}


def _difficulty(table: Table) -> Difficulty:
    return next(player.computer for player in table.players if player.computer)


def about(t: Translator, table: Table) -> str:
    return dotted(t(_AGAINST[_difficulty(table)]), title(t, table.rules_name, table.rules))


def again_buttons(t: Translator, table: Table, won: bool = False) -> list[Button]:
    difficulty = _difficulty(table)
    buttons = [button(t("Play again"), PlayAgain(table.id, difficulty), Style.GREEN)]
    if won and difficulty in _HARDER:
        harder, label = _HARDER[difficulty]
        buttons.append(button(t(label), PlayAgain(table.id, harder), Style.BLUE))
    return buttons


def friends_button(t: Translator) -> Button:
    return button(t("Play with friends"), OpenTable())


def one_at_a_time(t: Translator, table: Table, wanted: Options) -> Screen:
    afresh = StartAfresh(
        table.id, wanted.difficulty, wanted.computers, wanted.length or "", wanted.rules or ""
    )
    return note(
        t("You can have one solo game at a time, and yours is not over. Giving it up is a loss."),
        button(t("Resume"), ShowCards(table.id), Style.GREEN),
        button(t("Give up and start"), afresh, Style.RED),
    )
