"""Pure steps from one state of a night to the next."""

from collections.abc import Collection
from dataclasses import replace

from bot.services.core.refusals import Refused
from bot.services.nights import standings
from bot.services.nights.refusals import (
    BARRED_FROM_NIGHT,
    FEWEST_AT_NIGHT,
    NIGHT_FULL,
    NIGHT_HAS_BEGUN,
    NIGHT_OVER,
    NIGHT_PLAYERS,
    NOT_SIGNED_UP,
    ONLY_FINAL_LEFT,
    TOO_FEW_FOR_NIGHT,
)
from bot.services.nights.weekly import week_after
from data.model.night import (
    Attendance,
    Entrant,
    Night,
    NightEnding,
    Notice,
    NoticeKind,
    Sitting,
    Stage,
)
from data.model.people import Person
from engine.rules import Rules

CHECK_IN_SECONDS = 600
GRACE_SECONDS = 300  # past the start, for the fourth player
SEATING_SECONDS = 600  # for threads that cannot be made
BREAK_SECONDS = 60
ROUND_SECONDS, LONG_ROUND_SECONDS = 12 * 60, 25 * 60
LONGEST_OUTAGE = 3600  # after that, the players have gone home
EMPTY_WEEKS = 3
MENTIONS_PER_MESSAGE = 60  # of 2,000 characters


def round_seconds(rules: Rules) -> int:
    return LONG_ROUND_SECONDS if rules.goal.has_totals or rules.goal.has_levels else ROUND_SECONDS


def longest_seconds(night: Night) -> int:
    return (night.rounds + 1) * round_seconds(night.rule_set.rules) + night.rounds * BREAK_SECONDS


def enter(night: Night, stage: Stage, now: float, seconds: float) -> Night:
    return replace(night, stage=stage, deadline=now + seconds, counted_from=now)


def open_sign_up(night: Night, now: float) -> Night:
    wait = night.starts_at - now
    if wait <= CHECK_IN_SECONDS:
        return enter(night, Stage.CHECK_IN, now, wait)
    return enter(night, Stage.SIGN_UP, now, wait - CHECK_IN_SECONDS)


def still_on(night: Night) -> Night:
    if night.ending:
        raise Refused(NIGHT_OVER)
    return night


def join(night: Night, person: Person, now: float, *, seated: bool = False) -> Night:
    """Signs up, confirms or comes late, as the hour demands."""
    known = still_on(night).entrant(person.id)
    wanted = Attendance.SIGNED_UP if night.stage is Stage.SIGN_UP else Attendance.PRESENT
    if night.bars(person.id):
        raise Refused(BARRED_FROM_NIGHT)
    if known and known.attendance is wanted:
        return night
    if night.begun and not takes_latecomers(night):
        raise Refused(ONLY_FINAL_LEFT)
    if len(night.who(wanted)) >= NIGHT_PLAYERS or (
        known is None and not night.begun and len(night.entrants) >= NIGHT_PLAYERS
    ):
        raise Refused(NIGHT_FULL)
    # Joining from a seat is no coming back, so it must not excuse leaving that seat afterwards.
    joined_in = known.joined_in if known and seated else night.round
    entrant = Entrant(person.id, person.name, person.username, wanted, joined_in)
    entrants = [entrant if each is known else each for each in night.entrants]
    night = replace(night, entrants=(*entrants,) if known else (*entrants, entrant))
    if night.stage is Stage.SHORT_OF_PLAYERS and _has_enough(night):
        return _begin(night, now)
    return night


def takes_latecomers(night: Night) -> bool:
    return night.round < night.rounds and not night.finals and not night.ending


def withdraw(night: Night, user_id: int) -> Night:
    if user_id not in still_on(night).who(Attendance.SIGNED_UP, Attendance.PRESENT):
        raise Refused(NOT_SIGNED_UP)
    if night.sittings:
        return with_attendance(night, {user_id}, Attendance.GONE)
    return replace(night, entrants=tuple(each for each in night.entrants if each.id != user_id))


def with_attendance(night: Night, user_ids: set[int], attendance: Attendance) -> Night:
    entrants = (
        replace(e, attendance=attendance) if e.id in user_ids else e for e in night.entrants
    )
    return replace(night, entrants=tuple(entrants))


def start_now(night: Night, now: float) -> Night:
    if still_on(night).begun:
        raise Refused(NIGHT_HAS_BEGUN)
    night = with_attendance(night, set(night.who(Attendance.SIGNED_UP)), Attendance.PRESENT)
    if not _has_enough(night):
        raise Refused(TOO_FEW_FOR_NIGHT)
    return _begin(night, now)


def cancel(night: Night, by: Person, now: float, *, keep_weekly: bool) -> Night:
    night = replace(still_on(night), cancelled_by=by, weekly=night.weekly if keep_weekly else None)
    return end(night, NightEnding.CANCELLED, now)


