"""What is particular to PostgreSQL. Tests marked `both_databases` cover what the two share."""

import asyncio
import sqlite3
import time
from contextlib import closing
from itertools import pairwise

import pytest

from bot.background import Background
from bot.processes import shards
from bot.processes.link import Link
from bot.services.people.forgetting import FORGET
from data.core import servers
from data.db import restored_games, schema
from data.db.database import Part, StorageError
from data.db.opening import open_database
from data.db.postgres import database, locks, transfer
from data.db.postgres.last_stored import LastStored
from data.db.postgres.locks import InUse
from data.db.postgres.url import PostgresUrl
from data.league import members
from data.model.people import Person
from data.model.venue import LeagueId
from tests.data import corpus
from tests.postgres import query

open_part = database.PostgresDatabase.open


@pytest.fixture
async def db(url):
    db = await open_database(url)
    await servers.ensure(db, 7, 0)
    yield db
    await db.close()


async def test_the_migrations_give_both_databases_the_same_columns_and_indexes(db):
    with closing(sqlite3.connect(":memory:")) as file:
        schema.create(file, len(schema.migrations()))
        columns = file.execute(
            "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c"
            " WHERE t.type = 'table' AND t.name != 'sqlite_sequence'"
        ).fetchall()
        indexes = file.execute("SELECT name FROM sqlite_master WHERE sql LIKE '%INDEX%'").fetchall()
    theirs = await db.rows(
        "SELECT table_name, column_name, data_type FROM information_schema.columns"
        " WHERE table_schema = current_schema AND table_name != 'format'"
    )
    assert {row[:2] for row in theirs} == set(columns)
    assert {row[2] for row in theirs} == {"bigint", "double precision", "text"}
    assert set(indexes) <= set(await db.rows("SELECT indexname FROM pg_indexes"))


async def test_a_later_migration_converts_rows_or_fails_whole(db, url, monkeypatch):
    await db.close()
    released, script = (
        schema.migrations(),
        "ALTER TABLE servers ADD x REAL; UPDATE servers SET x = 2",
    )
    monkeypatch.setattr(schema, "migrations", lambda: [*released, f"{script}; NONSENSE"])
    with pytest.raises(StorageError, match="NONSENSE"):
        await open_database(url)
    assert query(url, "SELECT version FROM format") == [(len(released),)]

    monkeypatch.setattr(schema, "migrations", lambda: [*released, script])
    await (await open_database(url)).close()
    assert query(url, "SELECT x FROM servers") == [(2,)]

    monkeypatch.setattr(schema, "migrations", lambda: released)
    with pytest.raises(StorageError, match="newer release"):
        await open_database(url)


async def test_a_process_that_falls_silent_loses_its_lock_and_writes_nothing(db, url, monkeypatch):
    with pytest.raises(InUse):
        await open_database(url)
    monkeypatch.setattr(database, "SILENCE_SECONDS", 1)
    await asyncio.wait_for(db.hold_lock(), 20)  # its pings are further apart than that
    monkeypatch.undo()
    successor = await open_database(url)
    with pytest.raises(StorageError):
        await servers.ensure(db, 8, 0)
    with pytest.raises(StorageError):
        async with db.transaction() as tx:
            await servers.ensure(tx, 8, 0)
    assert await servers.present(successor) == {7}
    await successor.close()


async def test_processes_take_a_part_each_and_must_agree_on_their_number(url, monkeypatch):
    first, second = await open_part(url, 2), await open_part(url, 2)
    assert (first.part, second.part) == (Part(0, 2), Part(1, 2))
    with pytest.raises(InUse, match="for each part"):
        await open_part(url, 2)
    leagues = [-(5 << 22), 4 << 22, 7 << 22, 2**63 - 1]
    for league_id in leagues:
        await servers.ensure(first, league_id, 0)
    for each, owned in ((first, leagues[:2]), (second, leagues[2:])):
        rows = await each.rows(f"SELECT guild_id FROM servers WHERE {each.part.owns()} ORDER BY 1")
        assert [league_id for (league_id,) in rows] == owned
        assert {each.part.owner_of(LeagueId(league_id)) for league_id in owned} == {each.part.index}

    await first.close()
    with pytest.raises(InUse, match="EIGHTS_PROCESSES=2"):
        await open_part(url, 3)
    released = schema.migrations()
    monkeypatch.setattr(schema, "migrations", lambda: [*released, "SELECT 1"])
    with pytest.raises(InUse, match="needs a migration"):
        await open_part(url, 2)
    await second.close()


@pytest.mark.parametrize(("advised", "multiple", "total"), [(1, 1, 3), (7, 1, 9), (160, 16, 192)])
def test_a_part_runs_the_shards_of_the_servers_that_it_owns(advised, multiple, total):
    part = Part(1, 3)
    count, own = shards.shards_of(part, advised, multiple)
    assert count == total
    assert own == [
        n for n in range(count) if part.owner_of(LeagueId((count + n) << 22)) == part.index
    ]


async def test_logins_are_spaced_and_no_process_keeps_the_turn(url, monkeypatch):
    monkeypatch.setattr(shards, "LOGIN_SECONDS", 0.4)
    logins = {}

    async def log_in(bucket, *shard_ids):
        for shard_id in shard_ids:
            await shards.wait_for_turn(url, bucket)
            logins[shard_id] = time.monotonic()

    await log_in(0, 2)
    await asyncio.gather(log_in(0, 4, 6, 8), log_in(0, 0), log_in(1, 1))
    order = list(logins)
    assert order[:2] == [2, 1] and order[-2:] == [6, 8]
    del logins[1]  # of another bucket
    assert all(later - earlier > 0.35 for earlier, later in pairwise(logins.values()))
    await asyncio.sleep(0.4)  # the last turn's connection


