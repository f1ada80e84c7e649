"""Moves at many tables in the same moment."""

import asyncio
from dataclasses import replace

import pytest

from bot.services.core.context import Context
from bot.services.lobby import opening
from bot.services.table import dealing
from data.core import games
from data.db.database import StorageError
from data.db.opening import open_database
from data.model.people import Person
from data.model.rules import RuleSet
from data.model.venue import Channel, LeagueId
from engine.presets import CLASSIC

pytestmark = pytest.mark.both_databases


@pytest.fixture
async def context(location):
    context = Context(await open_database(location), lambda: 0)
    plan = dealing.Plan(RuleSet("classic", CLASSIC))
    for n in range(1, 41):
        await opening.open_table(context, Channel(LeagueId(n), n, "cards"), Person(n, "Ann"), plan)
    yield context
    await context.db.close()


def change_all(context):
    def step(game):
        return replace(game, moves=f"of {game.table.id}")

    return [asyncio.create_task(context.games.change(each, step)) for each in context.open_games]


async def changed_on_disk(context):
    """Whether each game was changed, once it is seen to be stored as it is cached."""
    cached = list(context.open_games.values())
    assert [await games.load(context.db, game.table.id) for game in cached] == cached
    return [game.moves == f"of {game.table.id}" for game in cached]


async def test_they_share_commits(context, monkeypatch):
    statements, run = [], context.db.run
    monkeypatch.setattr(context.db, "run", lambda *sql: statements.append(sql) or run(*sql))

    await asyncio.gather(*change_all(context))
    assert await changed_on_disk(context) == [True] * 40
    assert len(statements) == 2


async def test_one_that_cannot_be_stored_fails_alone(context):
    spoilt = list(context.open_games)[5]
    await context.db.run("UPDATE games SET version = 7 WHERE id = ?", spoilt)

    outcomes = await asyncio.gather(*change_all(context), return_exceptions=True)
    assert isinstance(outcomes[5], StorageError)
    assert str(outcomes[5]) == f"game {spoilt} was changed by something else"
    assert await changed_on_disk(context) == [n != 5 for n in range(40)]


async def test_one_that_is_given_up_while_it_waits_is_not_stored(context):
    changes = change_all(context)
    await asyncio.sleep(0)
    changes[35].cancel()

    await asyncio.wait(changes)
    assert await changed_on_disk(context) == [n != 35 for n in range(40)]
