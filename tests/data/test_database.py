import asyncio
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from data.core import servers
from data.db import schema
from data.db.database import StorageError
from data.db.opening import open_database


def sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()


@pytest.fixture
async def path(tmp_path):
    path = tmp_path / "new folder" / "eights.db"
    db = await open_database(path)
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
    assert sql(path, "SELECT number FROM seasons") == []
    assert sql(f"{path}.format-{version}", "SELECT number FROM seasons") == [(1,)]


async def test_a_migration_that_fails_changes_nothing(path, monkeypatch):
    version = with_migration(monkeypatch, "DELETE FROM seasons; NONSENSE")
    with pytest.raises(StorageError):
        await open_database(path)
    assert sql(path, "PRAGMA user_version") == [(version,)]
    assert sql(path, "SELECT number FROM seasons") == [(1,)]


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
        await open_database(path)
    assert path.read_bytes() == before
    assert [each.name for each in path.parent.iterdir()] == ["eights.db"]


@pytest.mark.both_databases
async def test_a_cancelled_transaction_is_not_committed_by_another(location):
    db, written = await open_database(location), asyncio.Event()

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
    assert await servers.present(db) == {9}
    await db.close()


async def test_a_full_disk_is_a_storage_error(path):
    db = await open_database(path)
    await db.run("PRAGMA max_page_count = 1")
    with pytest.raises(StorageError, match="full"):
        await db.run("INSERT INTO preferences VALUES (1, zeroblob(100000))")
    await db.close()


async def test_after_a_stop_the_file_alone_holds_everything(path, tmp_path):
    db = await open_database(path)
    with closing(sqlite3.connect(path)) as lingering:
        lingering.execute("SELECT * FROM servers").fetchall()
        await servers.ensure(db, 8, 0)
        await db.close()
        assert Path(f"{path}-wal").stat().st_size == 0
        shutil.copy(path, tmp_path / "copy.db")
    assert sql(tmp_path / "copy.db", "SELECT guild_id FROM servers ORDER BY 1") == [(7,), (8,)]
