"""The buttons of a game night."""

from bot.screens.kit.actions import Action, On


class JoinNight(Action, word="night_join", on=On.ANSWER):
    """Signs up, confirms or comes late."""

    night: str


class LeaveNight(Action, word="night_leave", on=On.ANSWER):
    night: str


class FindMyTable(Action, word="night_table", on=On.ANSWER):
    night: str


class ShowNightStandings(Action, word="night_standings", on=On.ANSWER):
    night: str
    page: int


class ExplainNight(Action, word="night_rules", on=On.ANSWER):
    night: str