def at_deadline(night: Night, now: float) -> Night:
    """A round's deadline is its tables' business: it ends when the last of them has closed."""
    match night.stage:
        case Stage.SIGN_UP if now > night.starts_at + LONGEST_OUTAGE:
            return end(night, NightEnding.MISSED, now)
        case Stage.SIGN_UP:
            return _open_check_in(night, now)
        case Stage.CHECK_IN if _has_enough(night):
            return _begin(night, now)
        case Stage.CHECK_IN:
            return enter(night, Stage.SHORT_OF_PLAYERS, now, GRACE_SECONDS)
        case Stage.SHORT_OF_PLAYERS:
            return end(night, NightEnding.TOO_FEW, now)
        case Stage.SEATING:
            return end(night, NightEnding.NO_THREADS, now)
        case Stage.BREAK:
            return go_on(night, Stage.SEATING, now)
    return night


def give_back(night: Night, seconds: float, now: float) -> Night:
    if seconds > LONGEST_OUTAGE:
        return end(night, NightEnding.MISSED, now)
    return replace(night, deadline=night.deadline + seconds, counted_from=now)


def dealt(night: Night, sittings: list[Sitting], now: float) -> Night:
    if not night.sittings:  # the sign-up may be days up the channel
        night = replace_board(night, delete_old=True)
    calls = (Notice(NoticeKind.SEATS, len(night.sittings) + n) for n in range(len(sittings)))
    night = replace(
        night,
        sittings=(*night.sittings, *sittings),
        notices=(*night.notices, *calls),
        threads_refused=False,
    )
    return enter(night, Stage.PLAYING, now, round_seconds(night.rule_set.rules))


def table_closed(
    night: Night, closed: Sitting, barred: set[int], now: float, gone: Collection[int] = ()
) -> Night:
    sittings = (closed if each.game_id == closed.game_id else each for each in night.sittings)
    night = replace(night, sittings=tuple(sittings))
    if night.ending:
        return night
    back = {each.id for each in night.entrants if each.joined_in >= closed.round}
    night = with_attendance(night, {*closed.leavers, *gone} - back, Attendance.GONE)
    night = with_attendance(night, barred, Attendance.BARRED)
    if all(each.closed for each in night.sittings):
        return go_on(night, Stage.BREAK, now)
    return night


def go_on(night: Night, stage: Stage, now: float) -> Night:
    """To that stage if another round is due, and otherwise to the end."""
    if standings.lineup(night):
        return enter(night, stage, now, BREAK_SECONDS if stage is Stage.BREAK else SEATING_SECONDS)
    if (winner_id := standings.night_winner(night)) is not None:
        return end(replace(night, winner_id=winner_id), NightEnding.WON, now)
    return end(night, NightEnding.DESERTED if night.sittings else NightEnding.TOO_FEW, now)


def end(night: Night, ending: NightEnding, now: float) -> Night:
    if night.ending:
        return night
    weekly, next_at = None if ending is NightEnding.UNREACHABLE else night.weekly, None
    if weekly:
        empty_weeks = weekly.empty_weeks + 1 if ending is NightEnding.TOO_FEW else 0
        weekly = replace(weekly, empty_weeks=empty_weeks)
        if empty_weeks < EMPTY_WEEKS:
            next_at = week_after(night.starts_at, weekly, not_before=now)
    notices = (*night.notices, Notice(NoticeKind.END))
    night = replace(
        night, ending=ending, weekly=weekly, next_at=next_at, notices=notices, bar_marks=()
    )
    return enter(night, Stage.OVER, now, 0)


def replace_board(night: Night, *, delete_old: bool) -> Night:
    if delete_old and not night.board_id:
        return night  # one is on its way
    old = (Notice(NoticeKind.OLD_BOARD, night.board_id),) if delete_old else ()
    return replace(
        night, board_id=0, boards_replaced=night.boards_replaced + 1, notices=night.notices + old
    )


def _has_enough(night: Night) -> bool:
    return len(night.who(Attendance.PRESENT)) >= FEWEST_AT_NIGHT


def _begin(night: Night, now: float) -> Night:
    """Those who have not confirmed are left out, and can still come late."""
    present = (each for each in night.entrants if each.attendance is Attendance.PRESENT)
    return enter(replace(night, entrants=tuple(present)), Stage.SEATING, now, SEATING_SECONDS)


def _open_check_in(night: Night, now: float) -> Night:
    """After an outage it opens late, and the night starts that much later."""
    waiting = night.who(Attendance.SIGNED_UP)
    reminders = tuple(
        Notice(NoticeKind.REMINDER, start, tuple(waiting[start : start + MENTIONS_PER_MESSAGE]))
        for start in range(0, len(waiting), MENTIONS_PER_MESSAGE)
    )
    on_time = now < night.deadline + CHECK_IN_SECONDS / 10
    seconds = night.starts_at - now if on_time else CHECK_IN_SECONDS
    return enter(replace(night, notices=night.notices + reminders), Stage.CHECK_IN, now, seconds)
