"""Work that is under way when the bot is stopped finishes, or is refused with an answer."""

import asyncio
import signal
import sys

import pytest
from discord.http import Route

from bot.client import EightsBot
from bot.gateway import connecting, requests
from bot.services.league import corrections
from bot.services.table import housekeeping
from bot.settings import load_settings
from tests import reading
from tests.standin.process import Bot, until


def said(channel):
    return "\n".join(reading.words(message.components) for message in channel.messages.values())


@pytest.fixture
def channel(discord):
    return discord.channel(discord.guild())


@pytest.fixture
def organiser(discord):
    return discord.user("Ann", manager=True)


@pytest.fixture
async def bot(discord, channel, monkeypatch, logged_errors):
    """In this process, so that a test can hold its work up."""
    monkeypatch.setattr(Route, "BASE", Route.BASE)
    for name, value in discord.environment().items():
        monkeypatch.setenv(name, value)
    async with EightsBot(settings := load_settings()) as bot:
        connecting.redirect(bot, settings)
        running = asyncio.create_task(bot.start(settings.token()))
        await until(lambda: discord.gateway.sockets)
        yield bot
    await running


def hold_up(monkeypatch, module, name):
    work, reached, go_on = getattr(module, name), asyncio.Event(), asyncio.Event()

    async def held_up(*arguments):
        reached.set()
        await go_on.wait()
        return await work(*arguments)

    monkeypatch.setattr(module, name, held_up)
    return reached, go_on


@pytest.mark.parametrize("in_time", [True, False])
async def test_a_rebuild_finishes_or_says_that_it_did_not(
    discord, channel, organiser, bot, monkeypatch, in_time
):
    monkeypatch.setattr(requests, "FINISH_SECONDS", 30 if in_time else 0.5)
    reached, go_on = hold_up(monkeypatch, corrections, "rebuild")
    rebuilding = asyncio.create_task(discord.command(organiser, channel, "league rebuild"))
    await reached.wait()
    closing = asyncio.create_task(bot.close())
    if in_time:
        await discord.command(organiser, channel, "eights start")
        await until(lambda: "that changed nothing" in said(channel))
        go_on.set()
    await asyncio.gather(closing, rebuilding)
    assert ("have been rebuilt" if in_time else "may not have finished") in said(channel)
    assert not bot.context.open_games


async def test_an_event_that_the_stop_overtakes_is_no_error(
    discord, channel, bot, monkeypatch, caplog
):
    caplog.set_level("INFO")
    reached, go_on = hold_up(monkeypatch, housekeeping, "removed_from")
    await until(lambda: bot.get_guild(channel.guild_id))
    await discord.gateway.dispatch(0, "GUILD_DELETE", {"id": str(channel.guild_id)})
    await reached.wait()
    await bot.close()
    go_on.set()
    await until(lambda: "The stop cut on_guild_remove short" in caplog.text)


async def test_a_command_that_the_stop_overtakes_is_no_error(
    discord, channel, organiser, bot, monkeypatch, caplog
):
    caplog.set_level("INFO")
    reached, go_on = hold_up(monkeypatch, type(bot.api), "respond_with_message")
    bot.background.start(reached.wait())  # the stop waits for this after it has waited for requests
    closing = asyncio.create_task(bot.close())
    await until(lambda: bot.requests.stopping)
    asking = asyncio.create_task(discord.command(organiser, channel, "eights help"))
    await closing
    go_on.set()
    await until(lambda: "The stop cut a command short" in caplog.text)
    asking.cancel()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send a process this signal")
async def test_a_seasons_end_outlasts_sigterm(discord, channel, organiser, tmp_path):
    async with Bot(discord, tmp_path) as bot:
        await discord.command(organiser, channel, "league end-season")
        await until(lambda: "End **" in said(channel))
        [question] = channel.messages.values()
        discord.round_trip = 0.5  # so that the signal comes between the answer and the announcement
        await discord.click(
            organiser, question, reading.lit(question.components)["End the season"]["custom_id"]
        )
        bot.process.send_signal(signal.SIGTERM)
        assert await asyncio.wait_for(bot.process.wait(), 20) == 0
    assert "Season 1 is over" in said(channel)
    assert ("Traceback" in bot.log, "WARNING" in bot.log) == (False, False), bot.log
