"""The locks that say which process owns which part. PostgreSQL drops each with its session."""

import asyncio

from data.db.database import Part, Sql, StorageError
from data.db.postgres.session import Session, connect, connected, storage_errors
from data.db.postgres.url import CONNECT_SECONDS, PostgresUrl

LOOK_SECONDS = 0.1  # a standby's wait between looks, in which clicks would be lost

# An advisory lock has two keys. A part's are `_PARTS` plus the number of parts, and its index.
_CHOOSING, _LOGIN, _PARTS = 0x38380000, 0x38380001, 0x38381000


class InUse(StorageError):
    """Other processes hold what this one needs."""


async def held(sql: Sql) -> set[Part]:
    rows = await sql.rows(
        "SELECT CAST(objid AS BIGINT), CAST(classid AS BIGINT) - ?1 FROM pg_locks"
        " WHERE locktype = 'advisory' AND CAST(classid AS BIGINT) BETWEEN ?1 AND ?1 + 4095"
        " AND database = (SELECT oid FROM pg_database WHERE datname = current_database())",
        _PARTS,
    )
    return {Part(*row) for row in rows}


async def take(tx: Sql, processes: int = 1, own: Part | None = None) -> Part:
    """Its own again, or the first that is free. Nobody else chooses until the transaction ends."""
    await tx.rows("SELECT pg_advisory_xact_lock(?, 0)", _CHOOSING)
    taken = await held(tx)
    for other in taken:
        if other.count != processes:
            raise InUse(
                f"another copy of the bot is running on it, with EIGHTS_PROCESSES={other.count}"
            )
    for part in (own, *(Part(index, processes) for index in range(processes))):
        if part and part not in taken:
            await tx.rows("SELECT pg_advisory_lock(?, ?)", _PARTS + processes, part.index)
            return part
    raise InUse("another copy of the bot is running on it" + " for each part" * (processes > 1))


async def wait_while_all_taken(url: PostgresUrl, processes: int) -> bool:
    """False if there was nothing to wait for."""
    waited = False
    async with connected(url) as session:
        while True:
            async with asyncio.timeout(CONNECT_SECONDS):
                if len(await held(session)) != processes:
                    return waited
            waited = True
            await asyncio.sleep(LOOK_SECONDS)


async def login_turn(url: PostgresUrl, bucket: int, seconds: float) -> None:
    """Returns as the turn begins. Turns come in the order of asking, and last that long.

    Each has a connection of its own, which PostgreSQL ends if its process freezes.
    """
    connection = await connect(url, idle_session_timeout=f"{seconds * 2}s")
    try:
        with storage_errors():
            await Session(connection).rows("SELECT pg_advisory_lock(?, ?)", _LOGIN, bucket)
    except BaseException:
        connection.terminate()
        raise
    asyncio.get_running_loop().call_later(seconds, connection.terminate)
