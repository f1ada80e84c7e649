"""The shards that a process runs, and its turn to log each one in."""

import asyncio
import logging
import math

import discord

from data.db.database import Part, StorageError
from data.db.postgres import locks
from data.db.postgres.url import PostgresUrl

log = logging.getLogger(__name__)

LOGIN_SECONDS = 5  # Discord allows each bucket of shards one login in this time


def shards_of(part: Part, recommended: int, multiple: int) -> tuple[int, list[int]]:
    """The number of shards, and this part's.

    Any multiple of the number of parts gives it the same servers, so processes need not agree.
    """
    step = math.lcm(part.count, multiple)
    count = math.ceil(recommended / step) * step
    return count, list(range(part.index, count, part.count))


async def take_shards(
    bot: discord.AutoShardedClient, url: PostgresUrl, part: Part, multiple: int | None
) -> None:
    recommended, _, limit = await bot.http.get_bot_gateway()
    buckets = limit["max_concurrency"]
    # Only a large bot's owner is told its multiple, but the recommended number always fits it.
    multiple = multiple or (recommended if buckets > 1 else 1)
    bot.shard_count, bot.shard_ids = shards_of(part, recommended, multiple)

    async def before_identify(shard_id: int | None, *, initial: bool = False) -> None:
        await wait_for_turn(url, (shard_id or 0) % buckets)

    bot.before_identify_hook = before_identify  # type: ignore[method-assign]


async def wait_for_turn(url: PostgresUrl, bucket: int) -> None:
    """Processes alternate, so shard 0 and its DMs never wait for all of another's shards.

    That also keeps the wait short. The socket is open by now, and is given up after a minute.
    """
    while True:
        try:
            return await locks.login_turn(url, bucket, LOGIN_SECONDS)
        except StorageError as error:
            log.warning("A shard cannot take its turn to log in: %s", error)
            await asyncio.sleep(LOGIN_SECONDS)
