"""`crazy-eights run`."""

import asyncio
import gc
import logging
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from bot.cli import running
from bot.cli.database_file import require_owner, sole_user_of, using_database
from bot.cli.running import set_up_logging, until_interrupted, without_traceback
from bot.client import EightsBot
from bot.gateway import connecting, logins
from bot.gateway.invite import invite_url
from bot.settings import Settings, SetupProblem, load_settings
from data.db import opening, schema
from data.db.database import Database

log = logging.getLogger(__name__)


def run() -> None:
    """Start the bot."""
    with without_traceback():
        settings = load_settings()
        path = settings.eights_database
        set_up_logging(settings.eights_log_level)
        with using_database(path), sole_user_of(path):
            contents = opening.inspect_for_play(path)
            calm_the_collector()
            if isinstance(path, Path):
                running.run_loop(until_interrupted(_serve(settings, contents)))
            else:
                from bot.cli.standby import serve_or_stand_by

                asyncio.run(_check(settings, contents))  # now, and not only when it takes over
                serve_or_stand_by(path, settings.eights_processes, partial(_serve, settings))
    log.info("Stopped")


def calm_the_collector() -> None:
    """Calls in flight outlast the default threshold, and set off sweeps that hold up tables."""
    gc.freeze()
    gc.set_threshold(20_000)


async def _serve(
    settings: Settings, contents: schema.Contents, database: Database | None = None
) -> None:
    bot = EightsBot(settings, database)
    connecting.redirect(bot, settings)
    with _serving_metrics(bot):
        async with bot:
            await _connect(bot, contents)


def _serving_metrics(bot: EightsBot) -> ExitStack:
    host, port = bot.settings.eights_metrics_host, bot.settings.eights_metrics_port
    stack = ExitStack()
    try:
        if port:
            stack.enter_context(bot.metrics.served(str(host), port))
    except OSError as error:
        raise SetupProblem(
            f"Metrics cannot listen on {host}, port {port}: {error.strerror}. "
            "Choose another EIGHTS_METRICS_PORT or EIGHTS_METRICS_HOST."
        ) from None
    return stack


async def _check(settings: Settings, contents: schema.Contents) -> int:
    """Returns the application's id."""
    async with connecting.logged_in(settings) as (client, application):
        require_owner(settings.eights_database, contents, application.id)
        await connecting.greet_gateway(client)
    return application.id


async def _connect(bot: EightsBot, contents: schema.Contents) -> None:
    """The bot's own login opens and migrates the database, so the checks come before it."""
    settings = bot.settings
    application_id = await _check(settings, contents)
    with connecting.explained():
        await bot.login(settings.token())
        log.info("Database: %s", settings.eights_database)
        log.info("Invite the bot to a server: %s", invite_url(application_id))
        await logins.heed_limit(bot)
        await bot.connect()
