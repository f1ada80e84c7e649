"""`crazy-eights run`."""

import asyncio
import gc
import logging
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from bot import reach
from bot.client import EightsBot, invite_url
from bot.commands.failing import using_database, without_traceback
from bot.logs import set_up_logging
from bot.settings import Settings, Trouble, load_settings
from data import schema

log = logging.getLogger(__name__)


def run() -> None:
    """Start the bot."""
    with without_traceback():
        settings = load_settings()
        token, path = settings.token(), settings.eights_database
        set_up_logging(settings.eights_log_level)
        with using_database(path), sole_user_of(path):
            schema.prepare(path)
            calm_the_collector()
            asyncio.run(_serve(settings, token))


def calm_the_collector() -> None:
    """Calls in flight outlast the default threshold, and set off sweeps that hold up tables."""
    gc.freeze()
    gc.set_threshold(20_000)


@contextmanager
def sole_user_of(database: Path) -> Iterator[None]:
    """The system drops the lock with the process, so a crash leaves nothing to clean up."""
    database.parent.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(f"{database}.lock").acquire(blocking=False)
    except Timeout:
        raise Trouble(
            f"Another copy of the bot is running on {database}. Stop it first: "
            "two would both answer every click."
        ) from None
    with lock:
        yield


async def _serve(settings: Settings, token: str) -> None:
    bot = EightsBot(settings)
    reach.redirect(bot.http, settings)
    if port := settings.eights_metrics_port:
        try:
            bot.metrics.serve(port)
        except OSError as error:
            raise Trouble(
                f"Metrics cannot listen on port {port}: {error.strerror}. "
                "Choose another EIGHTS_METRICS_PORT."
            ) from None
    try:
        await until_interrupted(asyncio.create_task(_connect(bot, token)))
    finally:
        await bot.close()
    log.info("Stopped")


async def until_interrupted(work: asyncio.Task[None]) -> None:
    """Ctrl-C and SIGTERM cancel the work. Unlike the loop's own handlers, these run on Windows."""
    loop = asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(work.cancel))
    await asyncio.wait([work])
    if not work.cancelled():
        work.result()


async def _connect(bot: EightsBot, token: str) -> None:
    with reach.explained():
        async with asyncio.timeout(3 * reach.PATIENCE_SECONDS):
            await bot.login(token)
        await reach.greet_gateway(bot.http)
        assert bot.application_id is not None
        log.info("Database: %s", bot.settings.eights_database)
        log.info("Invite the bot to a server: %s", invite_url(bot.application_id))
        await bot.connect()
