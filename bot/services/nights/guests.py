"""Pure steps on who is coming: signing up, the waiting list, and signing up for every week."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from bot.services.core.refusals import Refused
from bot.services.nights.refusals import (
    BARRED_FROM_NIGHT,
    NIGHT_FULL,
    NIGHT_HAS_BEGUN,
    NIGHT_OVER,
    NOT_SIGNED_UP,
    NOT_WEEKLY,
    ONLY_FINAL_LEFT,
    THEY_ARE_NOT_SIGNED_UP,
)
from data.model.night import (
    MOST_SEATS,
    Attendance,
    Entrant,
    Night,
    Notice,
    NoticeKind,
    Regular,
    Stage,
)
from data.model.people import Person

MENTIONS_PER_MESSAGE = 60  # of 2,000 characters
COMING = Attendance.SIGNED_UP, Attendance.PRESENT, Attendance.WAITING


def still_on(night: Night) -> Night:
    if night.ending:
        raise Refused(NIGHT_OVER)
    return night


def yet_to_begin(night: Night) -> Night:
    if still_on(night).begun:
        raise Refused(NIGHT_HAS_BEGUN)
    return night


def takes_latecomers(night: Night) -> bool:
    return night.round < night.rounds and not night.finals and not night.ending


def announce(night: Night, kind: NoticeKind, user_ids: Sequence[int] = ()) -> Night:
    """In as many messages as the mentions take."""
    starts = range(0, len(user_ids) or 1, MENTIONS_PER_MESSAGE)
    notices = [
        Notice(kind, number, tuple(user_ids[start : start + MENTIONS_PER_MESSAGE]))
        for number, start in enumerate(starts, night.mentions_made + 1)
    ]
    made = night.mentions_made + len(notices)
    return replace(night, notices=(*night.notices, *notices), mentions_made=made)


def mention(night: Night, kind: NoticeKind, user_ids: Sequence[int]) -> Night:
    return announce(night, kind, user_ids) if user_ids else night


def add(night: Night, person: Person, *, seated: bool = False) -> Night:
    """Signs up, confirms or comes late, as the hour demands."""
    known = still_on(night).entrant(person.id)
    wanted = Attendance.SIGNED_UP if night.stage is Stage.SIGN_UP else Attendance.PRESENT
    if night.bars(person.id):
        raise Refused(BARRED_FROM_NIGHT)
    if known and known.attendance in (wanted, Attendance.WAITING):
        return night
    if night.begun and not takes_latecomers(night):
        raise Refused(ONLY_FINAL_LEFT)
    if person.id not in night.who(*COMING) and len(night.who(*COMING)) >= MOST_SEATS:
        raise Refused(NIGHT_FULL)
    if wanted is Attendance.PRESENT and person.id in night.regulars:
        night = with_regulars(night, [Regular(person)])
    if night.begun and not _free_seats(night):
        wanted = Attendance.WAITING
    # Joining from a seat is no coming back, so it must not excuse leaving that seat afterwards.
    joined_in = known.joined_in if known and seated else night.round
    entrant = Entrant(person.id, person.name, person.username, wanted, joined_in)
    entrants = [entrant if each is known else each for each in night.entrants]
    return replace(night, entrants=(*entrants,) if known else (*entrants, entrant))


def add_regular(night: Night, person: Person, place: int = MOST_SEATS) -> Night:
    if still_on(night).weekly is None:
        raise Refused(NOT_WEEKLY)
    if night.bars(person.id):
        raise Refused(BARRED_FROM_NIGHT)
    if person.id in night.regulars:
        return with_regulars(night, [Regular(person)])
    regulars = list(night.regulars.values())
    if len(regulars) >= MOST_SEATS:
        raise Refused(NIGHT_FULL)
    regulars.insert(place, Regular(person))
    return _having(night, regulars)


def withdraw(night: Night, user_id: int) -> Night:
    """To go home early from a night that one came to says nothing about the weeks after it."""
    coming = user_id in still_on(night).who(*COMING)
    if not coming and user_id not in night.regulars:
        raise Refused(NOT_SIGNED_UP)
    if not (coming and night.begun):
        night = without_regulars(night, {user_id})
    return without(night, {user_id})


def take_off(night: Night, user_id: int) -> Night:
    """Not once it has begun, or an organiser who is playing could take off the leader."""
    if not yet_to_begin(night).entrant(user_id) and user_id not in night.regulars:
        raise Refused(THEY_ARE_NOT_SIGNED_UP)
    return mention(withdraw(night, user_id), NoticeKind.TAKEN_OFF, [user_id])


def keep_out(night: Night, user_id: int) -> Night:
    night = without(without_regulars(yet_to_begin(night), {user_id}), {user_id})
    marks = dict.fromkeys([*night.bar_marks, night.mark_of(user_id)])
    return replace(night, bar_marks=tuple(marks))


def without(night: Night, user_ids: Collection[int]) -> Night:
    """For this night only. The waiting list moves up."""
    if night.sittings:
        after = with_attendance(night, set(night.who(*COMING)) & set(user_ids), Attendance.GONE)
    else:
        after = replace(night, entrants=tuple(e for e in night.entrants if e.id not in user_ids))
    return fill_seats(after) if night.begun else tell_of_seats(night, after)


def tell_of_seats(before: Night, night: Night) -> Night:
    """Those who have come off the waiting list, or gone onto it."""
    waited, waiting = before.waiting_list, night.waiting_list
    moved_up = [who for who in waited if who not in waiting and night.entrant(who)]
    night = mention(night, NoticeKind.MOVED_UP, moved_up)
    return mention(night, NoticeKind.MOVED_DOWN, [who for who in waiting if who not in waited])


def fill_seats(night: Night) -> Night:
    """Once it has begun. They hear of it at their table."""
    if not takes_latecomers(night):
        return night
    return with_attendance(night, night.waiting_list[: _free_seats(night)], Attendance.PRESENT)


def _free_seats(night: Night) -> int:
    return max(night.plan.seats - len(night.who(Attendance.PRESENT)), 0)


def with_attendance(night: Night, user_ids: Collection[int], attendance: Attendance) -> Night:
    entrants = (
        replace(e, attendance=attendance) if e.id in user_ids else e for e in night.entrants
    )
    return replace(night, entrants=tuple(entrants))


def with_regulars(night: Night, changed: Iterable[Regular]) -> Night:
    """Each keeps their place in the order."""
    regulars = night.regulars | {each.person.id: each for each in changed}
    return _having(night, regulars.values())


def without_regulars(night: Night, user_ids: Collection[int]) -> Night:
    return _having(night, (each for who, each in night.regulars.items() if who not in user_ids))


def _having(night: Night, regulars: Iterable[Regular]) -> Night:
    return replace(night, weekly=night.weekly and replace(night.weekly, regulars=tuple(regulars)))
