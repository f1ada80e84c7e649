"""Posting yesterday's best, in the channels that managers have named."""

import asyncio
import logging

from bot.background import Background, KeyedJobs
from bot.delivery.discord_api import DiscordApi, Failure, Undelivered
from bot.delivery.pacing import Priority, RateLimiter
from bot.screens.daily.boards import post_screen
from bot.screens.kit.catalogues import translator
from bot.services.core.context import Context
from bot.services.daily import boards
from data.daily import channels
from data.db.database import StorageError
from data.model.daily import day_at, oldest_open_day
from data.model.venue import LeagueId

log = logging.getLogger(__name__)

POSTS_PER_SECOND = 4  # by all processes together
RETRY_SECONDS = (5, 15, 30, 60, 600)  # at first within the few minutes for which a nonce holds


class DailyPosts:
    """One after another, and after all that a game has to send. What is due is stored."""

    def __init__(
        self, context: Context, api: DiscordApi, limiter: RateLimiter, background: Background
    ) -> None:
        self._context, self._api, self._limiter = context, api, limiter
        expected = Undelivered, StorageError
        self._job = KeyedJobs("posts of the", self._post_all, background, expected, RETRY_SECONDS)

    async def post_those_due(self) -> None:
        self._job.request("daily deal")

    async def _post_all(self, _: str) -> None:
        now, after = self._context.now(), 0
        today, failed = day_at(now), None
        if oldest_open_day(now) < today:  # yesterday's tries can still be finished
            return
        while due := await channels.next_due(self._context.db, today, after):
            after = due[0]
            try:
                await self._post(*due, today)
            except Undelivered as error:  # it must not hold up the others
                failed = error
            await asyncio.sleep(self._context.db.part.count / POSTS_PER_SECOND)
        if failed:
            raise failed

    async def _post(self, league_id: LeagueId, channel_id: int, today: int) -> None:
        context = self._context
        await self._limiter.acquire(Priority.BACKGROUND)
        t = translator(context.languages.of_scheduled(league_id, channel_id))
        screen = post_screen(t, today, *await boards.best_of(context, league_id, today - 1))
        try:
            await self._api.send(channel_id, screen, f"{league_id:x} d{today}")
        except Undelivered as error:
            if error.failure is Failure.TEMPORARY:
                raise
            log.warning("Server %d: its daily post was refused: %s", league_id, error)
            if error.failure is Failure.CHANNEL_GONE:
                await channels.lose(context.db, league_id, channel_id)
        await channels.note_posted(context.db, league_id, today)
