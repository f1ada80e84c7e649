import asyncio

import pytest
from discord.http import Route
from typer.testing import CliRunner

from bot.cli.app import app
from tests.data import corpus
from tests.hosting.hosted import behind_proxy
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


@pytest.fixture
def command(discord, monkeypatch):
    monkeypatch.setattr(Route, "BASE", Route.BASE)  # the commands change it
    monkeypatch.setattr("bot.cli.run.set_up_logging", lambda _: None)

    async def run(url, *words):
        env = discord.environment() | {"EIGHTS_DATABASE": getattr(url, "with_password", str(url))}
        words = list(map(str, words))
        result = await asyncio.to_thread(
            CliRunner().invoke, app, words, env=env, catch_exceptions=False
        )
        assert "sesame" not in result.output
        return result.exit_code, result.output

    return run


@pytest.fixture
def league(tmp_path):
    return corpus.unpack(corpus.FORMATS / "1" / "database.sql", tmp_path / "released.db")


@pytest.fixture
async def hosted(postgres, url):
    async with behind_proxy(postgres) as proxy:
        yield proxy
