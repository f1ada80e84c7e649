"""What each person has lately posted in a channel."""

from data.db.database import Sql


async def add(sql: Sql, user_id: int, subject: str, now: float) -> bool:
    """False if it is there already."""
    added = await sql.run(
        "INSERT INTO shares (user_id, subject, shared_at) VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
        user_id,
        subject,
        now,
    )
    return bool(added)


async def remove(sql: Sql, user_id: int, subject: str) -> None:
    await sql.run("DELETE FROM shares WHERE user_id = ? AND subject = ?", user_id, subject)


async def delete_before(sql: Sql, cutoff: float) -> None:
    await sql.run("DELETE FROM shares WHERE shared_at <= ?", cutoff)


async def forget(sql: Sql, user_id: int) -> None:
    await sql.run("DELETE FROM shares WHERE user_id = ?", user_id)
