"""The command line, with a PostgreSQL address in EIGHTS_DATABASE."""

import pytest

from bot import settings
from data.db import schema
from data.db.opening import open_database
from data.db.postgres.database import PostgresDatabase
from tests.data import corpus
from tests.postgres import PASSWORD, query
from tests.standin.models import APPLICATION_ID

OPEN_GAMES = 7  # in the recorded league


async def test_a_released_league_is_copied_once_and_its_file_is_unchanged(command, url, league):
    before = league.read_bytes()
    await (await open_database(url)).close()  # as if the bot had been started first
    code, output = await command(url, "copy", league)
    assert code == 0 and "checked all" in output
    assert league.read_bytes() == before
    assert query(url, "SELECT count(*) FROM games WHERE status = 'open'") == [(OPEN_GAMES,)]
    assert query(url, "SELECT * FROM copied_games") == []
    code, output = await command(url, "copy", league)
    assert code == 1 and "already holds a league" in output


async def test_the_file_left_behind_says_where_the_league_is_and_how_to_go_back(
    command, postgres, url, league
):
    await command(league, "adopt", "--yes")
    await command(url, "copy", league)
    for words in (["doctor"], ["adopt"], ["run"]):
        code, output = await command(league, *words)
        assert code == 1 and f"has moved to {url}" in output and "restore FILE" in output

    assert (await command(url, "backup", "back.db"))[0] == 0
    code, output = await command(postgres.empty_database(), "copy", league)
    assert code == 1 and "has moved" in output
    assert (await command(league, "restore", "back.db"))[0] == 0
    assert (await command(league, "doctor"))[0] == 0


async def test_a_backup_is_made_beside_the_bot_and_restored_without_it(command, url, league):
    await command(url, "copy", league)
    standings, running = corpus.standings(league), await open_database(url)
    assert (await command(url, "backup", "copy.db"))[0] == 0
    assert corpus.standings("copy.db") == standings
    assert schema.inspect(league.with_name("copy.db")).version == len(schema.migrations())

    await running.run("DELETE FROM standings")
    code, output = await command(url, "restore", "copy.db")
    assert code == 1 and "another copy of the bot is running" in output
    await running.close()
    code, output = await command(url, "restore", "copy.db")
    assert code == 0
    assert query(url, "SELECT count(*) FROM standings") == [(len(standings),)]
    assert query(url, "SELECT count(DISTINCT game_id) FROM copied_games") == [(OPEN_GAMES,)]
    aside = output.split("the schema ")[1].split(".")[0]
    assert query(url, f"SELECT count(*) FROM {aside}.standings") == [(0,)]


async def test_doctor_changes_nothing_and_adopt_moves_the_league(command, url, league):
    assert f"{url} will be created" in (await command(url, "doctor"))[1]
    assert query(url, "SELECT to_regclass('games')") == [(None,)]
    await command(url, "copy", league)
    code, output = await command(url, "doctor")
    assert code == 1 and "crazy-eights adopt" in output
    assert (await command(url, "adopt", "--yes"))[0] == 0
    assert query(url, "SELECT application_id FROM synced_commands") == [(APPLICATION_ID,)]
    assert f"Database: {url}, format" in (await command(url, "doctor"))[1]


async def test_doctor_counts_the_processes(command, url, monkeypatch):
    running = await PostgresDatabase.open(url, 2)
    code, output = await command(url, "doctor")
    assert code == 1 and "EIGHTS_PROCESSES is 1 here, but 2" in output
    monkeypatch.setenv("EIGHTS_PROCESSES", "2")
    assert "only 1 of 2 are running" in (await command(url, "doctor"))[1]
    assert "needs a postgresql:// address" in (await command("eights.db", "doctor"))[1]
    await running.close()


async def test_doctor_names_what_keeps_it_from_the_database(command, postgres, url, tmp_path):
    for address, cause in (
        (url.with_password.replace(PASSWORD, "shut-sesame"), "password authentication failed"),
        (postgres.url("missing"), '"missing" does not exist'),
        (postgres.url("postgres"), "may not create tables"),
        (f"{url.with_password}&sslmode=sesame", "an option that cannot be read"),
        (f"postgresql://eights:{PASSWORD}@/x?host={tmp_path}", "cannot be reached"),
    ):
        code, output = await command(address, "doctor")
        assert code == 1 and cause in output


@pytest.mark.parametrize(
    "typed",
    [
        "postgresql://eights:sesame/x@db/eights",
        "postgresql://eights:12#sesame@db/eights",
        "postgresql://eights:open@sesame@db/eights",
        "postgresql://eights:[sesame]@db/eights",
        "postgresql+asyncpg://eights:sesame@db/eights",
        "postgresql:/eights:sesame@db/eights",
        "host=db password=sesame",
    ],
)
def test_an_address_that_would_be_misread_is_refused_and_not_quoted(typed, monkeypatch):
    monkeypatch.setenv("EIGHTS_DATABASE", typed)
    with pytest.raises(settings.SetupProblem, match="postgresql://") as caught:
        settings.load_settings()
    assert "sesame" not in str(caught.value)


def test_without_the_driver_the_bot_says_how_to_install_it(monkeypatch):
    monkeypatch.setenv("EIGHTS_DATABASE", "“postgresql://eights:sesame@db/eights”")
    assert "sesame" not in repr(settings.load_settings())
    monkeypatch.setattr(settings, "find_spec", lambda _: None)
    with pytest.raises(settings.SetupProblem, match=r"\.\[postgres\]"):
        settings.load_settings()
