import asyncio
import sqlite3
from contextlib import closing

import pytest

from data import schema, servers
from data.database import Database, StorageError


def sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()


@pytest.fixture
async def path(tmp_path):
    path = tmp_path / "new folder" / "eights.db"
    db = await Database.open(path)
    await servers.ensure(db, 7, 0)
    await db.close()
    return path


def with_migration(monkeypatch, script):
    released = schema.migrations()
    monkeypatch.setattr(schema, "migrations", lambda: [*released, script])
    return len(released)


def test_a_migration_makes_a_copy_first(path, monkeypatch):
    version = with_migration(monkeypatch, "DELETE FROM seasons")
    schema.prepare(path)
    assert sql(path, "PRAGMA user_version") == [(version + 1,)]
    assert sql(path, "SELECT name FROM seasons") == []
    assert sql(f"{path}.format-{version}", "SELECT name FROM seasons") == [("Season 1",)]


async def test_a_migration_that_fails_changes_nothing(path, monkeypatch):
    version = with_migration(monkeypatch, "DELETE FROM seasons; NONSENSE")
    with pytest.raises(StorageError):
        await Database.open(path)
    assert sql(path, "PRAGMA user_version") == [(version,)]
    assert sql(path, "SELECT name FROM seasons") == [("Season 1",)]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ("PRAGMA user_version = 99", "newer release"),
        ("PRAGMA application_id = 1", "another program"),
    ],
)
async def test_a_file_that_is_not_ours_to_change_is_refused_untouched(path, change, words):
    sql(path, change)
    before = path.read_bytes()
    with pytest.raises(StorageError, match=words):
        await Database.open(path)
    assert path.read_bytes() == before
    assert [each.name for each in path.parent.iterdir()] == ["eights.db"]


async def test_a_cancelled_transaction_is_not_committed_by_another(path):
    db, written = await Database.open(path), asyncio.Event()

    async def half_done():
        async with db.transaction() as tx:
            await servers.ensure(tx, 8, 0)
            written.set()
            await asyncio.sleep(60)

    task = asyncio.create_task(half_done())
    await written.wait()
    other = asyncio.create_task(servers.ensure(db, 9, 0))
    await asyncio.sleep(0.01)
    task.cancel()
    await other
    await db.close()
    assert sql(path, "SELECT guild_id FROM servers") == [(7,), (9,)]


async def test_a_full_disk_is_a_storage_error(path):
    db = await Database.open(path)
    await db.run("PRAGMA max_page_count = 1")
    with pytest.raises(StorageError, match="full"):
        await db.run("INSERT INTO preferences VALUES (1, zeroblob(100000))")
    await db.close()
