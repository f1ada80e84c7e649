"""The clock follows the `Date` of Discord's responses."""

import time
from datetime import UTC, datetime
from email.utils import formatdate

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from bot.gateway.discord_time import DiscordTime

NOW = 1_800_000_000.9


@pytest.fixture(autouse=True)
def still_time(monkeypatch):
    monkeypatch.setattr(time, "monotonic", lambda: 100.0)
    monkeypatch.setattr("discord.utils.utcnow", lambda: datetime.fromtimestamp(NOW, UTC))


@pytest.mark.parametrize(
    ("status", "ahead", "correction"),
    [(200, 3600, 3600), (200, -3600, -3600), (200, 0, 0), (502, 3600, 0), (200, None, 0)],
)
async def test_only_a_good_response_that_clearly_disagrees_corrects_it(status, ahead, correction):
    async def respond(_):
        date = "soon" if ahead is None else formatdate(NOW + ahead, usegmt=True)
        return web.Response(status=status, headers={"Date": date})

    clock = DiscordTime()
    async with (
        RawTestServer(respond) as server,
        aiohttp.ClientSession(middlewares=[clock.follow]) as client,
    ):
        await client.get(server.make_url("/"))
    assert clock.now() - NOW == pytest.approx(correction, abs=2 if correction else 0.2)
