"""This leans on discord.py's internals, so run it when raising that pin."""

import asyncio

from bot.client import EightsBot
from bot.delivery.buckets import FEW
from bot.settings import Settings


async def test_only_buckets_that_still_limit_something_are_kept():
    http, now = EightsBot(Settings(_env_file=None)).http, asyncio.get_running_loop().time()
    limiting, in_flight, spent = map(http.get_ratelimit, ("limiting", "in flight", "spent"))
    await in_flight.acquire()
    limiting.expires, in_flight.expires, spent.expires = now + 60, now - 1, now - 1
    for channel in range(10 * FEW):
        http.get_ratelimit(f"channel {channel}").expires = now - 1

    assert len(http._buckets) <= FEW
    assert http.get_ratelimit("limiting") is limiting
    assert http.get_ratelimit("in flight") is in_flight
    assert http.get_ratelimit("spent") is not spent
