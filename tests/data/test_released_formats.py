"""Whatever a release has written opens whole in this one."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.services import league, replays
from data import games, schema
from data.replays import Replay
from tests.club import open_club

FORMATS = Path(__file__).parent / "formats"


def contents(path):
    with closing(sqlite3.connect(path)) as connection:
        tables = connection.execute(
            "SELECT name FROM sqlite_master WHERE type = 'table'"
        ).fetchall()
        return {name: connection.execute(f"SELECT * FROM {name}").fetchall() for (name,) in tables}


@pytest.mark.parametrize("version", range(1, len(schema.migrations()) + 1))
async def test_a_released_database_opens_whole_and_plays_on(tmp_path, faults, version):
    path = tmp_path / "eights.db"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript((FORMATS / f"database-{version}.sql").read_text(encoding="utf-8"))
    released = contents(path)
    schema.prepare(path)
    schema.prepare(tmp_path / "fresh.db")
    assert schema_of(path) == schema_of(tmp_path / "fresh.db"), "a released migration was edited"
    assert {name: len(contents(path)[name]) for name in released} == {
        name: len(rows) for name, rows in released.items()
    }

    # simcord hands out the same ids each time, so these are the recorded server and its members.
    async with open_club(tmp_path / "unused.db") as club:
        players = [club.member(manage_guild=True), *club.people(2)]
        club.settings.eights_database = path
        await club.restart()
        for player in players:  # the recorded messages are not in this simulation
            await player.say("eights hand")
        await club.play(players)

        assert "**Ours**" in (await players[0].say("houserules default", name="ours")).text
        assert "A practice game" in (await players[0].say("league log")).text
        board = (await players[0].say("leaderboard", season="1")).text
        assert board.count("in 2 games") == 3
        assert (await players[0].say("leaderboard", board="computer")).text.count("in 1 game") == 3
        await league.rebuild(club.env.bot.room, club.guild.id)
        assert (await players[0].say("leaderboard", season="1")).text == board
        for (snapshot,) in club.sql("SELECT snapshot FROM games"):
            record = Replay.model_validate_json(replays.as_file(games.parse(snapshot)))
            assert replays.verify(record) == []


def schema_of(path):
    with closing(sqlite3.connect(path)) as connection:
        return set(connection.execute("SELECT name, sql FROM sqlite_master"))


@pytest.mark.parametrize("file", sorted(FORMATS.glob("replay-*.json")), ids=lambda file: file.name)
def test_a_released_replay_still_verifies(file):
    assert CliRunner().invoke(app, ["verify", str(file)]).exit_code == 0
