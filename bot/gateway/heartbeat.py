"""Asking the gateway whether it is still there.

A connection can die without closing, and discord.py then waits a minute or more to notice.
"""

import asyncio
import time

import aiohttp
import discord

from bot.gateway.discord_internals import ShardSocket
from bot.services.core.uptime import FRESH_SECONDS

ANSWER_SECONDS = 3  # a click that takes longer fails too
POLL_SECONDS = 0.02


async def every_shard_answers(client: discord.AutoShardedClient) -> bool:
    """A game needs two shards: its server's, and shard 0, which gets every click in a DM."""
    return all(await asyncio.gather(*map(_answers, ShardSocket.all_of(client))))


async def _answers(socket: ShardSocket) -> bool:
    """Sends at most one heartbeat a second, which is half of what a connection may send."""
    asked_at = time.perf_counter()
    if socket.heard_at > asked_at - FRESH_SECONDS:
        return True
    try:
        async with asyncio.timeout(ANSWER_SECONDS):
            await socket.send_heartbeat()
            while socket.heard_at < asked_at:
                await asyncio.sleep(POLL_SECONDS)
    except (OSError, aiohttp.ClientError, discord.ConnectionClosed):  # TimeoutError is an OSError
        return False
    return True
