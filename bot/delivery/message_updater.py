"""Keeps every game's messages in step with it, and answers clicks with them."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import TypeVar

from bot.background import Background
from bot.delivery.answer import Answer, SpareToken
from bot.delivery.block_guard import BlockGuard
from bot.delivery.card_emojis import CardEmojis
from bot.delivery.chats import Chats
from bot.delivery.discord_api import Blocked, DiscordApi, Undelivered
from bot.delivery.drawing import draw, draw_replaced_table
from bot.delivery.game_messages import GameMessages
from bot.delivery.message_writer import MessageWriter
from bot.delivery.pacing import NewDmLimiter, RateLimiter
from bot.delivery.tracked_message import Drawn, TrackedMessage
from bot.delivery.write_scheduler import WriteScheduler
from bot.screens.kit.components import Screen
from bot.screens.table.actions import HandMode
from bot.services.core.context import Context
from bot.services.core.refusals import REPOST_SECONDS
from data.core import messages as stored_messages
from data.model.game import Game
from data.model.venue import Address, Role, Venue

T = TypeVar("T")


class MessageUpdater:
    def __init__(
        self,
        context: Context,
        api: DiscordApi,
        limiter: RateLimiter,
        new_dms: NewDmLimiter,
        guard: BlockGuard,
        emojis: CardEmojis,
        background: Background,
    ) -> None:
        self._context, self._emojis, self._background = context, emojis, background
        writer = MessageWriter(context, api, new_dms, background)
        self._scheduler = WriteScheduler(
            context, writer, limiter, new_dms, guard, emojis, background, self._progressed
        )
        self._tracked: dict[str, GameMessages] = {}
        self.chats = Chats(context, self._tracked, emojis, self._schedule_soon)
        context.listeners.add(self._game_changed)

    @property
    def backlog(self) -> int:
        return self._scheduler.backlog

    async def restore(self, games: Iterable[Game]) -> None:
        """Open games are redrawn when their clocks restart, and closed ones at once."""
        addresses = defaultdict(list)
        for address in await stored_messages.load_all(self._context.db):
            addresses[address.game_id].append(address)
        for game in games:
            self._tracked[game.table.id] = GameMessages(game, addresses[game.table.id])
            if game.table.ending:
                self._context.listeners.notify(game)

    def table_message_id(self, game: Game) -> int:
        """Whoever asks may not be finding the table, so it is also checked by writing it."""
        messages = self._messages_of(game)
        if self._is_tracked(messages):
            messages.table.force_write()
            self._schedule_soon(messages)
        if messages.mention_replaces_table and messages.reminder:
            return messages.reminder.address.message_id
        return messages.table.address.message_id

    def turn_held_up_for(self, game: Game) -> float:
        """The seconds for which the hand on turn was kept from its player, if they count."""
        return self._messages_of(game).turn_held_up_for(self._context.now())

    def may_repost(self, game: Game) -> bool:
        """Anyone can ask for the table, and each old one costs a call to delete."""
        messages, now = self._messages_of(game), self._context.now()
        if now - messages.reposted_at < REPOST_SECONDS:
            return False
        messages.reposted_at = now
        return True

    async def post_table(self, answer: Answer, game: Game, user_id: int) -> None:
        """Answers with the table as a new message, which takes the place of the old one."""
        messages = self._messages_of(game)
        await self._answer_by_posting(
            answer, messages, replace(messages.table.address, message_id=0)
        )
        self.keep_spare_token(answer, game, user_id)

    async def update_table(self, answer: Answer, game: Game, user_id: int, message_id: int) -> None:
        """Answers a click on a table by redrawing it."""
        messages = self._messages_of(game)
        if message_id < messages.table.address.message_id:  # ids grow with time
            await answer.update(draw_replaced_table(messages, self._context.languages))
            return
        table = messages.make_live(replace(messages.table.address, message_id=message_id))
        await self._answer_by_updating(answer, messages, table)
        self.keep_spare_token(answer, game, user_id)

    async def post_hand(self, answer: Answer, game: Game, user_id: int, *, ephemeral: bool) -> None:
        """Answers with the hand as a message in the channel that only its owner sees."""
        messages, table = self._messages_of(game), game.table
        self._player_found_hand(messages, user_id)
        address = Address(table.id, Role.HAND, user_id, table.channel_id, ephemeral=ephemeral)
        await self._answer_by_posting(answer, messages, address)

    async def update_hand(
        self, answer: Answer, game: Game, clicked: Address, mode: HandMode | None
    ) -> None:
        """Answers a click on a hand, which makes it the live one. No mode keeps the last one."""
        messages = self._messages_of(game)
        self._player_found_hand(messages, clicked.user_id)
        hand = messages.make_live(clicked)
        if hand is messages.hand_on_turn:
            messages.repeat_timer.cancel()
        if mode:
            messages.modes.set(hand, mode)
        await self._answer_by_updating(answer, messages, hand)

    def keep_spare_token(self, answer: Answer, game: Game, user_id: int) -> None:
        """With this token a hand can be put in the channel unasked, for one who has no DM."""
        messages = self._messages_of(game)
        hand = messages.hands.get(user_id)
        if game.table.venue is Venue.SERVER and not (hand and hand.address.message_id):
            messages.spare_tokens.keep(user_id, SpareToken(answer.token, 1, is_public=False))
        if hand and hand.address.ephemeral and not hand.address.message_id:
            hand.mark_outdated()
            self._schedule_soon(messages)

    def _messages_of(self, game: Game) -> GameMessages:
        """A game that is over and done with gets some that last for a single answer."""
        return self._tracked.get(game.table.id) or GameMessages(game)

    def _is_tracked(self, messages: GameMessages) -> bool:
        return self._tracked.get(messages.game.table.id) is messages

    def _game_changed(self, game: Game) -> None:
        messages = self._tracked.get(game.table.id)
        if messages is None:
            if game.table.ending:
                return
            messages = self._tracked[game.table.id] = GameMessages(game)
        messages.game_changed(game, self._context.now())
        self._schedule_soon(messages)

    def _schedule_soon(self, messages: GameMessages) -> None:
        # Not at once: the click that made the change begins its own answer first.
        asyncio.get_running_loop().call_soon(self._scheduler.schedule_all, messages)

    async def _answer_by_updating(
        self, answer: Answer, messages: GameMessages, message: TrackedMessage
    ) -> None:
        if not self._is_tracked(messages):
            await self._show(messages, message, answer.update)
            return
        self._scheduler.begin_call(message)
        if messages.retired:
            self._schedule_soon(messages)
        try:
            drawn, token = await self._show(messages, message, answer.update)
            if message is messages.hand_on_turn and drawn.fingerprint != message.shown:
                self._scheduler.plan_repeat(messages, message, drawn)
            message.written(drawn.fingerprint, token)
        except Undelivered:
            message.force_write()
            raise
        finally:
            await self._scheduler.end_call(messages, message)

    async def _answer_by_posting(
        self, answer: Answer, messages: GameMessages, address: Address
    ) -> None:
        """The old message is given up only once the new one is there."""
        send = partial(answer.send, private=address.ephemeral)
        old = messages.live(address)
        if old is None or not self._is_tracked(messages):
            await self._show(messages, TrackedMessage(address), send)
            return
        self._scheduler.begin_call(old)
        old.mark_outdated()  # this call does not write it
        try:
            drawn, (message_id, token) = await self._show(messages, TrackedMessage(address), send)
            new = messages.make_live(replace(address, message_id=message_id))
            if new.token is None and not new.is_writing:  # unless a click on it has come first
                self._scheduler.begin_call(new)
                new.posted(message_id, drawn.fingerprint, token)
                new.mark_outdated()  # the game may have moved on meanwhile
                await self._scheduler.end_call(messages, new)
        finally:
            await self._scheduler.end_call(messages, old, affects_others=True)

    async def _show(
        self,
        messages: GameMessages,
        message: TrackedMessage,
        call: Callable[[Screen], Awaitable[T]],
    ) -> tuple[Drawn, T]:
        """Returns what was shown, and the call's result."""
        had_names = not messages.initials_only
        drawn = draw(messages, message, self._emojis.art, self._context.languages)
        try:
            return drawn, await call(drawn.screen)
        except Blocked:
            if not had_names:
                raise
        messages.drop_names()
        if self._is_tracked(messages):
            self._schedule_soon(messages)
        return await self._show(messages, message, call)

    def _player_found_hand(self, messages: GameMessages, user_id: int) -> None:
        if user_id in messages.no_dm:
            messages.player_found_hand(user_id)
            self._schedule_soon(messages)

    def _progressed(self, messages: GameMessages) -> None:
        self.chats.note_if_told(messages)
        self._drop_if_done(messages)

    def _drop_if_done(self, messages: GameMessages) -> None:
        table = messages.game.table
        if messages.requests_under_way or not (table.ending and self._is_tracked(messages)):
            return
        if not any(message.has_work_left for message in messages.all()):
            del self._tracked[table.id]
            self._background.start(stored_messages.delete_all(self._context.db, table.id))
