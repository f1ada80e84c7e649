import asyncio

import pytest
from discord.http import Route
from typer.testing import CliRunner

from bot.cli.app import app
from tests.standin.portal import DiscordWithPortal


@pytest.fixture
async def discord():
    async with DiscordWithPortal(route_calls=1000) as discord:
        yield discord


@pytest.fixture
def doctor(discord, monkeypatch):
    """Runs it in this process, which saves a second of imports."""
    monkeypatch.setattr(Route, "BASE", Route.BASE)  # the command changes it

    async def run(*words, **settings):
        options = {"env": discord.environment() | settings, "catch_exceptions": False}
        result = await asyncio.to_thread(CliRunner().invoke, app, ["doctor", *words], **options)
        return result.exit_code, result.output

    return run
