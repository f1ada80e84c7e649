"""The roles that a server has named for its titles, and whom the bot has given them to."""

from data.db.database import Sql, Transaction
from data.model.title_roles import Grant, GrantState, Title
from data.model.venue import LeagueId


async def named(sql: Sql, league_id: LeagueId) -> dict[Title, int]:
    query = "SELECT title, role_id FROM title_roles WHERE guild_id = ? ORDER BY title"
    return {Title(title): role_id for title, role_id in await sql.rows(query, league_id)}


async def name(tx: Transaction, league_id: LeagueId, title: Title, role_id: int | None) -> None:
    await tx.run("DELETE FROM title_roles WHERE guild_id = ? AND title = ?", league_id, title)
    if role_id:
        insert = "INSERT INTO title_roles (guild_id, title, role_id) VALUES (?, ?, ?)"
        await tx.run(insert, league_id, title, role_id)
        look_again = "UPDATE role_grants SET won_at = 0 WHERE guild_id = ? AND role_id = ?"
        await tx.run(look_again, league_id, role_id)


async def servers(sql: Sql) -> list[LeagueId]:
    """Those with a role to give, or to take back."""
    rows = await sql.rows(
        f"SELECT guild_id FROM title_roles WHERE {sql.part.owns()}"
        f" UNION SELECT guild_id FROM role_grants WHERE {sql.part.owns()}"
    )
    return [LeagueId(league_id) for (league_id,) in rows]


async def grants(sql: Sql, league_id: LeagueId) -> list[Grant]:
    rows = await sql.rows(
        "SELECT role_id, user_id, state, won_at, forgotten_at FROM role_grants WHERE guild_id = ?",
        league_id,
    )
    return [
        Grant(role_id, user_id, GrantState(state), won_at, forgotten_at is not None)
        for role_id, user_id, state, won_at, forgotten_at in rows
    ]


async def save(sql: Sql, league_id: LeagueId, grant: Grant) -> bool:
    """False, with nothing stored, if the person has been forgotten meanwhile."""
    return bool(
        await sql.run(
            "INSERT INTO role_grants (guild_id, user_id, role_id, state, won_at)"
            " SELECT guild_id, user_id, ?, ?, ? FROM members WHERE guild_id = ? AND user_id = ?"
            " ON CONFLICT (guild_id, role_id, user_id)"
            " DO UPDATE SET state = excluded.state, won_at = excluded.won_at",
            grant.role_id,
            grant.state,
            grant.won_at,
            league_id,
            grant.user_id,
        )
    )


async def drop(sql: Sql, league_id: LeagueId, grant: Grant) -> None:
    query = "DELETE FROM role_grants WHERE guild_id = ? AND role_id = ? AND user_id = ?"
    await sql.run(query, league_id, grant.role_id, grant.user_id)


async def mark_forgotten(tx: Transaction, user_id: int, now: float) -> set[LeagueId]:
    """Returns the servers that it concerns."""
    rows = await tx.rows(
        "UPDATE role_grants SET forgotten_at = coalesce(forgotten_at, ?)"
        f" WHERE user_id = ? AND {tx.part.owns()} RETURNING guild_id",
        now,
        user_id,
    )
    return {LeagueId(league_id) for (league_id,) in rows}


async def drop_forgotten(sql: Sql, before: float) -> None:
    await sql.run(f"DELETE FROM role_grants WHERE forgotten_at <= ? AND {sql.part.owns()}", before)
