"""What to do about a message after a call for it has failed."""

from dataclasses import replace

from bot.delivery.post import Post
from bot.delivery.spread import Spread
from bot.delivery.waiting import Priority
from bot.delivery.wire import Failure
from data.messages import Role

# Seconds to wait after each failure in a row. Past the last, only a new change brings a try.
PASSING_WAITS = (0.5, 1, 2, 4, 8, 15, 30, *[60] * 180)
REFUSED_WAITS = (30, 120, 600)
LONGEST_WAIT_ON_TURN = 4


def after_passing_failure(spread: Spread, post: Post) -> float:
    """Returns the seconds to wait. The call may have landed all the same."""
    post.doubtful, post.refused = True, False
    wait = _next_wait(post, PASSING_WAITS)
    on_turn = spread.priority(post) is Priority.HAND_ON_TURN
    return min(wait, LONGEST_WAIT_ON_TURN) if on_turn else wait


def after_refusal(spread: Spread, post: Post, failure: Failure) -> float:
    """For a call by the channel route. Returns the seconds to wait."""
    address = post.address
    if post.retired:
        post.stale = False
    elif address.role is Role.REMINDER:
        _redirect_reminder(spread, post)
    elif address.message_id and failure in (Failure.MESSAGE_GONE, Failure.ARCHIVED):
        if failure is Failure.ARCHIVED:  # posting reopens the thread, and then the old one can go
            post.displaced = replace(address)
        post.replaces, address.message_id = address.message_id, 0
    elif failure is Failure.MESSAGE_GONE:  # the nonce is that of a message since deleted
        post.replaces += 1
        return _next_wait(post, PASSING_WAITS)
    elif address.role is Role.HAND and failure is not Failure.BAD_BODY:
        spread.move_to_channel(post)
        spread.no_dm.add(address.user_id)
        spread.table.stale = True
    else:
        post.refused = True
        return _next_wait(post, REFUSED_WAITS)
    return 0


def _redirect_reminder(spread: Spread, post: Post) -> None:
    """One that cannot go by DM is tried in the channel. No other is tried again."""
    address, channel_id = post.address, spread.game.table.channel_id
    post.stale = not address.message_id and address.channel_id != channel_id
    if post.stale:
        address.channel_id = channel_id


def _next_wait(post: Post, waits: tuple[float, ...]) -> float:
    post.stale = post.failures < len(waits)
    post.failures += 1
    return waits[min(post.failures, len(waits)) - 1]
