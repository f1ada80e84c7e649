"""Each player's DM channel, so that it is opened only once."""

from data.database import Sql


async def find(sql: Sql, user_id: int) -> int | None:
    rows = await sql.rows("SELECT channel_id FROM dm_channels WHERE user_id = ?", user_id)
    return int(rows[0][0]) if rows else None


async def save(sql: Sql, user_id: int, channel_id: int) -> None:
    await sql.run(
        "INSERT INTO dm_channels (user_id, channel_id) VALUES (?, ?)"
        " ON CONFLICT (user_id) DO UPDATE SET channel_id = excluded.channel_id",
        user_id,
        channel_id,
    )
