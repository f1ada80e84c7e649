"""What the gateway says about the bot's own surroundings."""

import logging

import discord
from discord.ext import commands

from bot.client import EightsBot
from bot.services import housekeeping, leaving

log = logging.getLogger(__name__)


class Connection(commands.Cog):
    def __init__(self, bot: EightsBot) -> None:
        self._bot = bot
        self._connected: set[int] = set()

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        servers, tables = len(self._bot.guilds), len(self._bot.room.open)
        log.info("Ready on %d servers, with %d open tables", servers, tables)

    @commands.Cog.listener("on_shard_connect")
    @commands.Cog.listener("on_shard_resumed")
    async def shard_up(self, shard_id: int) -> None:
        # A game needs two shards: its server's, and shard 0, which gets every click in a DM.
        self._connected.add(shard_id)
        if len(self._connected) == self._bot.shard_count:
            self._bot.background.start(self._bot.timekeeper.resume())

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._connected.discard(shard_id)
        self._bot.timekeeper.pause()

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await housekeeping.added_to(self._bot.room, guild.id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await housekeeping.removed_from(self._bot.room, guild.id)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._channel_gone(channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, deleted: discord.RawThreadDeleteEvent) -> None:
        await self._channel_gone(deleted.thread_id)

    async def _channel_gone(self, channel_id: int) -> None:
        if game := self._bot.room.in_channel(channel_id):
            await leaving.close_unreachable(self._bot.room, game.table.id)


async def setup(bot: EightsBot) -> None:
    await bot.add_cog(Connection(bot))
