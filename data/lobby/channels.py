"""The channels to which a server has limited its games."""

from collections.abc import Iterable

from data.db.database import Sql, Transaction
from data.model.venue import LeagueId


async def of_server(sql: Sql, league_id: LeagueId) -> list[int]:
    rows = await sql.rows(
        "SELECT channel_id FROM game_channels WHERE guild_id = ? ORDER BY channel_id", league_id
    )
    return [channel_id for (channel_id,) in rows]


async def save(tx: Transaction, league_id: LeagueId, channel_ids: Iterable[int]) -> None:
    await tx.run("DELETE FROM game_channels WHERE guild_id = ?", league_id)
    await tx.run_each(
        "INSERT INTO game_channels (guild_id, channel_id) VALUES (?, ?)",
        [(league_id, channel_id) for channel_id in channel_ids],
    )
