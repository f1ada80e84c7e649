"""The stand-in refuses what Discord refuses, or the tests that lean on it would prove nothing."""

import asyncio

import aiohttp
import pytest

from tests.standin import server
from tests.standin.models import TOKEN
from tests.standin.server import Discord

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


async def test_invalid_requests_earn_a_ban_on_every_route(discord):
    closed = discord.user("Ann").dm
    closed.closed, discord.block.ban_at = True, 3
    path = f"/channels/{closed.id}/messages"
    assert [await discord.call("POST", path) for _ in range(4)] == [403] * 3 + [429]
    assert await answer(discord, await asked(discord)) == 429
    discord.asking.cancel()


async def test_a_message_over_an_hour_old_allows_three_edits(discord):
    channel = discord.channel(discord.guild())
    await discord.call("POST", f"/channels/{channel.id}/messages")
    [message] = channel.messages.values()
    message.made_at -= 3601
    path = f"/channels/{channel.id}/messages/{message.id}"
    assert [await discord.call("PATCH", path) for _ in range(4)] == [200] * 3 + [429]
    assert discord.refusals == {(429, 30046): 1}


async def test_a_click_on_a_button_that_has_gone_never_reaches_the_bot(discord):
    channel = discord.channel(discord.guild())
    button = {"type": 2, "style": 1, "label": "Draw", "custom_id": "new"}
    body = {"components": [{"type": 1, "components": [button]}]}
    await discord.call("POST", f"/channels/{channel.id}/messages", body)
    [message] = channel.messages.values()
    assert not (await discord.click(discord.user("Ann"), message, "old")).answered_at
    assert discord.interactions == {}
    clicking = asyncio.create_task(discord.click(discord.user("Bob"), message, "new"))
    await asyncio.sleep(0)
    assert len(discord.interactions) == 1
    clicking.cancel()
