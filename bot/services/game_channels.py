"""The channels where games may start. With none named, they may start anywhere."""

from collections.abc import Callable

from bot.services import limits
from bot.services.context import Context
from bot.services.refusals import Problem, Refused
from data import game_channels, servers
from data.database import Sql

Exists = Callable[[int], bool]


async def named(sql: Sql, guild_id: int, exists: Exists) -> list[int]:
    """Deleted channels are left out, or deleting the last one would stop every game."""
    return list(filter(exists, await game_channels.of_server(sql, guild_id)))


async def change(
    context: Context, guild_id: int, exists: Exists, add: int | None, remove: int | None
) -> list[int]:
    async with context.db.transaction() as tx:
        await servers.ensure(tx, guild_id, context.now())
        channel_ids = await named(tx, guild_id, exists)
        if remove:
            if remove not in channel_ids:
                raise Refused(Problem.NOT_A_GAME_CHANNEL)
            channel_ids.remove(remove)
        if add and add not in channel_ids:
            if len(channel_ids) >= limits.GAME_CHANNELS:
                raise Refused(Problem.TOO_MANY_GAME_CHANNELS)
            channel_ids.append(add)
        await game_channels.save(tx, guild_id, channel_ids)
    return channel_ids
