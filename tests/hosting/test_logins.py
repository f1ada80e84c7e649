"""Discord's daily limit on logins, and a large bot's number of shards."""

import pytest

from tests.hosting.commands import cli
from tests.standin.process import COMMAND, until
from tests.standin.processes import Processes


@pytest.fixture
async def start(discord, tmp_path, url):
    started = []

    async def start(parts, **settings):
        bots = Processes(discord, tmp_path, url, parts, (*COMMAND, "run"), settings)
        started.append(await bots.add())
        return started[-1]

    yield start
    for each in started:
        if each.process.returncode is None:
            each.process.kill()
        await each.process.wait()


async def test_neither_a_start_nor_a_lost_session_takes_one_login_too_many(discord, doctor, start):
    gateway = discord.gateway
    gateway.limit["remaining"] = 0
    code, output = await doctor()
    assert code == 1 and "logins are used up" in output

    bot = await start(1)
    await until(lambda: "logins are used up" in bot.log or gateway.identifies)
    assert gateway.identifies == 0
    gateway.limit["remaining"] = 1
    await until(lambda: gateway.sockets)

    warned = bot.log.count("used up")
    await gateway.sockets[0].send_json({"op": 9, "d": False})
    await until(lambda: bot.log.count("used up") > warned or gateway.identifies > 1)
    assert (gateway.identifies, gateway.limit["remaining"]) == (1, 0)


async def test_a_process_leaves_enough_logins_for_the_others(discord, start):
    discord.gateway.limit["remaining"] = 1
    bot = await start(2)
    await until(lambda: "logins are used up" in bot.log or discord.gateway.identifies)
    assert discord.gateway.identifies == 0


@pytest.fixture
def large(discord):
    """Rounded up for three processes and the queues, its 64 shards would be 96."""
    discord.gateway.shards = discord.gateway.shard_multiple = 64
    discord.gateway.limit["max_concurrency"] = 16


async def test_a_large_bot_runs_a_multiple_of_what_discord_assigned(discord, large, start):
    bot = await start(3)
    await until(lambda: discord.gateway.identifies or bot.process.returncode is not None)
    assert discord.gateway.identifies, bot.log


async def test_too_many_shards_are_refused_and_the_multiple_makes_them_fewer(
    discord, large, start, url, tmp_path
):
    settings = {"EIGHTS_DATABASE": url.with_password, "EIGHTS_PROCESSES": "17"}
    code, output = await cli(discord, tmp_path, "run", **settings)
    assert code == 1 and "1088 shards" in output and "Set DISCORD_SHARD_MULTIPLE" in output
    discord.gateway.shard_multiple = 16
    bot = await start(17, DISCORD_SHARD_MULTIPLE="16")
    await until(lambda: discord.gateway.identifies or bot.process.returncode is not None)
    assert discord.gateway.identifies, bot.log


async def test_a_number_of_shards_that_discord_refuses_is_named(discord, large, url, tmp_path):
    discord.gateway.shards, discord.gateway.shard_multiple = 2, 4
    settings = {"EIGHTS_DATABASE": url.with_password, "EIGHTS_PROCESSES": "2"}
    code, output = await cli(discord, tmp_path, "run", **settings, DISCORD_SHARD_MULTIPLE="2")
    assert code == 1 and "4010. Check DISCORD_SHARD_MULTIPLE" in output
