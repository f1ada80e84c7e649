"""Servers and chats, and the names that their members go by."""

from collections.abc import Iterable

from data.db.database import Sql, Transaction
from data.db.schema import SERVERS_PRESENT
from data.model.people import Person
from data.model.venue import LeagueId


async def zone_of(sql: Sql, league_id: LeagueId) -> str | None:
    rows = await sql.rows("SELECT time_zone FROM servers WHERE guild_id = ?", league_id)
    return rows[0][0] if rows else None


async def set_zone(sql: Sql, league_id: LeagueId, zone: str) -> None:
    await sql.run("UPDATE servers SET time_zone = ? WHERE guild_id = ?", zone, league_id)


async def ensure(sql: Sql, league_id: LeagueId, now: float) -> None:
    """A server gets its first season the first time that it needs anything."""
    if await sql.run(
        "INSERT INTO servers (guild_id) VALUES (?) ON CONFLICT (guild_id) DO NOTHING", league_id
    ):
        await sql.run(
            "INSERT INTO seasons (guild_id, number, name, started_at) VALUES (?, 1, '', ?)",
            league_id,
            now,
        )


async def remember(tx: Transaction, league_id: LeagueId, people: Iterable[Person]) -> None:
    """Adds those who are new. A name from the start of a game may be older than the one kept."""
    await tx.run_each(
        "INSERT INTO members (guild_id, user_id, name, username) VALUES (?, ?, ?, ?)"
        " ON CONFLICT (guild_id, user_id) DO NOTHING",
        [(league_id, person.id, person.name, person.username) for person in people],
    )


async def present(sql: Sql) -> set[LeagueId]:
    """The servers that the bot is on, which leaves out the leagues of chats."""
    rows = await sql.rows(f"{SERVERS_PRESENT} AND {sql.part.owns()}")
    return {LeagueId(league_id) for (league_id,) in rows}


async def removed(sql: Sql) -> dict[LeagueId, float]:
    """When the bot was removed from each server that it is no longer on."""
    rows = await sql.rows(
        "SELECT guild_id, removed_at FROM servers"
        f" WHERE removed_at IS NOT NULL AND {sql.part.owns()}"
    )
    return {LeagueId(league_id): at for league_id, at in rows}


async def set_removed(sql: Sql, league_id: LeagueId, at: float | None) -> None:
    await sql.run("UPDATE servers SET removed_at = ? WHERE guild_id = ?", at, league_id)


async def delete(sql: Sql, league_id: LeagueId) -> None:
    """In small steps, so that other servers' moves get their turn at the database."""
    while await sql.run(
        "DELETE FROM games WHERE id IN (SELECT id FROM games WHERE guild_id = ? LIMIT 50)",
        league_id,
    ):
        pass
    await sql.run("DELETE FROM servers WHERE guild_id = ?", league_id)
    await sql.run(
        "DELETE FROM dm_channels WHERE NOT EXISTS"
        " (SELECT 1 FROM named_in_game named WHERE named.user_id = dm_channels.user_id)"
    )


async def note_game_in_chat(sql: Sql, league_id: LeagueId, now: float) -> None:
    await sql.run("UPDATE servers SET last_game_at = ? WHERE guild_id = ?", now, league_id)


async def chats_idle_since(sql: Sql, cutoff: float) -> list[LeagueId]:
    rows = await sql.rows(
        "SELECT guild_id FROM servers"
        f" WHERE guild_id < 0 AND last_game_at <= ? AND {sql.part.owns()}",
        cutoff,
    )
    return [LeagueId(league_id) for (league_id,) in rows]


async def chats_naming_nobody_but(sql: Sql, user_id: int) -> list[LeagueId]:
    """Those whose closed games or boards name this person, and nobody else who is still known."""
    named = "SELECT g.guild_id FROM named_in_game n JOIN games g ON g.id = n.game_id"
    rows = await sql.rows(
        f"SELECT guild_id FROM ({named} WHERE n.user_id = ?1"
        " UNION SELECT guild_id FROM members WHERE user_id = ?1) AS own"
        f" WHERE guild_id < 0 AND {sql.part.owns('own.guild_id')}"
        f" AND NOT EXISTS ({named} WHERE g.guild_id = own.guild_id"
        " AND n.user_id > 0 AND n.user_id != ?1)"
        " AND NOT EXISTS (SELECT 1 FROM members m WHERE m.guild_id = own.guild_id"
        " AND m.user_id > 0 AND m.user_id != ?1)",
        user_id,
    )
    return [LeagueId(league_id) for (league_id,) in rows]
