"""What happens on the hour: monthly seasons end, and old data goes."""

import asyncio
import logging

from discord.ext import commands

from bot.client import EightsBot
from bot.delivery.waiting import Priority
from bot.delivery.wire import Failure, Undelivered
from bot.screens.boards import season_over_screen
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
        await housekeeping.roll_call(self._bot.room, {guild.id for guild in self._bot.guilds})
        if self._timer is None:
            self._strike()

    def _strike(self) -> None:
        wait = HOUR - self._bot.room.now() % HOUR + 0.001
        self._timer = asyncio.get_running_loop().call_later(wait, self._strike)
        self._bot.background.start(self._chores())

    async def _chores(self) -> None:
        room = self._bot.room
        await league.end_monthly_seasons(room)
        for season, channel_id in await league.unannounced(room):
            await self._announce(season, channel_id)
        await housekeeping.tidy(room)

    async def _announce(self, season: Season, channel_id: int) -> None:
        bot = self._bot
        final = await boards.leaderboard(bot.room, Board(season.guild_id, season.number), 0, None)
        await bot.pacer.turn(Priority.TABLE)
        try:
            nonce = f"{season.guild_id:x} {season.number}"
            await bot.wire.send(channel_id, season_over_screen(final), nonce)
        except Undelivered as error:
            log.warning("Server %d: a season's end was not announced: %s", season.guild_id, error)
            if error.failure is Failure.PASSING:
                return
        await league.announced(bot.room, season)


async def setup(bot: EightsBot) -> None:
    await bot.add_cog(Calendar(bot))
