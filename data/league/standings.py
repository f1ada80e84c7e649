"""Points, wins and games per board: kept game by game, and rebuilt from results on request."""

from collections.abc import Iterable

from data.db.database import Sql, Transaction
from data.model.league import ALL_TIME, COMPUTER, Board, Standing
from data.model.venue import LeagueId

# Each place once for every board that it counts on.
_ENTRIES = f"""
    SELECT p.guild_id, user_id, points, won, CASE
        WHEN kind = 'computer' THEN {COMPUTER} WHEN seasonal = 1 THEN season ELSE {ALL_TIME}
    END AS board
    FROM places p JOIN results ON number = result
    CROSS JOIN (SELECT 0 AS seasonal UNION ALL SELECT 1) AS twice
    WHERE counts = 1 AND (kind = 'ranked' OR (kind = 'computer' AND seasonal = 0))
"""


async def add(tx: Transaction, results: Iterable[int], sign: int = 1) -> None:
    """Adds results to their boards, or takes them off. Follow that with `drop_empty`."""
    await tx.run_each(
        "INSERT INTO standings (guild_id, board, user_id, points, wins, games)"
        f" SELECT guild_id, board, user_id, points * {sign:d}, won * {sign:d}, {sign:d}"
        f" FROM ({_ENTRIES} AND result = ?) AS entries WHERE true"
        " ON CONFLICT (user_id, guild_id, board) DO UPDATE SET"
        " points = standings.points + excluded.points, wins = standings.wins + excluded.wins,"
        " games = standings.games + excluded.games",
        [(result,) for result in results],
    )


async def drop_empty(sql: Sql, league_id: LeagueId) -> None:
    await sql.run("DELETE FROM standings WHERE guild_id = ? AND games = 0", league_id)


async def rebuild(tx: Transaction, league_id: LeagueId, user_id: int) -> None:
    """One person's rows, from nothing but their results, with no limit applied yet."""
    await tx.run("DELETE FROM standings WHERE guild_id = ? AND user_id = ?", league_id, user_id)
    await tx.run(
        "INSERT INTO standings (guild_id, board, user_id, points, wins, games)"
        " SELECT guild_id, board, user_id, sum(points), sum(won), count(*)"
        f" FROM ({_ENTRIES} AND void = 0 AND p.guild_id = ? AND user_id = ?) AS entries"
        " GROUP BY guild_id, board, user_id",
        league_id,
        user_id,
    )
    await take_ratings(tx, league_id, [user_id])


async def seasons_of(sql: Sql, league_id: LeagueId, user_id: int) -> list[int]:
    rows = await sql.rows(
        "SELECT board FROM standings WHERE user_id = ? AND guild_id = ? AND board > 0",
        user_id,
        league_id,
    )
    return [season for (season,) in rows]


async def set_over_limit(
    sql: Sql, league_id: LeagueId, season: int, user_id: int, over: int
) -> int:
    """Leaves these points out of the season and of all time. Returns how many more that is."""
    own = "WHERE user_id = ?1 AND guild_id = ?2"
    rows = await sql.rows(
        f"SELECT over_limit FROM standings {own} AND board = ?3", user_id, league_id, season
    )
    more: int = over - rows[0][0] if rows else 0
    if more:
        await sql.run(
            "UPDATE standings SET points = points - ?4, over_limit = over_limit + ?4"
            f" {own} AND board IN (?3, {ALL_TIME})",
            user_id,
            league_id,
            season,
            more,
        )
    return more


async def take_ratings(tx: Transaction, league_id: LeagueId, user_ids: Iterable[int]) -> None:
    """Copies each person's latest rating to the all-time board, where it can be sorted."""
    latest = (
        "FROM places WHERE user_id = ?2 AND guild_id = ?1 AND rating IS NOT NULL"
        " ORDER BY result DESC LIMIT 1"
    )
    await tx.run_each(
        f"UPDATE standings SET rating = (SELECT rating {latest}),"
        f" rated_games = coalesce((SELECT rated_games {latest}), 0)"
        f" WHERE guild_id = ?1 AND user_id = ?2 AND board = {ALL_TIME}",
        [(league_id, user_id) for user_id in user_ids],
    )


def _listed(board: Board) -> str:
    listed = (
        "guild_id = ?1 AND board = ?2 AND user_id NOT IN (SELECT user_id FROM members"
        " WHERE guild_id = ?1 AND hidden_from IS NOT NULL"
        f"{' AND hidden_from <= ?2' if board.number > 0 else ''})"
    )
    if board.by_rating:
        listed += f" AND rating IS NOT NULL AND rated_games >= {board.least_rated_games:d}"
        listed += " AND user_id > 0"
    return listed


_COLUMNS = "user_id, name, points, wins, games, rating, rated_games, over_limit, username"


async def size(sql: Sql, board: Board) -> int:
    [(count,)] = await sql.rows(
        f"SELECT count(*) FROM standings WHERE {_listed(board)}", board.league_id, board.number
    )
    return int(count)


async def page(sql: Sql, board: Board, offset: int, limit: int) -> list[Standing]:
    """Those who are equal in everything that orders the board share a rank."""
    order = "rating DESC, user_id" if board.by_rating else "points DESC, wins DESC, games, user_id"
    rows = await sql.rows(
        f"SELECT {_COLUMNS} FROM (SELECT * FROM standings WHERE {_listed(board)}"
        f" ORDER BY {order} LIMIT ?3 OFFSET ?4) AS listed JOIN members USING (guild_id, user_id)"
        f" ORDER BY {order}",
        board.league_id,
        board.number,
        limit,
        offset,
    )
    listed: list[Standing] = []
    before = None
    for position, row in enumerate(rows, start=offset + 1):
        key = row[5:6] if board.by_rating else row[2:5]
        if before is None:
            rank = await _rank(sql, board, *row[2:6]) if offset else 1
        elif key != before:
            rank = position
        listed.append(Standing(rank, *row))
        before = key
    return listed


async def of(sql: Sql, board: Board, user_id: int) -> Standing | None:
    rows = await sql.rows(
        f"SELECT {_COLUMNS},"
        f" (SELECT count(*) FROM standings WHERE {_listed(board)} AND user_id = ?3)"
        " FROM standings JOIN members USING (guild_id, user_id)"
        " WHERE guild_id = ?1 AND board = ?2 AND user_id = ?3",
        board.league_id,
        board.number,
        user_id,
    )
    if not rows:
        return None
    *row, listed = rows[0]
    return Standing(await _rank(sql, board, *row[2:6]) if listed else None, *row)


async def _rank(sql: Sql, board: Board, points: int, wins: int, games: int, rating: float) -> int:
    ahead = f"SELECT count(*) FROM standings WHERE {_listed(board)} AND"
    key = board.league_id, board.number
    if board.by_rating:
        [(count,)] = await sql.rows(f"{ahead} rating > ?3", *key, rating)
    else:
        [(count,)] = await sql.rows(
            f"SELECT ({ahead} points > ?3)"
            f" + ({ahead} points = ?3 AND (wins > ?4 OR (wins = ?4 AND games < ?5)))",
            *key,
            points,
            wins,
            games,
        )
    return int(count) + 1
