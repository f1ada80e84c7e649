"""Stepping away, pausing, leaving and stopping."""

from bot.screens.kit.actions import Action, On


class AgreeToStop(Action, word="stop", on=On.HAND | On.TABLE):
    game: str


class KeepPlaying(Action, word="play_on", on=On.HAND | On.TABLE):
    game: str


class AskToLeave(Action, word="ask_leave", on=On.HAND | On.TABLE):
    game: str


class LeaveGame(Action, word="leave_game", on=On.HAND):
    game: str


class TakeBreak(Action, word="break", on=On.HAND):
    game: str


class StepAway(Action, word="away", on=On.HAND):
    game: str

    brings_back = False  # or a double click would undo it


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
