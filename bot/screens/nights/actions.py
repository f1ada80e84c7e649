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


class JoinEveryWeek(Action, word="night_weekly", on=On.ANSWER):
    night: str


class SkipWeek(Action, word="night_skip", on=On.ANSWER):
    night: str
    place: int  # among the regulars, which someone who has just withdrawn gets back


class PlayInstead(Action, word="night_instead", on=On.ANSWER):
    """At an ordinary table, when too few have come."""

    night: str


class CancelNight(Action, word="night_cancel", on=On.ANSWER):
    night: str
    keep_weekly: bool


class KeepOut(Action, word="night_keep_out", on=On.ANSWER):
    night: str
    user_id: int


class ListNight(Action, word="night_list", on=On.ANSWER):
    """Among the server's events."""

    night: str


class StopPinging(Action, word="night_no_ping", on=On.ANSWER):
    night: str


class PickDay(Action, word="night_day", on=On.ANSWER):
    draft: str
    choice: int = 1


class PickHour(Action, word="night_hour", on=On.ANSWER):
    draft: str
    choice: int = 0


class PickMinute(Action, word="night_minute", on=On.ANSWER):
    draft: str
    choice: int = 0


class TakeTime(Action, word="night_at", on=On.ANSWER):
    draft: str
    at: int
    zone: str


class TypeZone(Action, word="night_city", on=On.ANSWER):
    draft: str


class PickZone(Action, word="night_zone", on=On.ANSWER):
    draft: str
    choice: str = ""


class PickWeeks(Action, word="night_weeks", on=On.ANSWER):
    draft: str
    for_good: bool
