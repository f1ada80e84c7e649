"""Which results are void. One stays so while any of the decisions that struck it stands."""

from collections.abc import Collection

from data.db.database import Sql, Transaction
from data.model.results import Found
from data.model.venue import LeagueId


async def of_game(sql: Sql, league_id: LeagueId, game_id: str) -> Found | None:
    rows = await sql.rows(
        "SELECT number, season, void FROM results WHERE game_id = ? AND guild_id = ?",
        game_id,
        league_id,
    )
    return next((Found(number, season, bool(void)) for number, season, void in rows), None)


async def of_people(sql: Sql, league_id: LeagueId, one: int, other: int) -> list[Found]:
    """The results that both have a place in. They may be the same person."""
    rows = await sql.rows(
        "SELECT number, season, void FROM places p JOIN results ON number = p.result"
        " JOIN places o ON o.result = p.result AND o.user_id = ?"
        " WHERE p.user_id = ? AND p.guild_id = ?",
        other,
        one,
        league_id,
    )
    return [Found(number, season, bool(void)) for number, season, void in rows]


async def add(tx: Transaction, numbers: Collection[int], entry: int) -> None:
    """`entry`: the number of the decision in the league's log."""
    await tx.run_each(
        "INSERT INTO voids (result, entry) VALUES (?, ?)", [(number, entry) for number in numbers]
    )


async def lift_from_result(sql: Sql, number: int) -> None:
    await sql.run("DELETE FROM voids WHERE result = ?", number)


async def lift_from_people(sql: Sql, league_id: LeagueId, one: int, other: int | None) -> int:
    """Undoes the decisions that named this person, or just these two. Says how much they held."""
    named = "?2 IN (player_id, opponent_id)"
    if other is not None:
        named += " AND ?3 IN (player_id, opponent_id)"
    return await sql.run(
        "DELETE FROM voids WHERE entry IN"
        f" (SELECT number FROM league_log WHERE guild_id = ?1 AND {named})",
        league_id,
        one,
        *(() if other is None else (other,)),
    )


async def held(sql: Sql, league_id: LeagueId) -> set[int]:
    """The results that some decision holds void."""
    rows = await sql.rows(
        "SELECT result FROM results JOIN voids ON result = number WHERE guild_id = ? AND void = 1",
        league_id,
    )
    return {number for (number,) in rows}


async def mark(tx: Transaction, numbers: Collection[int], *, void: bool) -> list[tuple[int, int]]:
    """Returns the seasons and people that it touches."""
    await tx.run_each(
        "UPDATE results SET void = ? WHERE number = ?", [(int(void), n) for n in numbers]
    )
    rows = await tx.rows(
        "SELECT DISTINCT season, user_id FROM results JOIN places ON result = number"
        f" WHERE number IN ({', '.join(f'{number:d}' for number in numbers)})"
    )
    return [(season, user_id) for season, user_id in rows]
