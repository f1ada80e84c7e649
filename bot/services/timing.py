"""How long each wait at a table lasts."""

from data.preferences import Reminders
from data.tables import Pace, Table
from engine.view import Phase, Turn

TURN_SECONDS = {Pace.FAST: 20, Pace.LIVE: 60, Pace.SLOW: 24 * 3600}
BREAK_SECONDS = {Pace.FAST: 15, Pace.LIVE: 30, Pace.SLOW: 60}
LOBBY_SECONDS = {Pace.FAST: 600, Pace.LIVE: 600, Pace.SLOW: 24 * 3600}


def allowance(pace: Pace, phase: Phase | None) -> int:
    """For a turn, for the break between rounds, or with no phase for an idle lobby."""
    if phase is None:
        return LOBBY_SECONDS[pace]
    return TURN_SECONDS[pace] if phase is Phase.PLAYING else BREAK_SECONDS[pace]


def remind_at(table: Table, turn: Turn) -> float | None:
    player = table.players[turn.seat]
    wish = player.preferences.reminders
    if player.level or wish is Reminders.OFF:
        return None
    seconds = TURN_SECONDS[table.pace]
    at_once = wish is Reminders.AT_ONCE or table.pace is Pace.SLOW
    return table.deadline - seconds + (0 if at_once else seconds / 3)
