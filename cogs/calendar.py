"""What happens on the hour: monthly seasons end, and old data goes."""

import asyncio
import logging

from discord.ext import commands

from bot.client import EightsBot
from bot.delivery.call_queue import Priority
from bot.delivery.discord_api import Failure, Undelivered
from bot.screens.boards import season_over_screen
from bot.screens.catalogues import translator
from bot.services import boards, housekeeping, league
from data.seasons import Season
from data.standings import Board

log = logging.getLogger(__name__)

HOUR = 3600


class Calendar(commands.Cog):
    def __init__(self, bot: EightsBot) -> None:
        self._bot = bot
        self._timer: asyncio.TimerHandle | None = None

    async def cog_unload(self) -> None:
        if self._timer:
            self._timer.cancel()

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        # First, so that a server which has taken the bot back is not deleted.
        await housekeeping.sync_servers(self._bot.context, {guild.id for guild in self._bot.guilds})
        if self._timer is None:
            self._every_hour()

    def _every_hour(self) -> None:
        # Not the library's `tasks.loop`, which sleeps for as long as the system clock is set back.
        wait = HOUR - self._bot.context.now() % HOUR + 0.001
        self._timer = asyncio.get_running_loop().call_later(wait, self._every_hour)
        self._bot.background.start(self._hourly_work())

    async def _hourly_work(self) -> None:
        context = self._bot.context
        await league.end_monthly_seasons(context)
        for season, channel_id in await league.unannounced(context):
            await self._announce(season, channel_id)
        await housekeeping.tidy(context)

    async def _announce(self, season: Season, channel_id: int) -> None:
        bot = self._bot
        final = await boards.leaderboard(
            bot.context, Board(season.guild_id, season.number), 0, None
        )
        t = translator(bot.context.languages.of_scheduled(season.guild_id, channel_id))
        await bot.limiter.acquire(Priority.TABLE)
        try:
            nonce = f"{season.guild_id:x} {season.number}"
            await bot.api.send(channel_id, season_over_screen(t, final), nonce)
        except Undelivered as error:
            log.warning("Server %d: a season's end was not announced: %s", season.guild_id, error)
            if error.failure is Failure.TEMPORARY:
                return
        await league.announced(bot.context, season)


async def setup(bot: EightsBot) -> None:
    await bot.add_cog(Calendar(bot))
