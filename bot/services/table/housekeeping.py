"""What happens by the calendar, and when the bot joins or leaves a server."""

import logging
from collections.abc import Awaitable, Callable, Set

from bot.services.core.context import Context
from bot.services.core.hooks import Hook
from bot.services.core.refusals import DAYS_KEPT_AFTER_REMOVAL
from bot.services.table import playing
from bot.services.table.refusals import DAYS_CHAT_KEPT
from data.core import games, servers
from data.model.venue import LeagueId

log = logging.getLogger(__name__)

ON_THE_HOUR = Hook[Callable[[], Awaitable[None]]]()  # and at start-up
TIDYING = Hook[Callable[[], Awaitable[None]]]()  # after that, once old leagues have been deleted
LONG_JOBS = Hook[Callable[[], Awaitable[None]]]()  # last, since they can take minutes
SERVER_REMOVED = Hook[Callable[[LeagueId], Awaitable[None]]]()  # before its games are closed


async def removed_from(context: Context, league_id: LeagueId) -> None:
    await servers.set_removed(context.db, league_id, context.now())
    for follow in context.hooks[SERVER_REMOVED]:
        await follow(league_id)
    for game in context.open_games.of_server(league_id):
        if not game.table.daily:  # its player has no other try, and can finish it anywhere
            await playing.close_unreachable(context, game.table.id)


async def added_to(context: Context, league_id: LeagueId) -> None:
    await servers.set_removed(context.db, league_id, None)


async def sync_servers(context: Context, league_ids: Set[LeagueId]) -> None:
    """Catches up with the comings and goings that happened while the bot was down."""
    for league_id in await servers.present(context.db) - league_ids:
        await removed_from(context, league_id)
    for league_id in (await servers.removed(context.db)).keys() & league_ids:
        await added_to(context, league_id)


async def delete_chat_if_unused(context: Context, league_id: LeagueId) -> None:
    async with context.locks.seating:  # so that no game opens there meanwhile
        if not context.open_games.of_server(league_id):
            await servers.delete(context.db, league_id)


async def hourly(context: Context) -> None:
    for follow in context.hooks[ON_THE_HOUR]:
        await follow()
    await games.delete_never_dealt(context.db)
    cutoff = context.now() - DAYS_KEPT_AFTER_REMOVAL * 24 * 3600
    for league_id, removed_at in (await servers.removed(context.db)).items():
        if removed_at <= cutoff and not context.open_games.of_server(league_id):
            await context.languages.forget_server(league_id)
            await servers.delete(context.db, league_id)
            log.info("Deleted the data of server %d, which removed the bot", league_id)
    for league_id in await servers.chats_idle_since(
        context.db, context.now() - DAYS_CHAT_KEPT * 24 * 3600
    ):
        await delete_chat_if_unused(context, league_id)
    for follow in context.hooks[TIDYING]:
        await follow()
    await context.db.empty_journal()
    for follow in context.hooks[LONG_JOBS]:
        await follow()
