"""Pure steps from one week's night to the next."""

from collections.abc import Collection
from dataclasses import replace
from datetime import datetime, time, timedelta

from bot.services.league import zones
from bot.services.nights import guests
from data.model.night import Attendance, Entrant, Night, NightEnding, Regular, Weekly
from engine.rules import MIN_PLAYERS

EMPTY_WEEKS = 3
MISSES = 3
SAME_EVENING_SECONDS = 12 * 3600


def every_week(at: float, zone: str, so_far: Weekly | None = None) -> Weekly:
    """At that hour. It keeps the regulars of the series `so_far`."""
    local = datetime.fromtimestamp(at, zones.clock(zone))
    return Weekly(zone, local.hour * 60 + local.minute, regulars=so_far.regulars if so_far else ())


def week_after(at: float, weekly: Weekly, not_before: float) -> float:
    """The same weekday and hour on the local clocks, however those have changed."""
    clock = zones.clock(weekly.zone)
    day = datetime.fromtimestamp(at, clock).date()
    while True:
        day += timedelta(weeks=1)
        at = datetime.combine(day, time(*divmod(weekly.minute_of_day, 60)), clock).timestamp()
        if at >= not_before:
            return at


def next_start(night: Night, now: float = 0) -> float:
    """A week that is moved as far as the next one's evening takes its place."""
    assert night.weekly is not None
    not_before = max(now, night.starts_at + SAME_EVENING_SECONDS)
    return week_after(night.usual_plan.starts_at, night.weekly, not_before)


def count_unconfirmed(night: Night) -> Night:
    """As the check-in closes. Nobody need turn up for a place on the waiting list."""
    return _count_misses(night, set(night.who(Attendance.SIGNED_UP)) - set(night.waiting_list))


def _count_misses(night: Night, user_ids: Collection[int]) -> Night:
    missed = (each for who, each in night.regulars.items() if who in user_ids)
    return guests.with_regulars(night, (replace(each, missed=each.missed + 1) for each in missed))


def with_next(night: Night, now: float) -> Night:
    """For a night that has just ended."""
    if night.ending in (NightEnding.WON, NightEnding.DESERTED):
        # `/night start` deals in people who have not confirmed.
        dealt = {who for each in night.sittings for who in each.user_ids}
        played = {who for each in night.sittings for who in each.user_ids if each.scores(who)}
        came = (Regular(each.person) for who, each in night.regulars.items() if who in played)
        night = guests.with_regulars(_count_misses(night, dealt - played), came)
    if night.weekly is None:
        return night
    empty = night.ending is NightEnding.TOO_FEW and not has_enough_for_a_table(night)
    weekly = replace(night.weekly, empty_weeks=night.weekly.empty_weeks + 1 if empty else 0)
    next_at = next_start(night, now) if weekly.empty_weeks < EMPTY_WEEKS else None
    return replace(night, weekly=weekly, next_at=next_at)


def has_enough_for_a_table(night: Night) -> bool:
    return len(night.who(Attendance.PRESENT)) >= MIN_PLAYERS


def carried_over(ended: Night, new: Night) -> Night:
    """Next week's night, with all that goes on from week to week."""
    assert ended.weekly is not None
    barred = ended.who(Attendance.BARRED)
    regulars = [r for who, r in ended.regulars.items() if r.missed < MISSES and who not in barred]
    people = (each.person for each in regulars)
    return replace(
        new,
        weekly=replace(ended.weekly, usual=None, regulars=tuple(regulars)),
        entrants=tuple(Entrant(p.id, p.name, p.username, Attendance.SIGNED_UP) for p in people),
        ping=ended.ping,
        listed=ended.listed,
    )
