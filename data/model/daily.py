"""The daily deal: its days, one person's try at it, and its boards."""

from dataclasses import dataclass
from datetime import date, timedelta
from enum import StrEnum

from data.model.people import Person

DAY_SECONDS = 24 * 3600
GRACE_SECONDS = 3600  # after midnight, for the tries that are under way
_FIRST_DAY = date(1970, 1, 1)


def day_at(time: float) -> int:
    """Days are numbered from 1970, and go by UTC."""
    return int(time // DAY_SECONDS)


def oldest_open_day(time: float) -> int:
    return day_at(time - GRACE_SECONDS)


def next_deal_at(day: int) -> int:
    return (day + 1) * DAY_SECONDS


def closes_at(day: int) -> int:
    return next_deal_at(day) + GRACE_SECONDS


def date_of(day: int) -> date:
    return _FIRST_DAY + timedelta(day)


@dataclass(frozen=True, slots=True)
class DailyTry:
    day: int
    par: int
    streak: int  # tries finished since a day was missed, with this one once it is finished
    score: int | None = None  # None: it is under way, or was never finished
    stars: int = 0


class Period(StrEnum):
    """The values are keys in the leaderboard's menu."""

    TODAY = "daily"
    MONTH = "daily-month"
    LAST_MONTH = "daily-last-month"

    def days(self, today: int) -> range:
        first = today - date_of(today).day + 1
        if self is Period.LAST_MONTH:
            return range(first - date_of(first - 1).day, first)
        return range(today if self is Period.TODAY else first, today + 1)


@dataclass(frozen=True, slots=True)
class DailyPlace:
    rank: int
    person: Person
    total: int  # one day's score, or a month's stars
    days: int


@dataclass(frozen=True, slots=True)
class DailyBoard:
    period: Period
    today: int
    page: int
    pages: int
    rows: list[DailyPlace]
    own: DailyPlace | None
    own_hidden: bool
