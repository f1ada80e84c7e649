"""Results: the record from which standings and ratings derive."""

from dataclasses import astuple

from data.db.database import Sql, Transaction
from data.model.results import Line, Result, WonFrom
from data.model.venue import LeagueId
from engine.house_rules import differences

_ON_A_SEASON_BOARD = "kind = 'ranked' AND void = 0 AND p.counts = 1"


async def add(tx: Transaction, result: Result, season: int) -> int:
    """Returns its number."""
    [(number,)] = await tx.rows(
        "INSERT INTO results (game_id, guild_id, season, finished_at, kind, rules_name, length,"
        " house_rules, ending, weight, players, crowded, difficulty)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING number",
        result.game_id,
        result.league_id,
        season,
        result.finished_at,
        result.kind,
        result.rules_name,
        result.rules.length,
        " ".join(name for name in differences(result.rules) if name != "length"),
        result.ending,
        result.weight,
        result.players,
        int(result.crowded),
        result.difficulty,
    )
    await tx.run_each(
        "INSERT INTO places (result, guild_id, user_id, place, points, won, left_early, counts,"
        " played, present, pair) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [
            (number, result.league_id, *(int(v) if isinstance(v, bool) else v for v in astuple(p)))
            for p in result.places
        ],
    )
    return int(number)


async def people_in_season(sql: Sql, league_id: LeagueId, season: int, most: int) -> list[int]:
    rows = await sql.rows(
        "SELECT DISTINCT p.user_id FROM results r JOIN places p ON p.result = r.number"
        f" WHERE r.guild_id = ? AND season = ? AND {_ON_A_SEASON_BOARD} LIMIT ?",
        league_id,
        season,
        most,
    )
    return [user_id for (user_id,) in rows]


async def points_by_opponent(
    sql: Sql, league_id: LeagueId, season: int, user_id: int, *, limited_only: bool
) -> dict[int, WonFrom]:
    """A game's points are put down to the opponents at its table evenly.

    `limited_only` leaves out the games of release 1.0.0, which had no limit.
    """
    # The subquery starts from the person's own games, which are far fewer than the season's.
    rows = await sql.rows(
        "SELECT o.user_id, CAST(sum(p.points / (r.players - own_side)) AS BIGINT),"
        " CAST(sum(crowded * p.points / (r.players - own_side)) AS BIGINT)"
        " FROM (SELECT result, points, counts, pair, CASE pair WHEN 0 THEN 1 ELSE 2 END AS own_side"
        "  FROM places WHERE user_id = ?1 AND guild_id = ?2 AND points > 0) AS p"
        " JOIN results r ON r.number = p.result JOIN places o ON o.result = p.result"
        f" WHERE season = ?3 AND {_ON_A_SEASON_BOARD} AND limited >= ?4 AND o.user_id <> ?1"
        " AND (p.pair = 0 OR o.pair <> p.pair) GROUP BY o.user_id ORDER BY 2 DESC, 1",
        user_id,
        league_id,
        season,
        int(limited_only),
    )
    return {opponent: WonFrom(*won) for opponent, *won in rows}


_LINES = (
    "SELECT r.number, game_id, finished_at, season, kind, r.rules_name,"
    " length, house_rules, ending, weight, players, void,"
    " p.user_id, m.name, place, points, won, left_early, counts, played, present, rating,"
    " difficulty, pair FROM results r JOIN places p ON p.result = r.number"
    " JOIN members m ON m.guild_id = p.guild_id AND m.user_id = p.user_id"
)


async def lines_after(sql: Sql, league_id: LeagueId, number: int, games: int) -> list[Line]:
    rows = await sql.rows(
        f"{_LINES} WHERE r.number IN"
        " (SELECT number FROM results WHERE guild_id = ? AND number > ? ORDER BY number LIMIT ?)"
        " ORDER BY r.number, place",
        league_id,
        number,
        games,
    )
    return [Line(*row) for row in rows]


async def lines_of(sql: Sql, league_id: LeagueId, user_id: int) -> list[Line]:
    """The games that count for one person, oldest first."""
    rows = await sql.rows(
        f"{_LINES} WHERE p.user_id = ? AND p.guild_id = ? AND counts = 1 AND void = 0"
        " ORDER BY p.result",
        user_id,
        league_id,
    )
    return [Line(*row) for row in rows]
