"""Playing alone against computers."""

from bot.screens.actions.base import Action, On
from engine.computers.difficulty import Difficulty


class PlaySolo(Action, word="solo", on=On.ANSWER):
    pass


class PlayAgain(Action, word="again", on=On.HAND):
    game: str
    difficulty: Difficulty


class StartAfresh(Action, word="afresh", on=On.ANSWER):
    """Gives up `game` for one with the options that were typed."""

    game: str
    difficulty: Difficulty
    computers: int
    length: str  # empty, like `rules`, if it was left out
    rules: str
