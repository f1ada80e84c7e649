"""What the leagues of earlier releases become."""

import sqlite3
from contextlib import closing
from itertools import count
from pathlib import Path
from unittest import mock

import pytest

from bot.services.core.context import Context
from bot.services.league import corrections, months
from bot.services.replays import viewing
from bot.services.table import housekeeping
from data.db import schema
from data.db.opening import open_database
from data.db.postgres import transfer
from data.league import seasons, standings
from data.model.league import ALL_TIME, COMPUTER, Board, english_name
from data.model.people import Person
from data.model.results import POINT
from tests.data import corpus


async def test_points_stay_even_if_farmed_and_ratings_are_recomputed(tmp_path):
    path = corpus.unpack(corpus.FORMATS / corpus.RECORDED[0] / "database.sql", tmp_path / "old.db")
    with closing(sqlite3.connect(path)) as old, old:
        [(guild,)] = old.execute("SELECT guild_id FROM servers")
        for user in range(1, 7):
            old.execute("INSERT INTO members VALUES (?, ?, 'Farmer')", (guild, user))
        for number in range(1000, 1030):  # three pairs, each with ten thrown matches
            old.execute("INSERT INTO games VALUES (?, ?, 1, 'closed', 0, '')", (number, guild))
            old.execute(
                "INSERT INTO results VALUES"
                " (?1, ?1, ?2, 1, 0, 'ranked', 'classic', 'match', '', 'finished', 3, 2, ?3)",
                (number, guild, number == 1001),
            )
            for place in (1, 2):
                old.execute(
                    "INSERT INTO places VALUES (?, ?, ?, ?, ?, ?, 0, 1, 40, 5)",
                    (
                        number,
                        guild,
                        number % 3 * 2 + place,
                        place,
                        (2 - place) * 6 * POINT,
                        2 - place,
                    ),
                )
        [(last_closed,)] = old.execute(
            "SELECT game_id FROM results ORDER BY finished_at DESC, number DESC LIMIT 1"
        )

    db = await open_database(path)
    try:
        context, boss, farmer = Context(db, lambda: 0), Person(99, "Boss"), Person(5, "Farmer")
        await corrections.recompute_ratings(context, guild)
        rated = await db.rows("SELECT rating FROM places WHERE user_id = 1 AND rating IS NOT NULL")
        assert [round(rating, 1) for (rating,) in rated] == [1004.5, 1008.9]

        await corrections.void_games_of(context, guild, boss, farmer, None, "")
        await corrections.restore_games_of(context, guild, boss, farmer, None, "")
        await corrections.rebuild(context, guild)
        assert await db.rows(
            "SELECT points FROM standings WHERE board = 1 AND user_id IN (1, 3, 5) ORDER BY user_id"
        ) == [(60 * POINT,), (60 * POINT,), (54 * POINT,)]
        latest = await viewing.finished_game(context, guild, None)
        assert (
            latest.table.clock.moved_at
            >= (await context.games.get(last_closed)).table.clock.moved_at
        )
    finally:
        await db.close()


async def test_default_season_names_with_a_count_are_no_longer_stored(tmp_path):
    path = corpus.unpack(corpus.FORMATS / "1" / "database.sql", tmp_path / "old.db")
    with closing(sqlite3.connect(path)) as old, old:
        [(guild,)] = old.execute("SELECT guild_id FROM servers")
        old.execute("UPDATE seasons SET name = name || ' (2)' WHERE number > 1")
        old.execute(
            "UPDATE league_log SET subject = subject || ' (2)'"
            " WHERE action = 'ended_season' AND subject != 'Season 1'"
        )
    db = await open_database(path)
    try:
        assert [(english_name(each), each.name) for each in await seasons.every(db, guild)] == [
            ("February 2026 (2)", ""),
            ("Spring cup (2)", "Spring cup (2)"),
            ("Season 2 (2)", ""),
            ("Season 1", ""),
        ]
    finally:
        await db.close()


