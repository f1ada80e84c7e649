"""The bot's connections to PostgreSQL.

The one that writes holds the lock, and is never opened again. So a process that has lost its lock
cannot write, and never plays on from a cache that may have missed a commit.
"""

import asyncio
import math
import time
from collections.abc import AsyncIterator, Callable
from contextlib import ExitStack, asynccontextmanager, suppress
from typing import Self

from data.db.database import BUSY_SECONDS, Database, Part, Row, StorageError, Transaction
from data.db.postgres import locks, schema
from data.db.postgres.last_stored import LastStored
from data.db.postgres.session import Connection, Session, connect, storage_errors
from data.db.postgres.url import PostgresUrl

SILENCE_SECONDS = 10  # after which either end gives the other up
PING_SECONDS = 2


class _Line:
    """A connection runs one statement at a time."""

    def __init__(self, connection: Connection) -> None:
        self.connection, self.session = connection, Session(connection)
        self.lock = asyncio.Lock()

    async def rows(self, sql: str, *values: object) -> list[Row]:
        async with self.lock:
            with storage_errors():
                return await self.session.rows(sql, *values)

    async def ping(self) -> None:
        await self.rows(f"SET idle_session_timeout = '{SILENCE_SECONDS}s'")


class PostgresDatabase(Database):
    """A third connection carries messages between processes, so that none waits for a commit."""

    def __init__(self, part: Part, *connections: Connection) -> None:
        self.part = part
        self._lines = self._writer, self._reader, self._messages = list(map(_Line, connections))
        self._held_until = math.inf
        self._closed = asyncio.Event()
        for connection in connections:
            connection.add_termination_listener(lambda _: self._closed.set())

    @classmethod
    async def open(
        cls, url: PostgresUrl, processes: int = 1, stored: LastStored | None = None
    ) -> Self:
        """Takes a part or raises InUse, and creates or migrates the tables as needed."""
        stored = stored or LastStored()
        with ExitStack() as on_failure, storage_errors():

            async def opened(**settings: str) -> Connection:
                connection = await connect(url, **settings)
                on_failure.callback(connection.terminate)
                return connection

            silence = f"{SILENCE_SECONDS}s"
            writer = await opened(idle_in_transaction_session_timeout=silence)
            session = Session(writer)
            async with writer.transaction():
                part = session.part = await locks.take(session, processes, stored.part)
                if not await schema.is_current(session):
                    if await locks.held(session) != {part}:
                        raise locks.InUse("it needs a migration, so the older processes must stop")
                    await schema.migrate(session)
                await schema.notice_restore(session)
                await stored.correct_marks(session)
            if await session.rows("SHOW synchronous_commit") == [("off",)]:
                await session.run("SET synchronous_commit = on")  # or a crash loses answered moves
            await session.run(f"SET lock_timeout = '{BUSY_SECONDS}s'")
            # A longer statement would keep the pings back, and cost the lock.
            await session.run(f"SET statement_timeout = '{SILENCE_SECONDS / 2}s'")
            reader = await opened(default_transaction_read_only="on", jit="off")
            messages = await opened(synchronous_commit="off")
            await stored.begin(session)
            on_failure.pop_all()
        database = cls(part, writer, reader, messages)
        database.on_stored = stored.note
        return database

    @property
    def lost(self) -> bool:
        """True as soon as a frozen process thaws, before it has heard from PostgreSQL."""
        closed = any(line.connection.is_closed() for line in self._lines)
        return closed or self.fell_silent

    @property
    def fell_silent(self) -> bool:
        """For so long that PostgreSQL may have given the lock to another process."""
        return time.monotonic() > self._held_until

    async def hold_lock(self) -> None:
        """Returns once it is lost. PostgreSQL takes it from a process that stops pinging."""
        with suppress(StorageError, TimeoutError):
            while not self.lost:
                asked_at = time.monotonic()
                async with asyncio.timeout(SILENCE_SECONDS):
                    await self._writer.ping()
                    self._held_until = asked_at + SILENCE_SECONDS
                    await self._messages.ping()
                    if not self._reader.lock.locked():
                        await self._reader.ping()
                with suppress(TimeoutError):
                    async with asyncio.timeout(PING_SECONDS):
                        await self._closed.wait()
        self._terminate()

    async def close(self) -> None:
        try:
            with suppress(StorageError), storage_errors():
                async with asyncio.timeout(SILENCE_SECONDS), self._writer.lock:
                    for line in self._lines:
                        await line.connection.close()
        finally:
            self._terminate()

    def _terminate(self) -> None:
        for line in self._lines:
            line.connection.terminate()

    async def rows(self, sql: str, *values: object) -> list[Row]:
        return await self._reader.rows(sql, *values)

    async def run(self, sql: str, *values: object) -> int:
        async with self._writer.lock:
            with storage_errors():
                return await self._writer.session.run(sql, *values)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        tx = Session(self._writer.connection)
        tx.part = self.part
        async with self._writer.lock:
            with storage_errors():
                try:
                    await tx.run("BEGIN")
                    yield tx
                    await tx.run("COMMIT")
                except BaseException:  # a cancelled statement may still have run
                    if not tx.connection.is_closed():
                        await tx.run("ROLLBACK")
                    raise
        for follow_up in tx.after_commit:
            follow_up()

    async def empty_journal(self) -> None:
        """PostgreSQL's own vacuum clears deleted rows away."""

    async def listen(self, receive: Callable[[str], None]) -> None:
        async with self._messages.lock:
            with storage_errors():
                for to in (self.part.index, None):
                    await self._messages.connection.add_listener(
                        _channel(to), lambda _c, _p, _n, text: receive(str(text))
                    )

    async def notify(self, to: int | None, text: str) -> None:
        """Up to 8,000 bytes, to the process that has that part now. None: to every process."""
        await self._messages.rows("SELECT pg_notify(?, ?)", _channel(to), text)


def _channel(part: int | None) -> str:
    return f"crazy_eights_{'all' if part is None else part}"
