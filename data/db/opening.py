"""From what EIGHTS_DATABASE names to a database. PostgreSQL's driver is loaded only if needed."""

import asyncio
from pathlib import Path

from data.db import file_place, schema
from data.db.database import Database
from data.db.postgres.url import PostgresUrl
from data.db.sqlite import SqliteDatabase

Location = Path | PostgresUrl


async def open_database(location: Location) -> Database:
    """Creates or migrates it as needed."""
    if isinstance(location, Path):
        return await SqliteDatabase.open(location)
    from data.db.postgres.database import PostgresDatabase

    return await PostgresDatabase.open(location)


def inspect(location: Location) -> schema.Contents:
    """Refuses a database that cannot be used. Writes nothing."""
    if isinstance(location, Path):
        return schema.inspect(location)
    from data.db.postgres import schema as postgres_schema

    return asyncio.run(postgres_schema.inspect(location))


def inspect_for_play(location: Location) -> schema.Contents:
    """Also refuses one that can be backed up, but not played on."""
    if isinstance(location, Path):
        file_place.refuse_lone_mount(location)
        file_place.refuse_moved(location)
    else:
        from data.db.postgres.schema import check_origin_is_told

        asyncio.run(check_origin_is_told(location))
    return inspect(location)
