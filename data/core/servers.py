"""Servers and chats, and the names that their members go by."""

from collections.abc import Iterable

from data.db.database import Sql, Transaction
from data.db.schema import SERVERS_PRESENT
from data.model.people import Person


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
    rows = await sql.rows(f"{SERVERS_PRESENT} AND {sql.part.owns()}")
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


async def note_game_in_chat(sql: Sql, guild_id: int, now: float) -> None:
    await sql.run("UPDATE servers SET last_game_at = ? WHERE guild_id = ?", now, guild_id)


async def chats_idle_since(sql: Sql, cutoff: float) -> list[int]:
    rows = await sql.rows(
        "SELECT guild_id FROM servers"
        f" WHERE guild_id < 0 AND last_game_at <= ? AND {sql.part.owns()}",
        cutoff,
    )
    return [guild_id for (guild_id,) in rows]


async def chats_naming_nobody_but(sql: Sql, user_id: int) -> list[int]:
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
