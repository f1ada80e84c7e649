"""Discord sometimes undoes an edit that it has accepted, so the hand on turn is written again."""

import asyncio
from collections.abc import Callable

from bot.delivery.game_messages import GameMessages
from bot.delivery.tracked_message import REPEATS, TrackedMessage
from bot.services.time_limits import TURN_SECONDS

FIRST_REPEAT_SECONDS = 5
# All tables' repeats wait for the same ticks: a process that wakes for each one is slower.
TICK_SECONDS = 0.5


def plan_repeat(
    messages: GameMessages, hand: TrackedMessage, now: float, schedule: Callable[[], object]
) -> None:
    """After a write of the hand on turn. A click writes it too, and so puts the repeat off."""
    messages.cancel_repeat()
    table = messages.game.table
    # When the usual reminder goes, but also for those who have turned it off.
    until_reminder = table.deadline - TURN_SECONDS[table.pace] * 2 / 3 - now
    wait = FIRST_REPEAT_SECONDS if hand.repeats_left == REPEATS else until_reminder

    def repeat() -> None:
        hand.repeat_write()
        schedule()

    if hand.repeats_left and wait > 0:
        wait += -(now + wait) % TICK_SECONDS
        messages.repeat_timer = asyncio.get_running_loop().call_later(wait, repeat)
