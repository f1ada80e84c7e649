"""Coming late, stepping away and pausing."""

from bot.screens.actions.base import Action, On


class AcceptInvitation(Action, word="accept", on=On.ANSWER):
    game: str


class LeaveQueue(Action, word="leave_queue", on=On.ANSWER):
    game: str


class RemovePlayer(Action, word="remove_player", on=On.ANSWER):
    game: str
    choice: int = 0


class CloseLobby(Action, word="close_lobby", on=On.ANSWER):
    game: str


class StepAway(Action, word="away", on=On.HAND):
    game: str


class ProposePause(Action, word="ask_pause", on=On.HAND):
    game: str
    choice: int = 0


class AgreeToPause(Action, word="pause", on=On.HAND | On.TABLE):
    game: str
    days: int


class DeclinePause(Action, word="no_pause", on=On.HAND | On.TABLE):
    game: str


class Resume(Action, word="resume", on=On.HAND | On.TABLE):
    game: str


class ShowLastRound(Action, word="last_round", on=On.TABLE):
    game: str
