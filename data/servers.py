"""Servers, and the names that their members go by."""

from collections.abc import Iterable

from data.database import Sql, Transaction
from data.game_table import Person


async def ensure(sql: Sql, guild_id: int, now: float) -> None:
    """A server gets its first season the first time that it needs anything."""
    if await sql.run(
        "INSERT INTO servers (guild_id) VALUES (?) ON CONFLICT (guild_id) DO NOTHING", guild_id
    ):
        await sql.run(
            "INSERT INTO seasons (guild_id, number, name, started_at) VALUES (?, 1, '', ?)",
            guild_id,
            now,
        )


async def remember(tx: Transaction, guild_id: int, people: Iterable[Person]) -> None:
    """Adds those who are new. A name from the start of a game may be older than the one kept."""
    await tx.run_each(
        "INSERT INTO members (guild_id, user_id, name, username) VALUES (?, ?, ?, ?)"
        " ON CONFLICT (guild_id, user_id) DO NOTHING",
        [(guild_id, person.id, person.name, person.username) for person in people],
    )


async def present(sql: Sql) -> set[int]:
    """The servers that the bot is on, which leaves out the leagues of chats."""
    rows = await sql.rows(
        "SELECT guild_id FROM servers WHERE removed_at IS NULL AND guild_id > 0"
        f" AND {sql.part.owns()}"
    )
    return {guild_id for (guild_id,) in rows}


async def removed(sql: Sql) -> dict[int, float]:
    """When the bot was removed from each server that it is no longer on."""
    rows = await sql.rows(
        "SELECT guild_id, removed_at FROM servers"
        f" WHERE removed_at IS NOT NULL AND {sql.part.owns()}"
    )
    return dict(rows)


async def set_removed(sql: Sql, guild_id: int, at: float | None) -> None:
    await sql.run("UPDATE servers SET removed_at = ? WHERE guild_id = ?", at, guild_id)


async def delete(sql: Sql, guild_id: int) -> None:
    """In small steps, so that other servers' moves get their turn at the database."""
    while await sql.run(
        "DELETE FROM games WHERE id IN (SELECT id FROM games WHERE guild_id = ? LIMIT 50)", guild_id
    ):
        pass
    await sql.run("DELETE FROM servers WHERE guild_id = ?", guild_id)
    await sql.run(
        "DELETE FROM dm_channels WHERE NOT EXISTS"
        " (SELECT 1 FROM named_in_game named WHERE named.user_id = dm_channels.user_id)"
    )


async def member_ids(sql: Sql, guild_id: int) -> list[int]:
    rows = await sql.rows("SELECT user_id FROM members WHERE guild_id = ?", guild_id)
    return [user_id for (user_id,) in rows]
