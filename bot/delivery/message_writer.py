"""Makes one call for one message, and records how it went."""

import hashlib
import logging
from dataclasses import replace
from functools import partial

from bot.background import Background
from bot.delivery import failed_calls
from bot.delivery.discord_api import Blocked, DiscordApi, Failure, Token, Undelivered
from bot.delivery.game_messages import GameMessages
from bot.delivery.pacing import NewDmLimiter
from bot.delivery.routes import ApiCall
from bot.delivery.tracked_message import Drawn, Retirement, TrackedMessage
from bot.services.core.context import Context
from bot.services.table import playing
from data.core import messages as stored_messages
from data.db.database import StorageError
from data.db.shared_commits import SharedCommits

log = logging.getLogger(__name__)


class MessageWriter:
    def __init__(
        self, context: Context, api: DiscordApi, new_dms: NewDmLimiter, background: Background
    ) -> None:
        self._context, self._api, self._background = context, api, background
        self._new_dms = new_dms
        self._addresses = SharedCommits(partial(stored_messages.save_all, context.db))

    async def write(
        self, messages: GameMessages, message: TrackedMessage, call: ApiCall, drawn: Drawn | None
    ) -> bool:
        """Says whether the game's other messages may be affected, as by any call but an edit."""
        address = message.address
        token = message.token if call in (ApiCall.EDIT_BY_TOKEN, ApiCall.DELETE_BY_TOKEN) else None
        if call is ApiCall.POST_BY_TOKEN:
            token = messages.spare_tokens.take(address)
        had_names = not messages.initials_only
        try:
            if drawn and token and call is ApiCall.POST_BY_TOKEN:
                await self._follow_up(messages, message, token, drawn)
            elif drawn:
                await self._show(messages, message, token, drawn)
            elif token:
                await self._api.delete_by_token(token)
            elif call is ApiCall.DELETE:
                await self._api.delete(address.channel_id, address.message_id)
            elif call is ApiCall.LOOK_UP_DM:
                await self._look_up_dm(messages, message)
            elif call is ApiCall.OPEN_DM:
                await self._open_dm(messages, message)
            else:
                await self._check_for_chat(messages, message)
        except Undelivered as error:
            log.warning(
                "game %s: %s of the %s failed: %s",
                *(address.game_id, call.name.lower(), address.role, error),
            )
            if isinstance(error, Blocked):
                failed_calls.after_automod(messages, message, token, had_names=had_names)
            else:
                self._recover(messages, message, token, error)
            return True
        return not call.is_edit

    async def save_address(self, message: TrackedMessage) -> None:
        if message.saved or message.retirement:
            return
        message.mark_saved(saved=True)
        try:
            await self._addresses.save(message.address)
        except StorageError as error:
            message.mark_saved(saved=False)
            log.error("game %s: a message's id was not stored: %s", message.address.game_id, error)

    def forget_address(self, message: TrackedMessage) -> None:
        if message.address.message_id:
            self._background.start(stored_messages.delete(self._context.db, message.address))

    async def _show(
        self, messages: GameMessages, message: TrackedMessage, token: Token | None, drawn: Drawn
    ) -> None:
        api, address = self._api, message.address
        if address.message_id:
            if token:
                await api.edit_by_token(token, drawn.screen)
            else:
                await api.edit(address.channel_id, address.message_id, drawn.screen)
            message.written(drawn.fingerprint)
            if message is not messages.hand_on_turn:
                message.keep_edit_gap()
        else:
            message_id = await api.send(address.channel_id, drawn.screen, _nonce(message))
            if message.old_one_remains:
                old = TrackedMessage(replace(address, message_id=message.replaces))
                messages.retire(old, Retirement.DELETE)
            message.posted(message_id, drawn.fingerprint)

    async def _follow_up(
        self, messages: GameMessages, message: TrackedMessage, token: Token, drawn: Drawn
    ) -> None:
        """A message that is posted already gives way to the new one."""
        address = message.address
        message_id = await self._api.follow_up(token, drawn.screen, private=address.ephemeral)
        if address.message_id:
            message = messages.make_live(replace(address, message_id=message_id))
        message.posted(message_id, drawn.fingerprint, replace(token, message_id=message_id))
        await self.save_address(message)

    async def _look_up_dm(self, messages: GameMessages, hand: TrackedMessage) -> None:
        user_id, channel_id = hand.address.user_id, None
        try:
            channel_id = await stored_messages.find_dm(self._context.db, user_id)
        except StorageError as error:
            log.error("game %s: a DM channel was not looked up: %s", hand.address.game_id, error)
        if channel_id is None:
            messages.needs_new_dm.add(user_id)
        messages.dm_found(hand, channel_id or 0)

    async def _open_dm(self, messages: GameMessages, hand: TrackedMessage) -> None:
        if self._new_dms.is_paused:  # since this one was let through
            hand.mark_outdated()
            return
        user_id = hand.address.user_id
        channel_id = await self._api.open_dm(user_id)
        self._new_dms.accepted()
        messages.dm_found(hand, channel_id)
        table = messages.game.table
        if user_id in table.people and not table.ending:  # or they may have been forgotten
            self._background.start(stored_messages.save_dm(self._context.db, user_id, channel_id))

    async def _check_for_chat(self, messages: GameMessages, result: TrackedMessage) -> None:
        """The bot hears of no chat, and the last click is mostly in a DM, so it has to ask."""
        try:
            newest = await self._api.newest_message_id(result.address.channel_id)
            # ids grow with time
            messages.has_chat_below = newest > messages.table.address.message_id
        except Undelivered as error:
            if error.failure is not Failure.TEMPORARY:
                raise
            # a needless post costs less than a result that nobody sees
            messages.has_chat_below = True
        if messages.has_chat_below:
            result.mark_outdated()
        else:
            messages.drop_result_below_chat()

    def _recover(
        self,
        messages: GameMessages,
        message: TrackedMessage,
        token: Token | None,
        error: Undelivered,
    ) -> None:
        """`token` is the one that the call used, if it used one."""
        failure = error.failure
        if failure is Failure.DMS_OPENED_TOO_FAST:
            self._new_dms.refused()
        if failure is Failure.TEMPORARY:
            failed_calls.after_temporary_failure(messages, message)
        elif failure is Failure.EDITED_TOO_OFTEN:
            message.edited_too_often(error.retry_after)
        elif token:
            if failure is not Failure.MESSAGE_GONE:  # then it can still post another
                messages.spare_tokens.drop(token)
            message.token_failed(token)  # the channel route will tell whether the message is there
        elif failure is Failure.CHANNEL_GONE and message is messages.table:
            self._background.start(playing.close_unreachable(self._context, messages.game.table.id))
        else:
            failed_calls.after_refusal(messages, message, failure)


def _nonce(message: TrackedMessage) -> str:
    """The same for a repeat of one posting, even after a crash, so that it makes no twin."""
    address = message.address
    posting = address.game_id, address.role, address.channel_id, address.turn, message.replaces
    return hashlib.sha256(" ".join(map(str, posting)).encode()).hexdigest()[:24]
