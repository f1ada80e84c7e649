"""The stand-in refuses what Discord refuses, or the tests that lean on it would prove nothing."""

import asyncio

import aiohttp
import pytest

from tests.standin import server
from tests.standin.server import Discord
from tests.standin.world import TOKEN

HELLO = {"components": [{"type": 10, "content": "Hello"}]}


@pytest.fixture
async def discord():
    async with Discord(shards=2) as discord, aiohttp.ClientSession() as session:

        async def call(method, path, body=HELLO):
            url, headers = (
                f"http://{discord.address}/api/v10{path}",
                {"Authorization": f"Bot {TOKEN}"},
            )
            async with session.request(method, url, json=body, headers=headers) as response:
                return response.status

        discord.call = call
        yield discord


async def asked(discord):
    channel = discord.channel(discord.guild())
    discord.asking = asyncio.create_task(discord.command(discord.user("Ann"), channel, "stats"))
    await asyncio.sleep(0)
    [interaction] = discord.interactions.values()
    return interaction


async def answer(discord, interaction):
    path = f"/interactions/{interaction.id}/{interaction.token}/callback"
    return await discord.call("POST", path, {"type": 4, "data": HELLO})


async def test_a_late_answer_is_refused(discord):
    interaction = await asked(discord)
    interaction.made_at -= 3.1
    assert await answer(discord, interaction) == 404
    discord.asking.cancel()


async def test_a_token_allows_five_calls_in_two_seconds_and_then_expires(discord):
    interaction = await asked(discord)
    assert [await answer(discord, interaction) for _ in range(2)] == [204, 400]
    path = f"/webhooks/1/{interaction.token}/messages/@original"
    assert [await discord.call("PATCH", path) for _ in range(6)] == [200] * 5 + [429]
    interaction.made_at -= server.TOKEN_SECONDS
    assert await discord.call("PATCH", path) == 401


async def test_a_channel_route_allows_five_calls(discord):
    path = f"/channels/{discord.channel(discord.guild()).id}/messages"
    assert [await discord.call("POST", path) for _ in range(6)] == [200] * 5 + [429]


async def test_the_global_limit_is_fifty(discord):
    statuses = await asyncio.gather(*(discord.call("GET", "/users/@me") for _ in range(52)))
    assert sorted(statuses) == [200] * 50 + [429] * 2


async def test_too_many_components_are_refused(discord):
    path = f"/channels/{discord.channel(discord.guild()).id}/messages"
    assert await discord.call("POST", path, {"components": HELLO["components"] * 41}) == 400


async def test_dms_go_to_shard_0(discord):
    assert discord.gateway.shard_of(discord.guild(shard=1)) == 1
    assert discord.gateway.shard_of(discord.user("Ann").dm.guild_id) == 0
