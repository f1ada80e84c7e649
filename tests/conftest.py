import asyncio
import gc
import itertools
import logging
import os
from pathlib import Path

import hypothesis
import pytest

from bot.services.core import uptime
from bot.services.table import dealing
from engine.presets import PRESETS
from tests import reading
from tests.postgres import programs, running_postgres
from tests.simulated_server import open_server

STANDIN = Path(__file__).with_name("standin")
SLOW_FIXTURES = {"postgres", "discord"}  # a real server, and the stand-in: both keep real time

# Hypothesis would fail a test for being slow on a busy machine.
hypothesis.settings.register_profile(
    "untimed", deadline=None, suppress_health_check=[hypothesis.HealthCheck.too_slow]
)
hypothesis.settings.load_profile("untimed")


def pytest_addoption(parser):
    parser.addoption("--postgres", action="store_true", help="use PostgreSQL in place of SQLite")


@pytest.hookimpl(tryfirst=True)  # before `-m` chooses
def pytest_collection_modifyitems(items):
    for item in items:
        params = item.callspec.params if hasattr(item, "callspec") else {}
        if (
            item.path.is_relative_to(STANDIN)
            or SLOW_FIXTURES.intersection(item.fixturenames)
            or params.get("location") == "postgres"
        ):
            item.add_marker("slow")


def pytest_collection_finish():
    """Or each full collection walks every imported module."""
    gc.freeze()
    gc.set_threshold(100_000)


def pytest_generate_tests(metafunc):
    if "location" in metafunc.fixturenames:
        if metafunc.config.getoption("postgres"):
            metafunc.parametrize("location", ["postgres"], indirect=True)
        elif metafunc.definition.get_closest_marker("both_databases"):
            metafunc.parametrize("location", ["sqlite", "postgres"], indirect=True)


@pytest.fixture(scope="session")
def postgres():
    if not programs():
        assert os.environ.get("CI") != "true", "CI must have PostgreSQL"
        pytest.skip("PostgreSQL's server is not installed")
    with running_postgres() as server:
        yield server


@pytest.fixture
def url(postgres):
    return postgres.empty_database()


@pytest.fixture
def location(request, tmp_path):
    """Of a new database."""
    on_postgres = getattr(request, "param", None) == "postgres"
    return request.getfixturevalue("url") if on_postgres else tmp_path / "eights.db"


@pytest.fixture(autouse=True)
def own_settings(monkeypatch, tmp_path):
    """No test may find a developer's token, `.env`, proxy or database."""
    for name in [name for name in os.environ if name.startswith(("DISCORD_", "EIGHTS_"))]:
        monkeypatch.delenv(name)
    for name in [name for name in os.environ if name.upper() in ("HTTPS_PROXY", "NO_PROXY")]:
        monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "home"))


@pytest.fixture(autouse=True)
def presets_in_order():
    """`monkeypatch.delitem` puts a preset back last, where a later test would find it."""
    before = dict(PRESETS)
    yield
    PRESETS.clear()
    PRESETS.update(before)


@pytest.fixture
def seeded(monkeypatch):
    numbers = itertools.count()
    monkeypatch.setattr(dealing, "new_seed", lambda: f"5eed{next(numbers):028x}")


@pytest.fixture
def quick_days(monkeypatch):
    """Or every simulated day costs a hundred checks of the bot's own uptime."""
    monkeypatch.setattr(uptime, "CHECK_SECONDS", (5, 86400))


@pytest.fixture
def logged_errors():
    """The errors that the bot logs. A test that expects some must take them out."""
    handler = logging.Handler(logging.ERROR)
    records = []
    handler.emit = lambda record: records.append(logging.Formatter().format(record))
    logging.getLogger().addHandler(handler)
    yield records
    logging.getLogger().removeHandler(handler)
    assert not records, "\n".join(records)


@pytest.fixture
async def server(location, seeded, logged_errors):
    opened, done = asyncio.Future(), asyncio.Event()

    # simcord must stop in the task that started it, and a fixture's halves run in two.
    async def host():
        async with open_server(location) as server:
            opened.set_result(server)
            await done.wait()

    hosting = asyncio.create_task(host())
    await asyncio.wait([opened, hosting], return_when=asyncio.FIRST_COMPLETED)
    server = (opened if opened.done() else hosting).result()
    yield server
    done.set()
    await hosting
    for call in server.env.http_requests:
        body = call.json.get("data", call.json) if isinstance(call.json, dict) else {}
        if "allowed_mentions" in body:
            assert not reading.limit_problems(body["components"]), call
