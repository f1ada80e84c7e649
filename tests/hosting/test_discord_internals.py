"""This leans on discord.py's internals, so run it when raising that pin."""

import asyncio

from bot.client import EightsBot
from bot.gateway.discord_internals import MAX_BUCKETS
from bot.settings import Settings


async def test_only_buckets_that_still_limit_something_are_kept():
    http, now = EightsBot(Settings(_env_file=None)).http, asyncio.get_running_loop().time()
    limiting, in_flight, spent = map(http.get_ratelimit, ("limiting", "in flight", "spent"))
    await in_flight.acquire()
    limiting.expires, in_flight.expires, spent.expires = now + 60, now - 1, now - 1
    for channel in range(10 * MAX_BUCKETS):
        http.get_ratelimit(f"channel {channel}").expires = now - 1

    assert len(http._buckets) <= MAX_BUCKETS
    assert http.get_ratelimit("limiting") is limiting
    assert http.get_ratelimit("in flight") is in_flight
    assert http.get_ratelimit("spent") is not spent


async def test_a_server_keeps_only_what_says_who_may_use_a_channel():
    bot = EightsBot(Settings(_env_file=None))
    hidden = {"id": "1", "type": 0, "allow": "0", "deny": "1024"}
    channel = {"type": 0, "name": "cards", "position": 0, "topic": "Chatter"}
    bot._connection.parsers["GUILD_CREATE"](
        {
            "id": "1",
            "member_count": 1,
            "roles": [{"id": "1", "name": "@everyone", "permissions": "1024", "position": 0}],
            "channels": [
                channel | {"id": "2"},
                channel | {"id": "3", "permission_overwrites": [hidden]},
                channel | {"id": "4", "type": 4},
            ],
        }
    )

    guild = bot.get_guild(1)
    assert [
        (each.id, each.name, each.topic, each.permissions_for(guild.default_role).view_channel)
        for each in guild.channels
    ] == [(2, "cards", None, True), (3, "cards", None, False)]
