"""The leagues of chats. Discord tells of no chat's end, so they go once nobody needs them."""

from data.database import Sql


async def note_game(sql: Sql, guild_id: int, now: float) -> None:
    await sql.run("UPDATE servers SET last_game_at = ? WHERE guild_id = ?", now, guild_id)


async def idle_since(sql: Sql, cutoff: float) -> list[int]:
    rows = await sql.rows(
        "SELECT guild_id FROM servers"
        f" WHERE guild_id < 0 AND last_game_at <= ? AND {sql.part.owns()}",
        cutoff,
    )
    return [guild_id for (guild_id,) in rows]


async def naming_nobody_but(sql: Sql, user_id: int) -> list[int]:
    """Those with closed games of this person's, and of nobody else who is still known."""
    rows = await sql.rows(
        "SELECT DISTINCT own.guild_id FROM named_in_game n JOIN games own ON own.id = n.game_id"
        f" WHERE n.user_id = ? AND own.guild_id < 0 AND {sql.part.owns('own.guild_id')}"
        " AND NOT EXISTS"
        " (SELECT 1 FROM games g JOIN named_in_game other ON other.game_id = g.id"
        " WHERE g.guild_id = own.guild_id AND other.user_id > 0 AND other.user_id != n.user_id)",
        user_id,
    )
    return [guild_id for (guild_id,) in rows]
