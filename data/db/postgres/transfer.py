"""Copying a league between PostgreSQL and a SQLite file, and checking the copy."""

import hashlib
import sqlite3
from collections.abc import AsyncIterator, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from graphlib import TopologicalSorter
from pathlib import Path
from tempfile import TemporaryDirectory

from data.db import backups, file_check, file_place, restored_games
from data.db import schema as file_schema
from data.db.database import Row, StorageError
from data.db.postgres import dialect, locks, schema
from data.db.postgres.session import SCHEMA, Session, connected
from data.db.postgres.url import PostgresUrl

_BATCH = 500


@dataclass(frozen=True, slots=True)
class _Table:
    name: str
    columns: tuple[str, ...]

    @property
    def select(self) -> str:
        return f"SELECT {', '.join(self.columns)} FROM {self.name}"

    @property
    def insert(self) -> str:
        marks = ", ".join("?" * len(self.columns))
        return f"INSERT INTO {self.name} ({', '.join(self.columns)}) VALUES ({marks})"


async def copy_in(path: Path, url: PostgresUrl) -> int:
    """Into a database with no league. Open games play on. Returns the number of rows."""
    async with connected(url) as session, session.connection.transaction():
        await locks.take(session)
        await schema.gather(session)
        if await schema.version(session):
            if await session.rows("SELECT 1 FROM servers LIMIT 1"):
                raise StorageError("it already holds a league")
            await session.run(f"DROP SCHEMA {SCHEMA} CASCADE")  # the bot started, but nobody played
        file_place.refuse_moved(path)
        return await _fill(session, path)


async def restore(path: Path, url: PostgresUrl, aside: str) -> bool:
    """True if there were tables, which are now in the schema `aside`."""
    async with connected(url) as session, session.connection.transaction():
        await locks.take(session)
        await schema.gather(session)
        if existed := await session.rows("SELECT 1 FROM pg_namespace WHERE nspname = ?", SCHEMA):
            await session.run(f"ALTER SCHEMA {SCHEMA} RENAME TO {aside}")
        await _fill(session, path)
        await restored_games.mark_open_games(session)
        return bool(existed)


async def back_up(url: PostgresUrl, target: Path) -> None:
    """Of one moment, even while the bot is writing. The file is the same as a backup of SQLite."""
    async with (
        connected(url) as session,
        session.connection.transaction(isolation="repeatable_read", readonly=True),
    ):
        with backups.new_file(target) as partial, closing(sqlite3.connect(partial)) as file:
            file_schema.create(file, await schema.version(session))
            for table in _tables(file):
                async for rows in _from_postgres(session, table):
                    file.executemany(table.insert, rows)
            await _compare(session, file)
            file.execute(backups.MARK_OPEN_GAMES)
            file.commit()
            file_check.check_pages(file)


async def _fill(session: Session, path: Path) -> int:
    await schema.migrate(session)
    with _in_current_format(path) as file:
        for table in _tables(file):
            for rows in _from_file(file, table):
                await session.run_each(table.insert, rows)
            if "number" in table.columns:  # new rows must be numbered after these
                await session.rows(
                    f"SELECT setval(pg_get_serial_sequence(?, 'number'), max(number))"
                    f" FROM {table.name}",
                    table.name,
                )
            await session.run(f"ANALYZE {table.name}")
        return await _compare(session, file)


@contextmanager
def _in_current_format(path: Path) -> Iterator[sqlite3.Connection]:
    """A scratch copy, so that the file itself is not migrated."""
    with TemporaryDirectory() as folder:
        scratch = Path(folder) / "eights.db"
        with file_check.reading(path) as source, closing(sqlite3.connect(scratch)) as copy:
            source.backup(copy)
        file_schema.prepare(scratch)
        with closing(sqlite3.connect(scratch)) as file:
            # The snapshot of a game that was set aside may not be UTF-8.
            file.text_factory = lambda text: dialect.value(text.decode(errors="replace"))
            yield file


def _tables(file: sqlite3.Connection) -> list[_Table]:
    """Each comes after those that it refers to."""

    def names(sql: str, *values: str) -> tuple[str, ...]:
        return tuple(name for (name,) in file.execute(sql, values))

    every = names(file_schema.TABLES)
    parents = {
        name: names('SELECT "table" FROM pragma_foreign_key_list(?)', name) for name in every
    }
    return [
        _Table(name, names("SELECT name FROM pragma_table_info(?)", name))
        for name in TopologicalSorter(parents).static_order()
    ]


def _from_file(file: sqlite3.Connection, table: _Table) -> Iterator[list[Row]]:
    cursor = file.execute(table.select)
    while rows := cursor.fetchmany(_BATCH):
        yield rows


async def _from_postgres(session: Session, table: _Table) -> AsyncIterator[list[Row]]:
    cursor = await session.connection.cursor(table.select)
    while rows := await cursor.fetch(_BATCH):
        yield list(map(tuple, rows))


async def _compare(session: Session, file: sqlite3.Connection) -> int:
    """Reads every value of both again. Returns the number of rows."""
    count = 0
    for table in _tables(file):
        difference = sum(map(_checksum, _from_file(file, table)))
        async for rows in _from_postgres(session, table):
            difference -= _checksum(rows)
            count += len(rows)
        if difference:
            raise StorageError(f"the copy of the table {table.name} differs from the original")
    return count


def _checksum(rows: list[Row]) -> int:
    """A sum, so the order of the rows does not matter."""
    return sum(int.from_bytes(hashlib.sha256(repr(row).encode()).digest()) for row in rows)
