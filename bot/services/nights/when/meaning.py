"""The moments that one way of reading a text can mean."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from bot.services.core.refusals import Refusal
from bot.services.nights.refusals import (
    CLOCKS_CHANGE,
    DAY_OR_MONTH,
    MORNING_OR_EVENING,
    NEEDS_ZONE,
    NIGHT_DAYS_AHEAD,
    NO_TIME_OF_DAY,
    READS_SEVERAL_WAYS,
    TIME_IS_PAST,
    TIME_TOO_FAR,
    UNREADABLE_TIME,
    WRONG_WEEKDAY,
)
from bot.services.nights.when import days, hours
from bot.services.nights.when.grammar import MINUTES_IN, Said, count, is_bare_wait, is_whole_days
from bot.services.nights.when.moment import Moment, Now, out_of_reach


@dataclass(frozen=True, slots=True)
class Meaning:
    moments: Sequence[Moment] = ()  # that can be planned, the likeliest first
    doubt: Refusal | None = None  # why even a single one is not certain
    days: Sequence[date] = ()
    fits: bool = True  # or else it is no rival to another way of reading


def of_instant(at: float, now: Now) -> Meaning:
    if why := out_of_reach(at, now.at):
        return Meaning(doubt=why)
    return Meaning([Moment(at, now.zone)])


def of_words(said: Said, now: Now, *, english: bool) -> Meaning:
    is_put_off = "later" in said or is_bare_wait(said)
    start = Moment(now.moving if now.moving and is_put_off else now.at, now.zone)
    if "wait" in said and not is_whole_days(said):
        minutes = sum(count(said, unit) * each for unit, each in MINUTES_IN.items())
        wait = minutes * (-60 if "ago" in said else 60)
        if now.moving and is_bare_wait(said):  # "30m" from the night's start, or from now
            both = (of_instant(at + wait, now) for at in (start.at, now.at))
            return Meaning([moment for each in both for moment in each.moments], READS_SEVERAL_WAYS)
        return of_instant(start.at + wait, now)
    times = hours.meant(said, english=english) if "time" in said else []
    named, today = days.named_by_count(said, start.local, english=english), now.local.date()
    if named == [] or ("time" in said and not times):
        return Meaning(doubt=UNREADABLE_TIME, fits=False)
    if times and not now.zone:
        return Meaning(doubt=NEEDS_ZONE)
    if named:
        if agreeing := [day for day in named if days.agrees(said, day, today)]:
            return _on_days(said, agreeing, times, now)
        either = [*_on_days(said, named, times, now).moments, *_next(said, times, now).moments]
        return Meaning(either, WRONG_WEEKDAY, fits=False)
    if "weekday" in said and said.keys() & {"week", "this", "coming", "next"}:
        return _on_days(said, days.named_by_weekday(said, today), times, now)
    if "week" in said:
        return Meaning(doubt=UNREADABLE_TIME, fits=False)
    if times and now.moving:
        own = Moment(now.moving, now.zone).local
        return _on_days(said, days.named_in_a_move(said, own, today, times), times, now)
    if times:
        return _next(said, days.with_tonight(said, times, now.local), now)
    if "weekday" in said:
        return _on_days(said, days.named_by_weekday(said | {"this": ""}, today), [], now)
    return Meaning(doubt=NO_TIME_OF_DAY)


def _on_days(said: Said, named: list[date], times: list[int], now: Now) -> Meaning:
    today = now.local.date()
    near = [day for day in named if 0 <= (day - today).days <= NIGHT_DAYS_AHEAD]
    if not near:
        fits = bool(times) or "year" in said  # "20.10" is a time, while October is far off
        return Meaning(doubt=TIME_IS_PAST if named[0] < today else TIME_TOO_FAR, fits=fits)
    reads_two_ways = "first" in said and len(named) > 1
    known = named if reads_two_ways else near
    if not times:
        return Meaning(doubt=NO_TIME_OF_DAY, days=known)
    found = [_at(day, minutes, now) for day in near for minutes in times]
    moments = [moment for each in found for moment in each.moments]
    if not moments:
        return Meaning(doubt=found[0].doubt, days=known)
    # Once the morning is over, "today at 8" is the evening, but "today 8:00" may be a mistake.
    is_settled = len(moments) == 1 and not said.keys() & {"minute", "unit"}
    doubt = DAY_OR_MONTH if reads_two_ways else _doubt(said, [] if is_settled else times, found)
    return Meaning(moments, doubt)


def _next(said: Said, times: list[int], now: Now) -> Meaning:
    """The first time that each comes round, on the weekday if there is one."""
    coming = [now.local.date() + timedelta(days=ahead) for ahead in range(-1, 8)]
    allowed = [day for day in coming if int(said.get("weekday", day.weekday())) == day.weekday()]
    found = [
        next(each for day in allowed if (each := _at(day, minutes, now)).moments)
        for minutes in times
    ]
    return Meaning(
        [moment for each in found for moment in each.moments], _doubt(said, times, found)
    )


def _doubt(said: Said, times: list[int], found: list[Meaning]) -> Refusal | None:
    marks = {"lead", "half", "period", "relative", "end_unit", "end_half"}
    is_bare = "alone" in said and not said.keys() & marks
    if is_bare:  # "Friday 14" may be a mistaken date
        return NO_TIME_OF_DAY
    if any(each + hours.HALF_DAY in times for each in times):
        return MORNING_OR_EVENING
    return CLOCKS_CHANGE if any(each.doubt is CLOCKS_CHANGE for each in found) else None


def _at(day: date, minutes: int, now: Now) -> Meaning:
    local = datetime.combine(day, time(), now.local.tzinfo) + timedelta(minutes=minutes)
    both = dict.fromkeys(local.replace(fold=fold).timestamp() for fold in (0, 1))
    found = [of_instant(at, now) for at in both]
    if len(found) == 1:
        return found[0]
    return Meaning([moment for each in found for moment in each.moments], CLOCKS_CHANGE)
