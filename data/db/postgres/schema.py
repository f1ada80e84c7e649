"""The tables as a whole: creating, inspecting and migrating them."""

import sqlite3
from contextlib import closing

from data.db import restored_games, schema
from data.db.database import Part, Sql, StorageError
from data.db.postgres import dialect, locks
from data.db.postgres.session import SCHEMA, Session, connected, storage_errors
from data.db.postgres.url import PostgresUrl
from data.db.schema import Contents

# Restoring a dump makes new tables. Recovering to an earlier time, or promoting a replica that may
# be behind, starts a new timeline, which is how the name of a log file begins.
_SYSTEM = "(SELECT system_identifier FROM pg_control_system())"
_TIMELINE = "left(pg_walfile_name(pg_current_wal_lsn()), 8)"
_ORIGIN = f"concat_ws(' ', {_SYSTEM}, CAST(CAST('games' AS regclass) AS oid), {_TIMELINE})"


async def version(session: Sql) -> int:
    """0: there are no tables yet."""
    if await session.rows("SELECT to_regclass('format')") == [(None,)]:
        return 0
    [(found,)] = await session.rows("SELECT version FROM format")
    if found > (latest := len(schema.migrations())):
        raise StorageError(
            f"a newer release wrote it (format {found}; this one reads up to {latest}), "
            "so upgrade the bot"
        )
    return int(found)


async def is_current(session: Session) -> bool:
    return await version(session) == len(schema.migrations())


async def inspect(url: PostgresUrl) -> Contents:
    """Refuses a database that the bot could not use. Writes nothing."""
    async with connected(url) as session:
        [(release, encoding, may_create)] = await session.rows(
            "SELECT CAST(current_setting('server_version_num') AS integer),"
            " current_setting('server_encoding'),"
            " has_database_privilege(current_database(), 'CREATE')"
        )
        for wrong, cause in (
            (release < 140000, "it needs PostgreSQL 14 or later"),
            (encoding != "UTF8", f"its encoding is {encoding}, and must be UTF8"),
            (not may_create, "this user may not create tables in it"),
        ):
            if wrong:
                raise StorageError(cause)
        return await contents(session)


async def check_origin_is_told(url: PostgresUrl) -> None:
    async with connected(url) as session:
        try:
            with storage_errors():
                await session.rows(f"SELECT {_SYSTEM}, {_TIMELINE}")
        except StorageError as error:
            raise StorageError(
                "the bot notices a restore by pg_current_wal_lsn(), pg_walfile_name() and "
                f"pg_control_system(), and one was refused ({error}). Grant this user EXECUTE on "
                "them. On Aurora, wal_level must be logical"
            ) from None


async def parts_running(url: PostgresUrl) -> set[Part]:
    async with connected(url) as session:
        return await locks.held(session)


async def contents(sql: Sql) -> Contents:
    if not (found := await version(sql)):
        return Contents()
    owners = await sql.rows("SELECT application_id FROM synced_commands")
    guild_ids = frozenset(each for (each,) in await sql.rows(schema.SERVERS_PRESENT))
    return Contents(found, frozenset(each for (each,) in owners), guild_ids)


async def gather(session: Session) -> None:
    """Moves the tables that release 2.0.0 made outside the bot's schema into it."""
    if await session.rows("SHOW search_path") == [(SCHEMA,)]:
        return
    with closing(sqlite3.connect(":memory:")) as model:
        schema.create(model, await version(session))
        tables = model.execute(schema.TABLES).fetchall()
    await session.run(f"CREATE SCHEMA IF NOT EXISTS {SCHEMA}")
    for (name,) in [*tables, ("format",)]:
        await session.run(f"ALTER TABLE {name} SET SCHEMA {SCHEMA}")
    await session.run(f"SET search_path = {SCHEMA}")


async def migrate(session: Session) -> None:
    """Runs in a transaction, while no other process uses the tables."""
    await gather(session)
    scripts = schema.migrations()
    if not (found := await version(session)):
        await session.run(f"CREATE SCHEMA {SCHEMA}")
    for script in scripts[found:]:
        if statements := dialect.migration(script, has_rows=bool(found)).strip():
            await session.connection.execute(statements)
    if not found:
        await session.run("CREATE TABLE format (version BIGINT NOT NULL, origin TEXT NOT NULL)")
        await session.run(f"INSERT INTO format VALUES (0, {_ORIGIN})")
    await session.run("UPDATE format SET version = ?", len(scripts))


async def notice_restore(session: Session) -> None:
    """Marks the open games if PostgreSQL's own tools have put these tables back."""
    if await session.run(f"UPDATE format SET origin = {_ORIGIN} WHERE origin <> {_ORIGIN}"):
        await restored_games.mark_open_games(session)
