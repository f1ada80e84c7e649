"""Sends a table's notices, which are stored with it and so outlive a restart."""

import hashlib
import logging
from collections import defaultdict
from collections.abc import Iterable

from bot.background import Background, KeyedJobs
from bot.delivery.answer import Answer
from bot.delivery.discord_api import Blocked, DiscordApi, Failure, Undelivered
from bot.delivery.initials import with_initials
from bot.delivery.pacing import Priority, RateLimiter
from bot.screens.kit.catalogues import translator
from bot.screens.layout.notices import notice_screen
from bot.services.core.context import Context
from bot.services.table import notices as table_notices
from data.core import messages
from data.db.database import StorageError
from data.model.game import Game
from data.model.player import TableNotice
from data.model.table import Table

log = logging.getLogger(__name__)

RETRY_SECONDS = (1, 2, 4, 8, 15, 30, 60)


class TableNotices:
    """No DM is opened for a notice. Whoever has none with the bot is mentioned in the channel."""

    def __init__(
        self, context: Context, api: DiscordApi, limiter: RateLimiter, background: Background
    ) -> None:
        self._context, self._api, self._limiter = context, api, limiter
        expected = Undelivered, StorageError
        self._jobs = KeyedJobs("notices of game", self._send, background, expected, RETRY_SECONDS)
        context.listeners.add(self._changed)

    async def follow_answer(self, answer: Answer, game: Game) -> None:
        """In a chat they can go out only with the token of the click that gave rise to them."""
        table = game.table
        if table.venue.has_channel_routes or not (notices := table_notices.due(table)):
            return
        await table_notices.mark_sent(self._context, table.id, notices)
        t = translator(self._context.languages.of_table(table))
        for alike in _grouped(notices):
            try:
                await answer.send(notice_screen(t, table, alike, in_dm=False), private=False)
            except Blocked:
                screen = notice_screen(t, with_initials(table), alike, in_dm=False)
                await answer.send(screen, private=False)

    def _changed(self, game: Game) -> None:
        table = game.table
        if table.venue.has_channel_routes and not all(each.sent for each in table.notices):
            self._jobs.request(table.id)

    async def _send(self, game_id: str) -> None:
        context = self._context
        table = (await context.games.get(game_id)).table
        due, done, in_channel = table_notices.due(table), [], []
        try:
            for notice in due:
                dm = await messages.find_dm(context.db, notice.user_id) if notice.by_dm else None
                if dm and await self._post(table, dm, [notice]):
                    done.append(notice)
                else:
                    in_channel.append(notice)
            for alike in _grouped(in_channel):
                await self._post(table, table.channel_id, alike)
                done += alike
        finally:
            if done or not due:
                await table_notices.mark_sent(context, game_id, done)

    async def _post(self, table: Table, channel_id: int, notices: list[TableNotice]) -> bool:
        """False if Discord refuses it for good."""
        languages, in_dm = self._context.languages, channel_id != table.channel_id
        language = languages.of_person(notices[0].user_id) if in_dm else languages.of_table(table)
        screen = notice_screen(translator(language), table, notices, in_dm=in_dm)
        nonce = hashlib.sha256(f"{table.id} {channel_id} {notices}".encode()).hexdigest()[:24]
        await self._limiter.acquire(Priority.WAITING_HAND)
        try:
            await self._api.send(channel_id, screen, nonce)
        except Undelivered as error:
            if error.failure is Failure.TEMPORARY:
                raise
            log.warning("game %s: its %s notice was refused: %s", table.id, notices[0].topic, error)
            return False
        return True


def _grouped(notices: list[TableNotice]) -> Iterable[list[TableNotice]]:
    groups = defaultdict(list)
    for notice in notices:
        groups[notice.topic, notice.about_id].append(notice)
    return groups.values()
