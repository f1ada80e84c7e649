"""Where each game's messages and each player's DM are. No interaction token is stored."""

from dataclasses import astuple

from data.db.database import Database, Sql
from data.model.venue import Address, Role

_COLUMNS = "game_id, kind, user_id, channel_id, message_id, ephemeral, turn"
_SAVE = (
    f"INSERT INTO messages ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?)"
    " ON CONFLICT (game_id, kind, user_id, message_id) DO UPDATE SET number = excluded.number,"
    " channel_id = excluded.channel_id, ephemeral = excluded.ephemeral, turn = excluded.turn"
)


async def find_dm(sql: Sql, user_id: int) -> int | None:
    rows = await sql.rows("SELECT channel_id FROM dm_channels WHERE user_id = ?", user_id)
    return int(rows[0][0]) if rows else None


async def save_dm(sql: Sql, user_id: int, channel_id: int) -> None:
    await sql.run(
        "INSERT INTO dm_channels (user_id, channel_id) VALUES (?, ?)"
        " ON CONFLICT (user_id) DO UPDATE SET channel_id = excluded.channel_id",
        user_id,
        channel_id,
    )


async def load_all(sql: Sql) -> list[Address]:
    """In the order of saving, so a message comes after those that it replaced."""
    return [
        Address(game_id, Role(role), user_id, channel_id, message_id, bool(ephemeral), turn)
        for game_id, role, user_id, channel_id, message_id, ephemeral, turn in await sql.rows(
            f"SELECT {_COLUMNS} FROM messages WHERE {sql.part.owns_row('games', 'game_id')}"
            " ORDER BY number"
        )
    ]


async def save_all(db: Database, addresses: list[Address]) -> None:
    """A message that one of them replaces keeps its row until it has been cleared away."""
    rows = list(map(astuple, addresses))
    if len(rows) == 1:
        await db.run(_SAVE, *rows[0])
        return
    async with db.transaction() as tx:
        await tx.run_each(_SAVE, rows)


async def delete(sql: Sql, address: Address) -> None:
    await sql.run(
        "DELETE FROM messages WHERE game_id = ? AND kind = ? AND user_id = ? AND message_id = ?",
        address.game_id,
        address.role,
        address.user_id,
        address.message_id,
    )


async def delete_all(sql: Sql, game_id: str) -> None:
    await sql.run("DELETE FROM messages WHERE game_id = ?", game_id)
