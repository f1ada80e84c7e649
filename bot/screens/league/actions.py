"""Leaderboards, seasons and the league's log."""

from bot.screens.kit.actions import Action, On
from data.model.title_roles import Title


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


class ClearRole(Action, word="clear_role", on=On.ANSWER):
    title: Title


class ShareRecord(Action, word="share_record", on=On.ANSWER):
    pass
