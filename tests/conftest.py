import asyncio
import itertools
import logging
import os

import pytest

from bot.services import lobby
from tests import reading
from tests.club import open_club


@pytest.fixture(autouse=True)
def own_settings(monkeypatch, tmp_path):
    """No test may find a developer's token, `.env` or database."""
    for name in [name for name in os.environ if name.startswith(("DISCORD_", "EIGHTS_"))]:
        monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "home"))


@pytest.fixture
def seeded(monkeypatch):
    numbers = itertools.count()
    monkeypatch.setattr(lobby, "new_seed", lambda: f"5eed{next(numbers):028x}")


@pytest.fixture
def faults():
    """The errors that the bot logs. A test that expects some must take them out."""
    handler = logging.Handler(logging.ERROR)
    records = []
    handler.emit = lambda record: records.append(logging.Formatter().format(record))
    logging.getLogger().addHandler(handler)
    yield records
    logging.getLogger().removeHandler(handler)
    assert not records, "\n".join(records)


@pytest.fixture
async def club(tmp_path, seeded, faults):
    opened, done = asyncio.Future(), asyncio.Event()

    # simcord must stop in the task that started it, and a fixture's halves run in two.
    async def host():
        async with open_club(tmp_path / "eights.db") as club:
            opened.set_result(club)
            await done.wait()

    hosting = asyncio.create_task(host())
    await asyncio.wait([opened, hosting], return_when=asyncio.FIRST_COMPLETED)
    club = (opened if opened.done() else hosting).result()
    yield club
    done.set()
    await hosting
    for call in club.env.http_requests:
        body = call.json.get("data", call.json) if isinstance(call.json, dict) else {}
        if "allowed_mentions" in body:
            assert not reading.limit_problems(body["components"]), call
