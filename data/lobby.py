"""The channels to which a server has limited its games."""

from collections.abc import Iterable

from data.db.database import Sql, Transaction


async def of_server(sql: Sql, guild_id: int) -> list[int]:
    rows = await sql.rows(
        "SELECT channel_id FROM game_channels WHERE guild_id = ? ORDER BY channel_id", guild_id
    )
    return [channel_id for (channel_id,) in rows]


async def save(tx: Transaction, guild_id: int, channel_ids: Iterable[int]) -> None:
    await tx.run("DELETE FROM game_channels WHERE guild_id = ?", guild_id)
    await tx.run_each(
        "INSERT INTO game_channels (guild_id, channel_id) VALUES (?, ?)",
        [(guild_id, channel_id) for channel_id in channel_ids],
    )
