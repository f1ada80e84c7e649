"""What happens by the calendar, and when the bot joins or leaves a server."""

import logging
from collections.abc import Set

from bot.services import league, leaving, limits
from bot.services.room import Room
from data import games, ratings, servers

log = logging.getLogger(__name__)


async def removed_from(room: Room, guild_id: int) -> None:
    await servers.set_removed(room.db, guild_id, room.now())
    for game in room.of_server(guild_id):
        await leaving.close_unreachable(room, game.table.id)


async def added_to(room: Room, guild_id: int) -> None:
    await servers.set_removed(room.db, guild_id, None)


async def roll_call(room: Room, guild_ids: Set[int]) -> None:
    """Catches up with the comings and goings that happened while the bot was down."""
    for guild_id in await servers.present(room.db) - guild_ids:
        await removed_from(room, guild_id)
    for guild_id in (await servers.removed(room.db)).keys() & guild_ids:
        await added_to(room, guild_id)


async def tidy(room: Room) -> None:
    await games.delete_never_dealt(room.db)
    cutoff = room.now() - limits.DAYS_KEPT_AFTER_REMOVAL * 24 * 3600
    for guild_id, removed_at in (await servers.removed(room.db)).items():
        if removed_at <= cutoff and not room.of_server(guild_id):
            await servers.delete(room.db, guild_id)
            log.info("Deleted the data of server %d, which removed the bot", guild_id)
    await room.db.empty_journal()
    for guild_id in await ratings.stale_servers(room.db):
        await league.recompute_ratings(room, guild_id)
