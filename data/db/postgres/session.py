"""One connection to PostgreSQL, and what its errors mean."""

import os
from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from typing import TypeAlias

import asyncpg

from data.db.database import Row, StorageError, Transaction
from data.db.postgres import dialect
from data.db.postgres.url import PostgresUrl

SCHEMA = "crazy_eights"
CONNECT_SECONDS = 10

Connection: TypeAlias = "asyncpg.Connection[asyncpg.Record]"


class Session(Transaction):
    """Its statements are one transaction only if the connection has begun one."""

    def __init__(self, connection: Connection) -> None:
        super().__init__()
        self.connection = connection

    async def rows(self, sql: str, *values: object) -> list[Row]:
        found = await self.connection.fetch(dialect.query(sql), *map(dialect.value, values))
        return list(map(tuple, found))

    async def run(self, sql: str, *values: object) -> int:
        status = await self.connection.execute(dialect.query(sql), *map(dialect.value, values))
        count = status.rpartition(" ")[2]
        return int(count) if count.isdigit() else 0

    async def run_each(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        if cleaned := [tuple(map(dialect.value, row)) for row in rows]:
            await self.connection.executemany(dialect.query(sql), cleaned)


async def connect(url: PostgresUrl, **settings: str) -> Connection:
    ours = {"search_path": SCHEMA, "application_name": "crazy-eights"}
    with storage_errors():
        try:
            return await asyncpg.connect(
                url.with_password, timeout=CONNECT_SECONDS, server_settings=ours | settings
            )
        except ValueError:  # it would quote a piece of the address
            raise StorageError("its address has an option that cannot be read") from None


@asynccontextmanager
async def connected(url: PostgresUrl) -> AsyncIterator[Session]:
    """For one command's work."""
    connection = await connect(url)
    try:
        with storage_errors():
            yield Session(connection)
            await connection.close()
    finally:
        connection.terminate()


@contextmanager
def storage_errors() -> Iterator[None]:
    try:
        yield
    except asyncpg.PostgresError as error:  # its detail can quote a row, and so a hand
        raise StorageError(str(error).splitlines()[0]) from None
    except (asyncpg.InterfaceError, asyncpg.InternalClientError) as error:
        raise StorageError(str(error)) from None
    except OSError as error:
        reason = os.strerror(error.errno) if error.errno and error.errno > 1 else error.strerror
        raise StorageError(
            f"it cannot be reached ({reason or str(error) or 'no answer'})"
        ) from None
