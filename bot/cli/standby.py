"""Running on PostgreSQL: play while holding the lock, and otherwise wait for it."""

import asyncio
import logging
import time
from collections.abc import Callable, Coroutine

from bot.cli import running
from bot.cli.running import until_interrupted
from data.db.database import StorageError
from data.db.postgres import locks, schema
from data.db.postgres.database import PostgresDatabase
from data.db.postgres.last_stored import LastStored
from data.db.postgres.url import PostgresUrl
from data.db.schema import Contents

log = logging.getLogger(__name__)

RETRY_SECONDS = 1
# Each start logs in to Discord, which resets a token after 1,000 logins in a day.
LONGEST_REST_SECONDS = 120
STEADY_SECONDS = 600
# After the database was away, a standby leaves each part this long to the process that had it.
# Only that one can tell which games lack no move.
GIVE_WAY_SECONDS = 30

Serve = Callable[[Contents, PostgresDatabase], Coroutine[None, None, None]]


def serve_or_stand_by(url: PostgresUrl, processes: int, serve: Serve) -> None:
    """Each spell has an event loop of its own, so no cache or timer outlives the lock."""
    rest, stored = 0, LastStored()
    while True:
        began = time.monotonic()
        if not running.run_loop(until_interrupted(_spell(url, processes, serve, rest, stored))):
            return
        steady = time.monotonic() - began > rest + STEADY_SECONDS
        rest = RETRY_SECONDS if steady else min(rest * 2 or RETRY_SECONDS, LONGEST_REST_SECONDS)
        log.warning("The connection to the database was lost, and the lock with it")


async def _spell(
    url: PostgresUrl, processes: int, serve: Serve, rest: float, stored: LastStored
) -> None:
    """Returns when the lock is lost."""
    await asyncio.sleep(rest)
    database = await _wait_for_lock(url, processes, stored, starting=not rest)
    log.info("Running as process %d of %d", database.part.index + 1, processes)

    async def play() -> None:
        await serve(await schema.contents(database), database)

    def without_traceback(record: logging.LogRecord) -> bool:
        """Whatever was under way fails with the lock, and the next owner catches up."""
        if record.exc_info and database.lost:
            record.msg, record.args = "Cut short: %s", (record.exc_info[1],)
            record.exc_info = record.exc_text = None
        return True

    handlers = logging.getLogger().handlers
    for handler in handlers:
        handler.addFilter(without_traceback)
    holding, serving = map(asyncio.create_task, (database.hold_lock(), play()))
    try:
        await asyncio.wait([holding, serving], return_when=asyncio.FIRST_COMPLETED)
        stored.fell_silent = database.fell_silent
        if not database.lost:
            serving.result()
    finally:
        serving.cancel()
        await asyncio.gather(serving, return_exceptions=True)
        holding.cancel()
        await database.close()
        for handler in handlers:
            handler.removeFilter(without_traceback)


async def _wait_for_lock(
    url: PostgresUrl, processes: int, stored: LastStored, *, starting: bool
) -> PostgresDatabase:
    told, not_before = "", 0.0

    def tell(error: StorageError) -> None:
        nonlocal told
        if told != str(error):
            told = str(error)
            log.info("Standing by for %s: %s", url, told)

    while True:
        try:
            if time.monotonic() >= not_before:
                return await PostgresDatabase.open(url, processes, stored)
        except locks.InUse as error:
            stored.part, starting = None, False
            tell(error)
        except StorageError as error:
            if starting:  # it answered a moment ago, so waiting would not mend this
                raise
            tell(error)
        try:
            if await locks.wait_while_all_taken(url, processes):
                not_before = 0
                continue
        except StorageError as error:
            tell(error)
            not_before = 0 if stored.part else time.monotonic() + GIVE_WAY_SECONDS
        await asyncio.sleep(RETRY_SECONDS)
