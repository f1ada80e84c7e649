"""What the league of release 1.0.0 becomes."""

import sqlite3
from contextlib import closing

from bot.services.core.context import Context
from bot.services.league import corrections
from bot.services.replays import viewing
from data.db.opening import open_database
from data.league import seasons
from data.model.league import english_name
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
