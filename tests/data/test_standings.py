"""Standings kept game by game equal standings rebuilt from nothing."""

import asyncio
import time
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.services import league
from bot.services.outcome import points
from bot.services.room import Room
from data import results, seasons, servers, standings
from data.database import Database
from data.results import POINT, Place, Result
from data.standings import ALL_TIME, Board
from data.tables import Ending, Kind, Person
from engine.presets import CLASSIC

BOSS = Person(99, "Boss")
scores = st.dictionaries(st.integers(1, 6), st.integers(0, 3), min_size=2)
steps = st.one_of(
    st.tuples(st.just("game"), scores, st.sampled_from([Kind.RANKED] * 4 + list(Kind))),
    st.tuples(st.just("game"), scores, st.just(Kind.RANKED)),
    st.tuples(st.just("toggle void"), st.integers(0, 30), st.booleans()),
    st.tuples(st.just("season"), st.none(), st.none()),
)


def result_of(game_id, costs, kind):
    places = {user: 1 + sum(c < cost for c in costs.values()) for user, cost in costs.items()}
    everyone = tuple(places.values())
    people = (Place(u, p, points(p, everyone), p == 1, False, True) for u, p in places.items())
    return Result(
        game_id, 1, 0, kind, "classic", CLASSIC, Ending.FINISHED, 1, len(costs), tuple(people)
    )


async def run_season(db, script):
    room, played, void = Room(db, time.time), [], set()
    async with db.transaction() as tx:
        await servers.ensure(tx, 1, 0)
        await servers.remember(tx, 1, [Person(user, str(user)) for user in range(1, 7)])
    for step, detail, extra in script:
        if step == "game":
            played.append(result_of(f"g{len(played)}", detail, extra))
            async with db.transaction() as tx:
                await tx.run(
                    "INSERT INTO games VALUES (?, 1, 1, 'closed', 0, '')", played[-1].game_id
                )
                await results.record(tx, played[-1])
        elif step == "season":
            number = (await seasons.current(db, 1)).number
            await league.end_season(room, 1, 1, BOSS, number, f"After {number}")
        elif played:
            game_id = played[detail % len(played)].game_id
            void ^= {game_id}
            await league.set_void(room, 1, BOSS, game_id, game_id in void, "")
            if extra:  # otherwise later games finish while the ratings are still stale
                await league.recompute_ratings(room, 1)
    await league.recompute_ratings(room, 1)
    return room, [each for each in played if each.game_id not in void and each.kind is Kind.RANKED]


@settings(max_examples=40, deadline=None, derandomize=True, database=None)
@given(st.lists(steps, min_size=8, max_size=40))
def test_standings_kept_game_by_game_equal_rebuilt_ones(script):
    async def check(db):
        async def derived():
            rated = await db.rows("SELECT result, user_id, mu, sigma FROM places ORDER BY 1, 2")
            return rated, await db.rows("SELECT * FROM standings ORDER BY board, user_id")

        room, counted = await run_season(db, script)
        kept = await derived()
        await db.run("DELETE FROM standings")
        await db.run("UPDATE places SET mu = NULL, sigma = NULL")
        await league.rebuild(room, 1)
        assert await derived() == kept

        expected = Counter()
        for result in counted:
            expected.update({place.user_id: place.points for place in result.places})
        board = Board(1, ALL_TIME)
        listed = await standings.page(db, board, 0, 10)
        assert {row.user_id: row.points for row in listed} == expected
        for offset, row in enumerate(listed):
            assert await standings.of(db, board, row.user_id) == row
            assert await standings.page(db, board, offset, 10) == listed[offset:]

    async def main(folder):
        db = await Database.open(Path(folder) / "eights.db")
        try:
            await check(db)
        finally:
            await db.close()

    with TemporaryDirectory() as folder:
        asyncio.run(main(folder))


def test_a_win_shared_by_any_number_is_exact():
    for players in range(2, 11):
        assert points(1, (1,) * players) * players == POINT * (players * (players - 1) + 2) // 2
