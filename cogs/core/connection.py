"""What the gateway says about the bot's own surroundings, and the hourly work that it starts."""

import logging
from contextlib import suppress

import aiohttp
import discord
from discord.ext import commands

from bot.background import Timer
from bot.client import EightsBot
from bot.gateway.heartbeat import every_shard_answers
from bot.services.core.uptime import Outage
from bot.services.table import housekeeping, playing
from cogs.core.reader import note_server
from data.model.venue import LeagueId

log = logging.getLogger(__name__)

HOUR = 3600


class Connection(commands.Cog):
    def __init__(self, bot: EightsBot) -> None:
        self._bot = bot
        self._connected: set[int] = set()
        self._timer = Timer()
        bot.timers.uptime.gateway_answers = lambda: every_shard_answers(bot)

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        servers, tables = len(self._bot.guilds), len(self._bot.context.open_games)
        log.info("Ready on %d servers, with %d open tables", servers, tables)
        # First, so that a server which has taken the bot back is not deleted.
        await housekeeping.sync_servers(
            self._bot.context, {LeagueId.of_server(guild.id) for guild in self._bot.guilds}
        )
        if not self._timer.is_set():
            self._every_hour()

    async def cog_unload(self) -> None:
        self._timer.cancel()

    def _every_hour(self) -> None:
        # Not the library's `tasks.loop`, which sleeps for as long as the system clock is set back.
        wait = HOUR - self._bot.context.now() % HOUR + 0.001
        self._timer.set(wait, self._every_hour)
        self._bot.background.start(housekeeping.hourly(self._bot.context))

    @commands.Cog.listener("on_shard_connect")
    @commands.Cog.listener("on_shard_resumed")
    async def shard_up(self, shard_id: int) -> None:
        # A game needs two shards: its server's, and shard 0, which gets every click in a DM.
        self._connected.add(shard_id)
        if len(self._connected) == len(self._bot.shard_ids or range(self._bot.shard_count)):
            self._bot.timers.resume(Outage.DISCONNECTED)
            if self._bot.clock.in_doubt:
                self._bot.background.start(self._ask_the_time())

    async def _ask_the_time(self) -> None:
        """Any response tells it, but an idle bot makes no calls."""
        with suppress(discord.HTTPException, aiohttp.ClientError, OSError):
            await self._bot.application_info()

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._connected.discard(shard_id)
        self._bot.timers.pause(Outage.DISCONNECTED)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await housekeeping.added_to(self._bot.context, LeagueId.of_server(guild.id))

    @commands.Cog.listener()
    async def on_guild_update(self, _: discord.Guild, guild: discord.Guild) -> None:
        await note_server(self._bot, guild)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await housekeeping.removed_from(self._bot.context, LeagueId.of_server(guild.id))

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._channel_gone(channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, deleted: discord.RawThreadDeleteEvent) -> None:
        await self._channel_gone(deleted.thread_id)

    async def _channel_gone(self, channel_id: int) -> None:
        if game := self._bot.context.open_games.in_channel(channel_id):
            await playing.close_unreachable(self._bot.context, game.table.id)


async def setup(bot: EightsBot) -> None:
    await bot.add_cog(Connection(bot))
