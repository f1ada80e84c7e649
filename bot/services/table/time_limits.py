"""How long each wait at a table lasts."""

from dataclasses import replace

from bot.services.table.refusals import (
    DAYS_KEPT_IDLE,
    DAYS_KEPT_UNTOLD,
    HOST_MINUTES,
    MISSED_SLOW_TURNS,
    MISSED_TURNS,
    SLOW_HOST_HOURS,
)
from data.model.game import Game
from data.model.people import Reminders
from data.model.table import Pace, Table
from data.model.table_parts import Clock, EmptyTable
from engine.view import Phase, Turn

IDLE_SECONDS = DAYS_KEPT_IDLE * 24 * 3600
UNTOLD_SECONDS = DAYS_KEPT_UNTOLD * 24 * 3600
TURN_SECONDS = {Pace.FAST: 20, Pace.LIVE: 60, Pace.SLOW: 24 * 3600, Pace.UNTIMED: IDLE_SECONDS}
BREAK_SECONDS = {Pace.FAST: 15, Pace.LIVE: 30, Pace.SLOW: 60, Pace.UNTIMED: IDLE_SECONDS}
LOBBY_SECONDS = {Pace.FAST: 600, Pace.LIVE: 600, Pace.SLOW: 24 * 3600}
HOST_SECONDS = {
    Pace.FAST: HOST_MINUTES * 60,
    Pace.LIVE: HOST_MINUTES * 60,
    Pace.SLOW: SLOW_HOST_HOURS * 3600,
}
# For a whole game, or one person could keep it open by coming back now and then.
ALL_AWAY_SECONDS = {Pace.FAST: 300, Pace.LIVE: 300, Pace.SLOW: 14 * 24 * 3600}


def allowance(pace: Pace, phase: Phase | None) -> int:
    """For a turn, for the break between rounds, or with no phase for an idle lobby."""
    if phase is None:
        return LOBBY_SECONDS[pace]
    return TURN_SECONDS[pace] if phase is Phase.PLAYING else BREAK_SECONDS[pace]


def whole_turn(game: Game) -> int:
    return allowance(game.table.pace, game.state.phase if game.state else None)


def turn_left(game: Game, now: float) -> float:
    """A turn stands still during a pause, and for as long as an empty table may wait."""
    table, clock = game.table, game.table.clock
    if clock.empty:
        may_wait = max(0, ALL_AWAY_SECONDS[table.pace] - clock.empty_before)
        left = clock.empty.turn_left - max(0, now - clock.empty.since - may_wait)
    else:
        left = clock.deadline - _runs_from(clock, now)
    return min(max(left, 0), whole_turn(game))


def wound(game: Game, seconds: float, now: float) -> Clock:
    """The clock of a turn that has these seconds. An empty table may wait longer."""
    table, clock = game.table, game.table.clock
    start, empty = _runs_from(clock, now), None
    used = clock.empty_before + (max(0, now - clock.empty.since) if clock.empty else 0)
    if game.state and table.everyone_is_away:
        empty = EmptyTable(start, seconds)
        seconds = max(seconds, ALL_AWAY_SECONDS[table.pace] - used)
    return replace(
        clock, deadline=start + seconds, moved_at=now, waits=False, empty=empty, empty_before=used
    )


def _runs_from(clock: Clock, now: float) -> float:
    return max(now, clock.pause.until) if clock.pause else now


def misses_left(table: Table, seat: int) -> int:
    """Until a computer takes the seat over, or at a night's table until it is lost."""
    most = MISSED_SLOW_TURNS if table.pace is Pace.SLOW else MISSED_TURNS
    return max(1, most - table.players[seat].missed)


def counted_from(game: Game) -> float:
    """Time lost before this does not concern the current wait, or has been given back."""
    clock = game.table.clock
    began = clock.empty.since if clock.empty else clock.deadline - whole_turn(game)
    return max(began, clock.given_back_at)


def give_back(game: Game, seconds: float, now: float) -> Game:
    clock = game.table.clock
    if game.table.ending or seconds <= 0:
        return game
    moved_at = min(clock.moved_at + seconds, now)  # the moment for a last call waits too
    deadline = clock.deadline + seconds
    if clock.empty:
        clock = replace(clock, empty=replace(clock.empty, since=clock.empty.since + seconds))
    return game.having(replace(clock, deadline=deadline, moved_at=moved_at, given_back_at=now))


def remind_at(table: Table, turn: Turn) -> float | None:
    player = table.players[turn.seat]
    wish = player.preferences.reminders
    if (
        player.played_by
        or table.stands_still
        or wish is Reminders.OFF
        or table.pace is Pace.UNTIMED
    ):
        return None
    seconds = TURN_SECONDS[table.pace]
    at_once = wish is Reminders.AT_ONCE or table.pace is Pace.SLOW
    return table.clock.deadline - seconds + (0 if at_once else seconds / 3)
