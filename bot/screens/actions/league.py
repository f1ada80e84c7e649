"""Leaderboards, the league's log and replays."""

from bot.screens.actions.base import Action, On


class ShowBoard(Action, word="board", on=On.ANSWER):
    key: str
    page: int
    choice: str = ""


class ShowLog(Action, word="log", on=On.ANSWER):
    page: int


class AllowAnyRules(Action, word="free_rules", on=On.ANSWER):
    pass


class EndSeason(Action, word="end_season", on=On.ANSWER):
    number: int
    next_name: str


class StepReplay(Action, word="replay", on=On.TABLE | On.ANSWER):
    game: str
    move: int
    button: str  # two buttons may lead to one move, and their ids must differ

    @property
    def opens(self) -> bool:
        return self.button == "open"


class GetReplayFile(Action, word="replay_file", on=On.ANSWER):
    game: str
