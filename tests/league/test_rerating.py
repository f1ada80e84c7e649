"""Recomputing ratings reads each result once, whatever happens meanwhile."""

import asyncio
from random import Random
from unittest import mock

import pytest

from bot.services.league import corrections, updates
from data.league import members, ratings
from data.model.people import Person
from data.model.table import Kind
from tests.league.made_up import GUILD, in_order, open_league

BOSS = Person(99, "Boss")
pytestmark = pytest.mark.both_databases


async def play(league, games):
    """Mostly between two of seven, so that whom they have met matters."""
    rng = Random(1)
    for number in range(games):
        people = rng.sample(range(1, 8), 3) if number % 3 == 0 else rng.sample((1, 2), 2)
        await league.play(in_order(people), kind=Kind.CASUAL if number % 11 == 9 else Kind.RANKED)


async def stored(league):
    rated = "SELECT result, user_id, rating, rated_games FROM places ORDER BY 1, 2"
    return await league.db.rows(rated), await league.boards()


async def test_nobodys_games_are_read_again_for_each_batch(location, monkeypatch):
    monkeypatch.setattr(updates, "_BATCH", 5)
    async with open_league(location) as league:
        await play(league, 120)
        game_by_game = await stored(league)
        await league.db.run("UPDATE places SET rating = NULL, rated_games = 0")
        await league.db.run("UPDATE standings SET rating = NULL, rated_games = 0")
        await ratings.mark_stale(league.db, GUILD, 0)
        with mock.patch.object(ratings, "before", wraps=ratings.before) as before:
            await asyncio.gather(
                *(corrections.recompute_ratings(league.context, GUILD) for _ in "ab")
            )
        assert sorted(each for call in before.call_args_list for each in call.args[2]) == [
            *range(1, 8)
        ]
        assert await stored(league) == game_by_game


@pytest.mark.parametrize("meanwhile", ["void", "forgetting", "game", "restart"])
async def test_what_happens_between_batches_is_heeded(location, meanwhile):
    async with open_league(location) as league:
        await play(league, 120)
        await corrections.set_void(league.context, GUILD, BOSS, "g0", void=True, reason="")
        rerating, waiting = updates.Rerating(GUILD), True
        async with league.db.transaction() as tx:
            await rerating.next_batch(tx)
            if meanwhile == "forgetting":
                await members.replace_person(tx, 1, -5)
        if meanwhile == "void":
            await corrections.set_void(league.context, GUILD, BOSS, "g3", void=True, reason="")
        elif meanwhile == "game":
            await league.play(in_order([3, 8]))
        elif meanwhile == "restart":
            rerating = updates.Rerating(GUILD)
        while waiting:
            async with league.db.transaction() as tx:
                waiting = await rerating.next_batch(tx)
        interrupted = await stored(league)
        await corrections.rebuild(league.context, GUILD)
        assert await stored(league) == interrupted
