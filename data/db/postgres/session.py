"""One connection to PostgreSQL, and what its errors mean."""

import asyncio
import os
import ssl
from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from typing import TypeAlias

import asyncpg

from data.db.database import Row, StorageError, Transaction
from data.db.postgres import dialect
from data.db.postgres.url import PostgresUrl

SCHEMA = "crazy_eights"
_BAD_OPTION = "its address has an option that cannot be read"
# Behind a proxy that drops settings, release 2.0.0 made its tables in `public`. They are
# kept in view until `gather` moves them.
_SETTINGS = (
    "SELECT set_config(name, value, false)"
    " FROM unnest(CAST($1 AS text[]), CAST($2 AS text[])) AS given (name, value)"
    f" UNION ALL SELECT set_config('search_path', '{SCHEMA}', false)"
    f" WHERE to_regclass('copied_games') IS NULL OR to_regclass('{SCHEMA}.format') IS NOT NULL"
)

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
    """The settings follow the connection, since a proxy may drop those that come with it."""
    connection = await _first_to_answer(url)
    try:
        with storage_errors():
            async with asyncio.timeout(url.connect_seconds):
                await connection.execute(_SETTINGS, list(settings), list(settings.values()))
    except BaseException:
        connection.terminate()
        raise
    return connection


async def _first_to_answer(url: PostgresUrl) -> Connection:
    failures = []
    for host, address in url.by_host.items():
        try:
            with storage_errors(), _connection_errors():
                return await asyncpg.connect(
                    address,
                    timeout=url.connect_seconds,
                    ssl=url.trusts_system or None,  # True checks the certificate and its name
                    server_settings={"application_name": "crazy-eights"},
                )
        except StorageError as error:
            failures.append(f"at {host}, {error}" if len(url.by_host) > 1 else str(error))
    raise StorageError("; ".join(failures))


@contextmanager
def _connection_errors() -> Iterator[None]:
    roots = "Set sslrootcert to your provider's certificate file, or to system for a public one"
    try:
        yield
    except asyncpg.TargetServerAttributeNotMatched:
        raise StorageError("it is read-only") from None
    except asyncpg.UndefinedObjectError as error:
        raise StorageError(f"{error}, so take that option out of its address") from None
    except ssl.SSLCertVerificationError as error:
        reason = error.verify_message.rstrip(".")
        raise StorageError(f"its certificate is not trusted ({reason}). {roots}") from None
    except ssl.SSLError as error:
        raise StorageError(f"TLS failed ({error.reason}), so check its ssl options") from None
    except asyncpg.ClientConfigurationError as error:
        if "root certificate" in str(error):
            raise StorageError(f"sslmode asks to check its certificate. {roots}") from None
        raise StorageError(f"{_BAD_OPTION} ({str(error).splitlines()[0]})") from None
    except ValueError:  # it would quote a piece of the address
        raise StorageError(_BAD_OPTION) from None
    except PermissionError as error:
        if not error.filename:
            raise
        raise StorageError(
            f"the driver may not look for {error.filename}. Set HOME to a folder of this user's"
        ) from None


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
