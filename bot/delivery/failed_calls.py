"""What to do about a message after a call for it has failed."""

import aiohttp

from bot.delivery.discord_api import Failure, Token, Undelivered
from bot.delivery.game_messages import GameMessages
from bot.delivery.pacing import Priority
from bot.delivery.tracked_message import TrackedMessage
from data.model.venue import Role

# Seconds to wait after each failure in a row.
TEMPORARY_WAITS = (0.5, 1, 2, 4, 8, 15, 30, *[60] * 180)
ON_TURN_WAITS = tuple(min(wait, 4) for wait in TEMPORARY_WAITS)
REFUSED_WAITS = (30, 120, 600)
TRIES_BEFORE_OFFER = 3  # to send a hand by DM, before it is offered in the channel

TOO_MANY_EDITS = 30046
_JSON = "application/json"


def after_temporary_failure(messages: GameMessages, message: TrackedMessage) -> None:
    on_turn = messages.priority(message) is Priority.HAND_ON_TURN
    message.failed_for_now(ON_TURN_WAITS if on_turn else TEMPORARY_WAITS)
    if message.failures >= TRIES_BEFORE_OFFER and not message.address.message_id:
        messages.offer_hand_in_channel(message)


def after_automod(
    messages: GameMessages, message: TrackedMessage, token: Token | None, *, had_names: bool
) -> None:
    """A later edit may pass. Each post would only show one person another copy."""
    if had_names:
        messages.drop_names()
        message.force_write()
        return
    message.was_refused(REFUSED_WAITS)
    if token and token is not message.token:
        messages.spare_tokens.drop(token)


def after_refusal(messages: GameMessages, message: TrackedMessage, failure: Failure) -> None:
    """Of a call by the channel route."""
    address, channel_id = message.address, messages.game.table.channel_id
    if message.retirement:
        return
    if address.role is Role.REMINDER:
        # One that cannot go by DM is tried in the channel. No other is tried again.
        if not address.message_id and address.channel_id != channel_id:
            message.set_channel(channel_id)
    elif address.role is Role.TABLE and messages.is_replacement(message):
        messages.drop_result_below_chat()  # the old table shows the result too
    elif address.message_id and failure is Failure.ARCHIVED:
        message.post_again(delete_old=True)  # posting reopens the thread
    elif failure is Failure.MESSAGE_GONE:
        message.post_again()
        if not address.message_id:
            message.failed_for_now(TEMPORARY_WAITS)
    elif address.role is Role.HAND:
        _after_dm_refused(messages, message, failure)
    else:
        message.was_refused(REFUSED_WAITS)


def _after_dm_refused(messages: GameMessages, hand: TrackedMessage, failure: Failure) -> None:
    address = hand.address
    if failure is Failure.DMS_CLOSED:
        messages.move_hand_to_channel(hand)
    elif failure is Failure.BAD_BODY:  # it would be refused in the channel too
        hand.was_refused(REFUSED_WAITS)
    elif failure is Failure.DMS_OPENED_TOO_FAST:
        hand.mark_outdated()
        messages.offer_hand_in_channel(hand)
    elif not address.message_id and address.user_id not in messages.needs_new_dm:
        messages.needs_new_dm.add(address.user_id)  # the remembered channel may be no good
        hand.set_channel(0)
    else:
        hand.was_refused(REFUSED_WAITS)
        messages.offer_hand_in_channel(hand)


async def report_edit_limit(
    call: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType
) -> aiohttp.ClientResponse:
    """Left to itself the library would wait, and then send the old screen."""
    response = await send(call)
    if (call.method, response.status) == ("PATCH", 429) and response.content_type == _JSON:
        body = await response.json()
        if body.get("code") == TOO_MANY_EDITS:
            detail = f"HTTP 429, code {TOO_MANY_EDITS}"
            raise Undelivered(Failure.EDITED_TOO_OFTEN, detail, body.get("retry_after", 0))
    return response
