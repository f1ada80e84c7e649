"""The connections to the SQLite file, and transactions on them."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from pathlib import Path
from typing import Self

import aiosqlite

from data.db import file_check, schema
from data.db.database import BUSY_SECONDS, DamagedDatabase, Database, Row, StorageError, Transaction


class _Transaction(Transaction):
    def __init__(self, connection: aiosqlite.Connection) -> None:
        super().__init__()
        self._connection = connection

    async def rows(self, sql: str, *values: object) -> list[Row]:
        return list(map(tuple, await self._connection.execute_fetchall(sql, values)))

    async def run(self, sql: str, *values: object) -> int:
        return (await self._connection.execute(sql, values)).rowcount

    async def run_each(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        await self._connection.executemany(sql, rows)


class SqliteDatabase(Database):
    """Several writers would meet a corruption race in the WAL of SQLite before 3.51.3."""

    def __init__(self, writer: aiosqlite.Connection, reader: aiosqlite.Connection) -> None:
        self._writer = writer
        self._reader = reader
        # Coroutines that share a connection would otherwise commit each other's work.
        self._writing = asyncio.Lock()

    @classmethod
    async def open(cls, path: Path) -> Self:
        """Creates or migrates the file as needed."""
        async with AsyncExitStack() as on_failure:
            with storage_errors():
                schema.prepare(path)
                writer = await on_failure.enter_async_context(_connect(path))
                await writer.executescript(
                    "PRAGMA foreign_keys = ON;"
                    "PRAGMA synchronous = FULL;"  # a move that was shown survives a power cut
                    "PRAGMA secure_delete = ON;"  # forgotten means gone from the file
                )
                reader = await on_failure.enter_async_context(_connect(path))
                await reader.executescript("PRAGMA query_only = ON;")
            on_failure.pop_all()
        return cls(writer, reader)

    async def close(self) -> None:
        await self._reader.close()
        # SQLite does this only if nothing else is open, be it a cursor not yet collected. A log
        # left behind would be missing from a copy of the file, and laid over one that is put back.
        with suppress(StorageError):
            await self.empty_journal()
        async with self._writing:
            await self._writer.close()

    async def rows(self, sql: str, *values: object) -> list[Row]:
        with storage_errors():
            return await _Transaction(self._reader).rows(sql, *values)

    async def run(self, sql: str, *values: object) -> int:
        """One statement is a transaction by itself, and costs one trip to the writer's thread."""
        async with self._writing:
            with storage_errors():
                return await _Transaction(self._writer).run(sql, *values)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        tx = _Transaction(self._writer)
        async with self._writing:
            with storage_errors():
                try:
                    await self._writer.execute("BEGIN IMMEDIATE")
                    yield tx
                    await self._writer.commit()
                except BaseException:  # a cancelled statement still runs
                    await self._writer.rollback()
                    raise
        for follow_up in tx.after_commit:
            follow_up()

    async def empty_journal(self) -> None:
        """Drops the old pages in the write-ahead log, unless a reader such as a backup holds it."""
        async with self._writing:
            with storage_errors():
                await self._writer.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")


def _connect(path: Path) -> aiosqlite.Connection:
    return aiosqlite.connect(path, timeout=BUSY_SECONDS, isolation_level=None)


@contextmanager
def storage_errors() -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError, file_check.WrongFile) as error:
        if isinstance(error, file_check.Damaged) or file_check.is_corruption(error):
            raise DamagedDatabase(str(error)) from error
        raise StorageError(str(error)) from error
