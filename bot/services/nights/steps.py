"""Pure steps from one state of a night to the next."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from bot.services.core.refusals import Refused
from bot.services.nights import guests, standings, weekly
from bot.services.nights.guests import still_on, with_attendance
from bot.services.nights.refusals import FEWEST_AT_NIGHT, TOO_FEW_FOR_NIGHT
from data.model.night import (
    Attendance,
    Night,
    NightEnding,
    NightPlan,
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
DAY_BEFORE_SECONDS = 24 * 3600
FRESH_SECONDS = 3 * 3600  # a reminder this near to other news of the night would only nag


def round_seconds(rules: Rules) -> int:
    return LONG_ROUND_SECONDS if rules.goal.has_totals or rules.goal.has_levels else ROUND_SECONDS


def longest_seconds(plan: NightPlan) -> int:
    a_round = round_seconds(plan.rules.rule_set.rules)
    return (plan.rounds + 1) * a_round + plan.rounds * BREAK_SECONDS


def enter(night: Night, stage: Stage, now: float, seconds: float) -> Night:
    return replace(night, stage=stage, deadline=now + seconds, counted_from=now)


def open_sign_up(night: Night, now: float) -> Night:
    """The sign-up has two deadlines: the reminder on the day before, and then the check-in."""
    wait = night.starts_at - now
    if wait <= CHECK_IN_SECONDS:
        return _open_check_in(night, now, wait)
    early = wait >= DAY_BEFORE_SECONDS + FRESH_SECONDS
    return enter(
        night, Stage.SIGN_UP, now, wait - (DAY_BEFORE_SECONDS if early else CHECK_IN_SECONDS)
    )


def join(night: Night, person: Person, now: float, *, seated: bool = False) -> Night:
    night = guests.add(night, person, seated=seated)
    if night.stage is Stage.SHORT_OF_PLAYERS and _has_enough(night):
        return _begin(night, now)
    return night


def start_now(night: Night, now: float) -> Night:
    signed_up = guests.yet_to_begin(night).who(Attendance.SIGNED_UP)
    night = with_attendance(night, signed_up, Attendance.PRESENT)
    if not _has_enough(night):
        raise Refused(TOO_FEW_FOR_NIGHT)
    return _begin(night, now)


def after_move(night: Night, now: float) -> Night:
    """Having confirmed for one hour says nothing about another, unless that is as near."""
    night = open_sign_up(night, now)
    if night.stage is Stage.SIGN_UP:
        night = with_attendance(night, night.who(Attendance.PRESENT), Attendance.SIGNED_UP)
    outdated = NoticeKind.MOVED, NoticeKind.DAY_BEFORE, NoticeKind.REMINDER
    night = replace(night, notices=tuple(n for n in night.notices if n.kind not in outdated))
    return guests.mention(night, NoticeKind.MOVED, night.who(*guests.COMING))


def cancel(night: Night, by: Person, now: float, *, keep_weekly: bool) -> Night:
    """Everyone who was counting on it is told, and those at a table see it there."""
    playing = [who for each in night.sittings if not each.closed for who in each.user_ids]
    counting = dict.fromkeys([*night.who(*guests.COMING), *(() if keep_weekly else night.regulars)])
    told = [who for who in counting if who not in (by.id, *playing)]
    night = replace(still_on(night), cancelled_by=by)
    return end(night, NightEnding.CANCELLED, now, told, repeats=keep_weekly)


def at_deadline(night: Night, now: float) -> Night:
    """A round's deadline is its tables' business: it ends when the last of them has closed."""
    match night.stage:
        case Stage.SIGN_UP if now > night.starts_at + LONGEST_OUTAGE:
            return end(night, NightEnding.MISSED, now)
        case Stage.SIGN_UP if now < night.starts_at - CHECK_IN_SECONDS:
            if now < night.starts_at - FRESH_SECONDS:
                night = guests.announce(night, NoticeKind.DAY_BEFORE, night.who(*guests.COMING))
            return open_sign_up(night, now)
        case Stage.SIGN_UP:
            # After an outage it opens late, and the night starts that much later.
            wait = night.starts_at - now
            on_time = wait > CHECK_IN_SECONDS * 0.9
            return _open_check_in(night, now, wait if on_time else CHECK_IN_SECONDS)
        case Stage.CHECK_IN if _has_enough(night):
            return _begin(night, now)
        case Stage.CHECK_IN:
            return enter(night, Stage.SHORT_OF_PLAYERS, now, GRACE_SECONDS)
        case Stage.SHORT_OF_PLAYERS:
            return _too_few(weekly.count_unconfirmed(night), now)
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
    night = guests.fill_seats(night)
    if standings.lineup(night):
        return enter(night, stage, now, BREAK_SECONDS if stage is Stage.BREAK else SEATING_SECONDS)
    if (winner_id := standings.night_winner(night)) is not None:
        return end(replace(night, winner_id=winner_id), NightEnding.WON, now)
    return end(night, NightEnding.DESERTED, now) if night.sittings else _too_few(night, now)


def _too_few(night: Night, now: float) -> Night:
    """Two or three are offered a table."""
    offered = night.who(Attendance.PRESENT) if weekly.has_enough_for_a_table(night) else []
    return end(night, NightEnding.TOO_FEW, now, offered)


def end(
    night: Night, ending: NightEnding, now: float, told: Sequence[int] = (), *, repeats: bool = True
) -> Night:
    if night.ending:
        return night
    night = guests.announce(replace(night, ending=ending, bar_marks=()), NoticeKind.END, told)
    if repeats and ending is not NightEnding.UNREACHABLE:
        night = weekly.with_next(night, now)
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
    """Those who have not confirmed lose their seats to any who have, and can still come late."""
    night = weekly.count_unconfirmed(night)
    present = (each for each in night.entrants if each.attendance is Attendance.PRESENT)
    night = replace(night, entrants=tuple(present))
    night = with_attendance(night, night.waiting_list, Attendance.WAITING)
    return enter(night, Stage.SEATING, now, SEATING_SECONDS)


def _open_check_in(night: Night, now: float, seconds: float) -> Night:
    night = guests.mention(night, NoticeKind.REMINDER, night.who(Attendance.SIGNED_UP))
    return enter(night, Stage.CHECK_IN, now, seconds)
