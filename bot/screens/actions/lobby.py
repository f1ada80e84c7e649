"""Before the deal."""

from bot.screens.actions.base import Action, On
from data.game_table import Pace
from engine.computers.difficulty import Difficulty


class OpenTable(Action, word="open_table", on=On.HAND | On.ANSWER):
    computers: int = 0
    pace: Pace = Pace.LIVE
    length: str = ""  # as the rules say


class Join(Action, word="join", on=On.TABLE):
    game: str


class LeaveLobby(Action, word="leave", on=On.TABLE):
    game: str


class Start(Action, word="start", on=On.TABLE | On.ANSWER):
    game: str


class ShowHostOptions(Action, word="host", on=On.TABLE):
    game: str


class AddComputer(Action, word="add_computer", on=On.ANSWER):
    game: str
    difficulty: Difficulty


class RemoveComputer(Action, word="remove_computer", on=On.ANSWER):
    game: str


class SetCasual(Action, word="casual", on=On.ANSWER):
    game: str
    casual: bool


class Rematch(Action, word="rematch", on=On.TABLE | On.ANSWER):
    game: str


class ShowRules(Action, word="rules", on=On.TABLE):
    game: str
