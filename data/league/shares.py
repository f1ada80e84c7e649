"""What each person has lately posted in a channel."""

from data.db.database import Sql


async def of_person(sql: Sql, user_id: int, since: float) -> dict[str, float]:
    """When they shared each subject."""
    rows = await sql.rows(
        "SELECT subject, shared_at FROM shares WHERE user_id = ? AND shared_at > ?", user_id, since
    )
    return dict(rows)


async def add(sql: Sql, user_id: int, subject: str, now: float) -> None:
    await sql.run(
        "INSERT INTO shares (user_id, subject, shared_at) VALUES (?, ?, ?)"
        " ON CONFLICT (user_id, subject) DO UPDATE SET shared_at = excluded.shared_at",
        user_id,
        subject,
        now,
    )


async def remove(sql: Sql, user_id: int, subject: str) -> None:
    await sql.run("DELETE FROM shares WHERE user_id = ? AND subject = ?", user_id, subject)


async def delete_before(sql: Sql, cutoff: float) -> None:
    await sql.run("DELETE FROM shares WHERE shared_at <= ?", cutoff)


async def forget(sql: Sql, user_id: int) -> None:
    await sql.run("DELETE FROM shares WHERE user_id = ?", user_id)