async def test_a_standby_waits_only_while_every_part_is_taken(url):
    first = await open_part(url, 2)
    assert not await locks.wait_while_all_taken(url, 2)
    second = await open_part(url, 2)
    waiting = asyncio.create_task(locks.wait_while_all_taken(url, 2))
    await asyncio.wait([waiting], timeout=0.3)
    assert not waiting.done()
    await first.close()
    await asyncio.wait_for(waiting, 10)
    await second.close()


async def test_a_question_is_answered_by_the_process_that_takes_over(url):
    background, first = Background(), await open_part(url, 2)
    asker = Link(first, "token", background)
    await asker.listen()
    asking = asyncio.create_task(asker.ask(FORGET, 7, seconds=10))
    second = await open_part(url, 2)
    successor = Link(second, "token", background)
    await successor.listen()
    await successor.start_answering({FORGET: lambda who: asyncio.sleep(0, who + 1)})
    assert await asking == {1: 8}
    await background.close()
    await asyncio.gather(first.close(), second.close())


async def test_commits_are_synced_on_a_server_that_would_not_wait_for_them(url):
    db = await open_database(PostgresUrl(f"{url.with_password}&synchronous_commit=off"))
    assert await db.rows("SHOW synchronous_commit") == [("off",)]
    async with db.transaction() as tx:
        assert await tx.rows("SHOW synchronous_commit") == [("on",)]
    await db.close()


async def test_an_error_quotes_no_row(db):
    with pytest.raises(StorageError, match="check constraint") as caught:
        await db.run("INSERT INTO games VALUES ('g', 7, 1, 'odd', 0, ?)", "8H 8S")
    assert "8H" not in str(caught.value)


async def test_a_zero_byte_in_a_name_stops_nothing(db):
    async with db.transaction() as tx:
        await servers.remember(tx, 7, [Person(1, "A\0nn")])
    assert (await members.find(db, 7, 1)).name == "A\ufffdnn"


async def test_a_copy_that_differs_is_refused_and_leaves_nothing(url, tmp_path, monkeypatch):
    path = corpus.unpack(corpus.FORMATS / "1" / "database.sql", tmp_path / "old.db")
    monkeypatch.setattr(transfer.dialect, "value", lambda v: v + 1 if isinstance(v, float) else v)
    with pytest.raises(StorageError, match="differs"):
        await transfer.copy_in(path, url)
    assert query(url, "SELECT to_regclass('games')") == [(None,)]


async def test_tables_put_back_from_a_dump_have_their_open_games_marked(postgres, url, tmp_path):
    async def marked():
        db = await open_database(url)
        try:
            return await restored_games.marked(db)
        finally:
            await db.close()

    await transfer.copy_in(corpus.unpack(corpus.FORMATS / "1/database.sql", tmp_path / "o.db"), url)
    postgres.control("restart")
    assert await marked() == []
    postgres.run("pg_dump", "-Fc", "-f", "dump", url.with_password)
    postgres.run("pg_restore", "--clean", "-d", url.with_password, "dump")
    still_open = query(url, "SELECT id FROM games WHERE status = 'open'")
    assert sorted(await marked()) == sorted(game_id for (game_id,) in still_open) != []


async def test_a_process_takes_its_own_part_again(url):
    stored = LastStored()
    for each in [await open_part(url, 2), await open_part(url, 2, stored)]:
        await each.close()
    again = await open_part(url, 2, stored)
    assert again.part == Part(1, 2)
    await again.close()


@pytest.mark.parametrize(
    ("moves_since", "switched", "closes"),
    [(0, True, False), (1, True, False), (2, True, True), (2, False, False)],
)
async def test_a_process_vouches_for_its_own_moves_and_not_for_a_successors(
    url, tmp_path, moves_since, switched, closes
):
    await transfer.copy_in(corpus.unpack(corpus.FORMATS / "1/database.sql", tmp_path / "o.db"), url)
    stored = LastStored()
    await (await open_part(url, 1, stored)).close()
    query(url, "UPDATE games SET version = version + ?", moves_since)
    if switched:
        query(url, "UPDATE format SET origin = 'another timeline'")
    for _ in range(2):  # the connection can be lost again before a marked game is closed
        db = await open_part(url, 1, stored)
        assert bool(await restored_games.marked(db)) == closes
        await db.close()


async def test_a_process_that_has_stored_nothing_still_notices_a_lost_result(url, tmp_path):
    await transfer.copy_in(corpus.unpack(corpus.FORMATS / "1/database.sql", tmp_path / "o.db"), url)
    stored = LastStored()
    await (await open_part(url, 1, stored)).close()
    [(game_id,)] = query(url, "SELECT game_id FROM results ORDER BY number DESC LIMIT 1")
    reopen = "UPDATE games SET status = 'open', version = version - 1, channel_id = 1 WHERE id = ?"
    query(url, reopen, game_id)
    db = await open_part(url, 1, stored)
    assert await restored_games.marked(db) == [game_id]
    await db.close()
