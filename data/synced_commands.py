"""A fingerprint of the slash commands as Discord last received them."""

from data.database import Sql


async def fingerprint(sql: Sql, application_id: int) -> str | None:
    rows = await sql.rows(
        "SELECT fingerprint FROM synced_commands WHERE application_id = ?", application_id
    )
    return rows[0][0] if rows else None


async def remember(sql: Sql, application_id: int, fingerprint: str) -> None:
    await sql.run(
        "INSERT INTO synced_commands VALUES (?, ?)"
        " ON CONFLICT DO UPDATE SET fingerprint = excluded.fingerprint",
        application_id,
        fingerprint,
    )
