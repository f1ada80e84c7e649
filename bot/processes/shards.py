"""The shards that a process runs, and its turn to log each one in."""

import asyncio
import math
from collections import defaultdict
from contextlib import suppress

import discord

from bot.background import Background
from bot.discord_internals import RawRequests
from data.database import Database, StorageError
from data.part import Part
from data.postgres import locks

LOGIN_SECONDS = 5  # Discord allows each bucket of shards one login in this time
RETRY_SECONDS = 0.25


def shards_of(part: Part, recommended: int, buckets: int) -> tuple[int, list[int]]:
    """The number of shards, and this part's.

    Any multiple of the number of parts gives it the same servers, so processes need not agree.
    """
    step = math.lcm(part.count, buckets)
    count = math.ceil(recommended / step) * step
    return count, list(range(part.index, count, part.count))


async def take_shards(bot: discord.AutoShardedClient, db: Database, background: Background) -> None:
    advice = await RawRequests(bot).as_bot("GET", "/gateway/bot", {})
    buckets = advice["session_start_limit"]["max_concurrency"]
    bot.shard_count, bot.shard_ids = shards_of(db.part, advice["shards"], buckets)
    # PostgreSQL would grant a session a lock that it already holds.
    own_turns: defaultdict[int, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def wait_for_turn(shard_id: int | None, *, initial: bool = False) -> None:
        bucket = (shard_id or 0) % buckets
        await own_turns[bucket].acquire()
        try:
            while not await locks.try_login_turn(db, bucket):
                await asyncio.sleep(RETRY_SECONDS)
        except StorageError:  # the lock is lost, so this is about to be cancelled
            await asyncio.Future()
        finally:
            background.start(end_turn(bucket))

    async def end_turn(bucket: int) -> None:
        await asyncio.sleep(LOGIN_SECONDS)
        with suppress(StorageError):
            await locks.end_login_turn(db, bucket)
        own_turns[bucket].release()

    bot.before_identify_hook = wait_for_turn  # type: ignore[method-assign]
