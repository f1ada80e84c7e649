"""Tables in chats, where each command and click is also the bot's only means of writing."""

from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager

from bot.delivery.answer import FOLLOW_UPS, Answer, SpareToken
from bot.delivery.card_emojis import CardEmojis
from bot.delivery.drawing import draw
from bot.delivery.game_messages import GameMessages
from bot.services.core.context import Context
from bot.services.core.uptime import LATE_SECONDS
from bot.services.table import playing
from bot.services.table.time_limits import remind_at
from data.model.game import Game
from data.model.table import Pace
from data.model.venue import Venue


class Chats:
    def __init__(
        self,
        context: Context,
        tracked: Mapping[str, GameMessages],
        emojis: CardEmojis,
        schedule: Callable[[GameMessages], None],
    ) -> None:
        self._context, self._tracked = context, tracked
        self._emojis, self._schedule = emojis, schedule

    @asynccontextmanager
    async def using_token(
        self, answer: Answer, channel_id: int, user_id: int, *, is_public: bool
    ) -> AsyncIterator[None]:
        """Around any request, whatever it asks for. Its token is of use once it is answered."""
        before = self._messages_in(channel_id)
        if before:
            before.requests_under_way += 1  # if this one ends the game, it also shows the result
        try:
            yield
        finally:
            if before:
                before.requests_under_way -= 1
            if messages := before or self._messages_in(channel_id):
                if answer.has_shown_something:
                    posts_left = FOLLOW_UPS - answer.follow_ups
                    spare = SpareToken(answer.token, posts_left, is_public)
                    messages.spare_tokens.keep(user_id, spare)
                for message in messages.all():
                    message.mark_outdated()
                self._schedule(messages)

    async def start_waiting_clock(self, channel_id: int) -> None:
        """A turn that nobody could announce gets its whole time, now that somebody can."""
        if messages := self._messages_in(channel_id):
            table = messages.game.table
            waited = self._context.now() - table.clock.moved_at
            if table.clock.waits or (waited > LATE_SECONDS and self.turn_is_untold(messages.game)):
                await playing.start_clock(self._context, table.id)

    def turn_is_untold(self, game: Game) -> bool:
        messages = self._tracked.get(game.table.id)
        if game.table.venue is not Venue.CHAT or not (messages and messages.hand_on_turn):
            return False
        return game.state is not None and messages.told_turn != game.state.turn.number

    def note_if_told(self, messages: GameMessages) -> None:
        game = messages.game
        if game.state and self.turn_is_untold(game) and self._shows_turn(messages):
            messages.told_turn = game.state.turn.number

    def _shows_turn(self, messages: GameMessages) -> bool:
        game = messages.game
        assert game.state is not None
        if messages.reminder and messages.reminder.address.message_id:
            return True
        # An edit notifies nobody, and in a slow game nobody is watching the table.
        if game.table.pace is Pace.SLOW and remind_at(game.table, game.state.turn):
            return False
        return any(
            message.shown
            == draw(messages, message, self._emojis.art, self._context.languages).fingerprint
            for message in (messages.hand_on_turn, messages.table)
            if message
        )

    def _messages_in(self, channel_id: int) -> GameMessages | None:
        game = self._context.open_games.in_channel(channel_id)
        return self._tracked.get(game.table.id) if game and game.table.venue is Venue.CHAT else None
