"""The stretches of time in which the bot could be played."""

from data.db.database import Sql


async def load(sql: Sql) -> dict[float, float]:
    """The end of each stretch by its start, oldest first."""
    return dict(
        await sql.rows(
            "SELECT began_at, ended_at FROM uptime WHERE part = ? ORDER BY began_at", sql.part.index
        )
    )


async def save(sql: Sql, began_at: float, ended_at: float) -> None:
    await sql.run(
        "INSERT INTO uptime (part, began_at, ended_at) VALUES (?, ?, ?)"
        " ON CONFLICT (part, began_at) DO UPDATE SET ended_at = excluded.ended_at",
        sql.part.index,
        began_at,
        ended_at,
    )


async def keep_between(sql: Sql, earliest: float, latest: float) -> None:
    await sql.run(
        "DELETE FROM uptime WHERE part = ? AND (ended_at < ? OR began_at > ?)",
        sql.part.index,
        earliest,
        latest,
    )
