"""Running on PostgreSQL: play while holding the lock, and otherwise wait for it."""

import asyncio
import logging
import time
from collections.abc import Callable, Coroutine
from contextlib import suppress

from bot.cli import running
from bot.cli.running import until_interrupted
from data.db.database import StorageError
from data.db.postgres import locks, schema
from data.db.postgres.database import PostgresDatabase
from data.db.postgres.url import PostgresUrl
from data.db.schema import Contents

log = logging.getLogger(__name__)

RETRY_SECONDS = 1
# Each start logs in to Discord, which resets a token after 1,000 logins in a day.
LONGEST_REST_SECONDS = 120
STEADY_SECONDS = 600

Serve = Callable[[Contents, PostgresDatabase], Coroutine[None, None, None]]


def serve_or_stand_by(url: PostgresUrl, processes: int, serve: Serve) -> None:
    """Each spell has an event loop of its own, so no cache or timer outlives the lock."""
    rest = 0
    while True:
        began = time.monotonic()
        if not running.run_loop(until_interrupted(_spell(url, processes, serve, rest))):
            return
        steady = time.monotonic() - began > rest + STEADY_SECONDS
        rest = RETRY_SECONDS if steady else min(rest * 2 or RETRY_SECONDS, LONGEST_REST_SECONDS)
        log.warning("The connection to the database was lost, and the lock with it")


async def _spell(url: PostgresUrl, processes: int, serve: Serve, rest: float) -> None:
    """Returns when the lock is lost."""
    await asyncio.sleep(rest)
    database = await _wait_for_lock(url, processes)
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
        if not database.lost:
            serving.result()
    finally:
        serving.cancel()
        await asyncio.gather(serving, return_exceptions=True)
        holding.cancel()
        await database.close()
        for handler in handlers:
            handler.removeFilter(without_traceback)


async def _wait_for_lock(url: PostgresUrl, processes: int) -> PostgresDatabase:
    told = ""
    while True:
        try:
            return await PostgresDatabase.open(url, processes)
        except StorageError as error:
            if told != str(error):
                told = str(error)
                log.info("Standing by for %s: %s", url, told)
        with suppress(StorageError):  # the next try says why
            if await locks.wait_while_all_taken(url, processes):
                continue
        await asyncio.sleep(RETRY_SECONDS)
