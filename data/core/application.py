"""The Discord application that the database belongs to.

It is the one row of `synced_commands`, with a fingerprint of the slash commands as Discord last
received them.
"""

from data.db.database import Sql, Transaction


async def claim(sql: Sql, application_id: int) -> None:
    await sql.run(
        "INSERT INTO synced_commands (application_id, fingerprint) VALUES (?, '')"
        " ON CONFLICT (application_id) DO NOTHING",
        application_id,
    )


async def move_to(tx: Transaction, application_id: int) -> None:
    """A bot cannot edit another's messages or use its DMs, so those are forgotten."""
    for table in ("synced_commands", "messages", "dm_channels"):
        await tx.run(f"DELETE FROM {table}")
    await tx.run("UPDATE nights SET board_id = 0")
    await claim(tx, application_id)


async def commands_fingerprint(sql: Sql, application_id: int) -> str | None:
    rows = await sql.rows(
        "SELECT fingerprint FROM synced_commands WHERE application_id = ?", application_id
    )
    return rows[0][0] if rows else None


async def set_commands_fingerprint(sql: Sql, application_id: int, fingerprint: str) -> None:
    await sql.run(
        "UPDATE synced_commands SET fingerprint = ? WHERE application_id = ?",
        fingerprint,
        application_id,
    )