def league_of_format_2(path):
    """In each of two seasons Ann takes 26 points from Bob, and then the sixth player comes."""
    with closing(sqlite3.connect(path)) as old, old:
        schema.create(old, 2)
        old.execute("INSERT INTO servers (guild_id) VALUES (1)")
        old.executemany(
            "INSERT INTO members (guild_id, user_id, name) VALUES (1, ?1, 'P' || ?1)",
            [(user,) for user in range(1, 7)],
        )
        numbers = count(1)

        def game(season, kind, points, snapshot=""):
            number = next(numbers)
            old.execute("INSERT INTO games VALUES (?, 1, 1, 'closed', 0, ?)", (number, snapshot))
            old.execute(
                "INSERT INTO results VALUES"
                " (?1, ?1, 1, ?2, 0, ?3, 'classic', 'round', '', 'finished', 1, ?4, 0, 1)",
                (number, season, kind, max(len(points), 2)),
            )
            for place, (user, earned) in enumerate(points.items(), start=1):
                old.execute(
                    "INSERT INTO places (result, guild_id, user_id, place, points, won,"
                    " left_early, counts) VALUES (?, 1, ?, ?, ?, ?, 0, 1)",
                    (number, user, place, earned * POINT, place == 1),
                )

        for season, ended_at in ((1, 5), (2, None)):
            old.execute(
                "INSERT INTO seasons (guild_id, number, name, started_at, ended_at)"
                " VALUES (1, ?, '', 0, ?)",
                (season, ended_at),
            )
            for _ in range(13):
                game(season, "ranked", {1: 2, 2: 0})
            game(season, "ranked", {3: 4, 4: 2, 5: 1, 6: 0})
            game(season, "ranked", {1: 1.3, 2: 0})  # scaled, as that release did
        for level in ("hard", "medium", "medium", "easy"):
            game(
                2,
                "computer",
                {1: 2},
                f'{{"name":"\\"computer\\":\\"hard\\"","computer":"{level}"}}',
            )
        for board, points, over, games in (
            (0, 30, 24.6, 28),
            (1, 15, 12.3, 14),
            (2, 15, 12.3, 14),
            (-1, 8, 0, 4),
        ):
            old.execute(
                "INSERT INTO standings (guild_id, board, user_id, points, over_limit, wins, games)"
                " VALUES (1, ?1, 1, ?2, ?3, ?4, ?4)",
                (board, points * POINT, round(over * POINT), games),
            )


@pytest.mark.both_databases
@pytest.mark.parametrize("month_ends_at", [None, 10], ids=["goes on", "ends at start-up"])
async def test_the_season_under_way_gets_its_points_back_and_an_ended_one_stays(
    location, tmp_path, month_ends_at
):
    path = location if isinstance(location, Path) else tmp_path / "old.db"
    league_of_format_2(path)
    with closing(sqlite3.connect(path)) as old, old:
        old.execute("UPDATE servers SET monthly_channel = ?1, season_ends_at = ?1", [month_ends_at])
    if path is not location:
        await copy_as_format_2(path, location)
    db = await open_database(location)
    try:
        context = Context(db, lambda: 20)
        corrections.register(context)
        await months.end_due_seasons(context)
        assert (await seasons.current(db, 1)).number == (3 if month_ends_at else 2)
        await housekeeping.hourly(context)
        for _ in ("as upgraded", "as rebuilt"):
            ann = [
                await standings.of(db, Board(1, board), 1) for board in (1, 2, ALL_TIME, COMPUTER)
            ]
            assert [each.points / POINT for each in ann[:3]] == [15, 27.3, 42.3]
            assert (ann[3].hard_wins, ann[3].medium_wins, ann[3].wins) == (1, 2, 4)
            assert ann[2].rated_games >= 13
            await corrections.rebuild(context, 1)
    finally:
        await db.close()


async def copy_as_format_2(path, url):
    released = schema.migrations()[:2]
    with mock.patch.object(schema, "migrations", lambda: released):
        await transfer.copy_in(path, url)
