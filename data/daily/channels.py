"""The channels that get yesterday's best, and which of them still await it."""

from data.daily.boards import SHOWN
from data.db.database import Sql
from data.model.venue import LeagueId


async def save(sql: Sql, league_id: LeagueId, channel_id: int, posted_on: int) -> None:
    await sql.run(
        "INSERT INTO daily_channels (guild_id, channel_id, posted_on) VALUES (?, ?, ?)"
        " ON CONFLICT (guild_id) DO UPDATE SET channel_id = excluded.channel_id",
        league_id,
        channel_id,
        posted_on,
    )


async def delete(sql: Sql, league_id: LeagueId) -> None:
    await sql.run("DELETE FROM daily_channels WHERE guild_id = ?", league_id)


async def lose(sql: Sql, league_id: LeagueId, channel_id: int) -> None:
    """Unless a manager has just named another."""
    query = "DELETE FROM daily_channels WHERE guild_id = ? AND channel_id = ?"
    await sql.run(query, league_id, channel_id)


async def next_due(sql: Sql, today: int, after: int) -> tuple[LeagueId, int] | None:
    """The first server past that id whose board for yesterday has someone, with its channel."""
    rows = await sql.rows(
        "SELECT c.guild_id, channel_id FROM daily_channels c JOIN servers s USING (guild_id)"
        f" WHERE c.guild_id > ?1 AND posted_on < ?2 AND {sql.part.owns('c.guild_id')}"
        " AND removed_at IS NULL"
        f" AND EXISTS (SELECT 1 FROM {SHOWN} WHERE e.guild_id = c.guild_id AND e.day = ?2 - 1)"
        " ORDER BY c.guild_id LIMIT 1",
        after,
        today,
    )
    return (LeagueId(rows[0][0]), rows[0][1]) if rows else None


async def note_posted(sql: Sql, league_id: LeagueId, today: int) -> None:
    await sql.run("UPDATE daily_channels SET posted_on = ? WHERE guild_id = ?", today, league_id)
