"""Standings kept game by game equal standings rebuilt from nothing."""

import asyncio
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.services.league import corrections
from bot.services.league import seasons as league_seasons
from bot.services.league.points import Finish
from data.league import seasons, standings
from data.model.league import ALL_TIME, COMPUTER, Board
from data.model.people import Person
from data.model.results import POINT
from data.model.table import Kind
from engine.computers.difficulty import Difficulty
from tests.league.made_up import open_league

BOSS = Person(99, "Boss")
scores = st.dictionaries(st.integers(1, 7), st.integers(0, 3), min_size=2)
steps = st.one_of(
    st.tuples(st.just("game"), scores, st.sampled_from([Kind.RANKED] * 4 + list(Kind))),
    st.tuples(st.just("game"), scores, st.just(Kind.RANKED)),
    st.tuples(st.just("farm"), st.integers(2, 4), st.none()),
    st.tuples(st.just("toggle void"), st.integers(0, 30), st.booleans()),
    st.tuples(st.just("season"), st.none(), st.none()),
)


async def run_season(made_up, script):
    db, context, played, void = made_up.db, made_up.context, [], set()
    for step, detail, extra in script:
        if step == "game":
            places = {u: 1 + sum(c < cost for c in detail.values()) for u, cost in detail.items()}
            level = list(Difficulty)[len(places) % 3] if extra is Kind.COMPUTER else None
            played.append((await made_up.play(places, kind=extra, difficulty=level))[0])
        elif step == "farm":
            played += [(await made_up.play({1: 1, 2: 2}, weight=3))[0] for _ in range(detail)]
        elif step == "season":
            number = (await seasons.current(db, 1)).number
            await league_seasons.end_season(context, 1, 1, BOSS, number, f"After {number}")
        elif played:
            game_id = played[detail % len(played)].game_id
            void ^= {game_id}
            await corrections.set_void(context, 1, BOSS, game_id, void=game_id in void, reason="")
            if extra:  # otherwise later games finish while the ratings are still stale
                await corrections.recompute_ratings(context, 1)
    await corrections.recompute_ratings(context, 1)
    return context, [
        each for each in played if each.game_id not in void and each.kind is Kind.RANKED
    ]


@settings(max_examples=25, deadline=None, derandomize=True, database=None)
@given(st.lists(steps, min_size=8, max_size=40))
def test_standings_kept_game_by_game_equal_rebuilt_ones(script):
    with TemporaryDirectory() as folder:
        compare_with_rebuilt(script, Path(folder) / "eights.db")


@settings(max_examples=5, deadline=None, derandomize=True, database=None)
@given(st.lists(steps, min_size=20, max_size=40))
def test_they_do_on_postgres_too(postgres, script):
    compare_with_rebuilt(script, postgres.empty_database())


def compare_with_rebuilt(script, location):
    async def check(made_up):
        db = made_up.db

        async def derived():
            rated = await db.rows(
                "SELECT result, user_id, rating, rated_games FROM places ORDER BY 1, 2"
            )
            return rated, await db.rows("SELECT * FROM standings ORDER BY board, user_id")

        context, counted = await run_season(made_up, script)
        kept = await derived()
        await db.run("DELETE FROM standings")
        await db.run("UPDATE places SET rating = NULL, rated_games = 0")
        await corrections.rebuild(context, 1)
        assert await derived() == kept

        expected = Counter()
        for result in counted:
            expected.update({place.user_id: place.points for place in result.places})
        board = Board(1, ALL_TIME)
        listed = await standings.page(db, board, 0, 10)
        assert {row.user_id: row.points + row.over_limit for row in listed} == expected
        for board in (Board(1, ALL_TIME), Board(1, COMPUTER)):
            listed = await standings.page(db, board, 0, 10)
            for offset, row in enumerate(listed):
                assert await standings.of(db, board, row.user_id) == row
                assert await standings.page(db, board, offset, 10) == listed[offset:]

    async def main():
        async with open_league(location) as made_up:
            await check(made_up)

    asyncio.run(main())


def test_a_win_shared_by_any_number_is_half_a_point_each():
    for players in range(2, 11):
        assert Finish.of(0, [1] * players).points(1) == players * POINT / 2
