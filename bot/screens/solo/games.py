"""What only a solo game shows: its name and its buttons."""

from bot.screens.daily import tries as daily
from bot.screens.kit.actions import LONGEST_ID, Action, On
from bot.screens.kit.component_types import Button, Style
from bot.screens.kit.components import Screen, button, note
from bot.screens.kit.translator import Translator, later
from bot.screens.kit.words import dotted
from bot.screens.rules.explanation import title
from bot.screens.seats.actions import LeaveGame
from bot.screens.table.actions import ShowCards
from data.model.rules import SoloOptions
from data.model.table import Table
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


class PlaySolo(Action, word="solo", on=On.ANSWER):
    pass


class PlayStandard(Action, word="standard", on=On.HAND):
    """The game that a newcomer gets."""


class PlayAgain(Action, word="again", on=On.HAND):
    game: str
    difficulty: Difficulty


class PlayWithFriends(Action, word="friends", on=On.HAND):
    """Opens a table with the rules of a solo game, which may be another process's."""

    solo_game: str


class StartAfresh(Action, word="afresh", on=On.ANSWER):
    """Gives up `game` for one with the options that were typed."""

    game: str
    difficulty: Difficulty
    computers: int
    length: str  # empty, like `rules`, if it was left out
    rules: str


def _difficulty(table: Table) -> Difficulty:
    return next(player.computer for player in table.players if player.computer)


def about(t: Translator, table: Table) -> str:
    if table.daily:
        return daily.about(t, table.daily)
    return dotted(t(_AGAINST[_difficulty(table)]), title(t, table.rules_name, table.rules))


def again_buttons(t: Translator, table: Table, *, won: bool = False) -> list[Button]:
    difficulty = _difficulty(table)
    buttons = [button(t("Play again"), PlayAgain(table.id, difficulty), Style.GREEN)]
    if won and difficulty in _HARDER:
        harder, label = _HARDER[difficulty]
        buttons.append(button(t(label), PlayAgain(table.id, harder), Style.BLUE))
    if table.is_custom_solo:
        # Translators: Starts a solo game with the default rules and computers.
        buttons.append(button(t("Standard game"), PlayStandard()))
    return buttons


def friends_button(t: Translator, table: Table) -> Button:
    return button(t("Play with friends"), PlayWithFriends(table.id))


def one_at_a_time(t: Translator, table: Table, wanted: SoloOptions) -> Screen:
    afresh = StartAfresh(
        table.id, wanted.difficulty, wanted.computers, wanted.length or "", wanted.rules or ""
    )
    words = t(
        "You can have one solo game at a time, and yours is not over. Giving it up is a loss."
    )
    give_up = button(t("Give up and start"), afresh, Style.RED)
    if len(afresh.custom_id) > LONGEST_ID:
        words += " " + t(
            "That code is too long for a button, so give the command again afterwards."
        )
        give_up = button(t("Give up"), LeaveGame(table.id), Style.RED)
    return note(words, button(t("Resume"), ShowCards(table.id), Style.GREEN), give_up)
