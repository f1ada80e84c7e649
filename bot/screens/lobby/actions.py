"""Opening a table, joining it, and its host's options."""

from bot.screens.kit.actions import Action, On
from data.model.table import Pace
from engine.computers.difficulty import Difficulty
from engine.rules import Length

BY_LOT = 0


class AcceptInvitation(Action, word="accept", on=On.ANSWER):
    game: str


class LeaveQueue(Action, word="leave_queue", on=On.ANSWER):
    game: str


class RemovePlayer(Action, word="remove_player", on=On.ANSWER):
    game: str
    choice: int = 0


class CloseLobby(Action, word="close_lobby", on=On.ANSWER):
    game: str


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


class SetLength(Action, word="length", on=On.TABLE):
    game: str
    length: Length


class Rematch(Action, word="rematch", on=On.TABLE | On.ANSWER):
    game: str


class StartWithComputers(Action, word="with_computers", on=On.TABLE | On.ANSWER):
    game: str
    seated: int = 1


class ChoosePartner(Action, word="partner", on=On.TABLE):
    game: str
    choice: int | Difficulty = BY_LOT  # a person's id, or a computer's level


class ShowInviteMenu(Action, word="invite_menu", on=On.TABLE):
    game: str


class Invite(Action, word="invite", on=On.ANSWER):
    game: str
    choice: str = ""


class StopInvitations(Action, word="no_invitations", on=On.ANSWER):
    pass


class StartAlerts(Action, word="alerts", on=On.TABLE | On.ANSWER):
    pass


class StopAlerts(Action, word="no_alerts", on=On.ANSWER):
    pass
