"""Points, wins and games per board: kept game by game, and rebuilt from results on request."""

from collections.abc import Iterable
from dataclasses import replace
from operator import attrgetter

from data.db.database import Sql, Transaction
from data.model.league import ALL_TIME, COMPUTER, Board, Standing
from data.model.venue import LeagueId

# Each place once for every board that it counts on.
_ENTRIES = f"""
    SELECT p.guild_id, user_id, points, won, CASE
        WHEN kind = 'computer' THEN {COMPUTER} WHEN seasonal = 1 THEN season ELSE {ALL_TIME}
    END AS board,
    CASE WHEN difficulty = 'hard' THEN won ELSE 0 END AS hard,
    CASE WHEN difficulty = 'medium' THEN won ELSE 0 END AS medium
    FROM places p JOIN results ON number = result
    CROSS JOIN (SELECT 0 AS seasonal UNION ALL SELECT 1) AS twice
    WHERE counts = 1 AND (kind = 'ranked' OR (kind = 'computer' AND seasonal = 0))
"""

_INSERT = (
    "INSERT INTO standings (guild_id, board, user_id, points, wins, games, hard_wins, medium_wins)"
)


async def add(tx: Transaction, results: Iterable[int], sign: int = 1) -> None:
    """Adds results to their boards, or takes them off. Follow that with `drop_empty`."""
    await tx.run_each(
        f"{_INSERT} SELECT guild_id, board, user_id, points * {sign:d}, won * {sign:d}, {sign:d},"
        f" hard * {sign:d}, medium * {sign:d}"
        f" FROM ({_ENTRIES} AND result = ?) AS entries WHERE true"
        " ON CONFLICT (user_id, guild_id, board) DO UPDATE SET"
        " points = standings.points + excluded.points, wins = standings.wins + excluded.wins,"
        " games = standings.games + excluded.games,"
        " hard_wins = standings.hard_wins + excluded.hard_wins,"
        " medium_wins = standings.medium_wins + excluded.medium_wins",
        [(result,) for result in results],
    )


async def drop_empty(sql: Sql, league_id: LeagueId) -> None:
    await sql.run("DELETE FROM standings WHERE guild_id = ? AND games = 0", league_id)


async def rebuild(tx: Transaction, league_id: LeagueId, user_ids: list[int]) -> None:
    """These people's rows, from nothing but their results, with no limit applied yet."""
    people = [(league_id, user_id) for user_id in user_ids]
    await tx.run_each("DELETE FROM standings WHERE guild_id = ? AND user_id = ?", people)
    await tx.run_each(
        f"{_INSERT} SELECT guild_id, board, user_id, sum(points), sum(won), count(*),"
        f" sum(hard), sum(medium) FROM ({_ENTRIES} AND void = 0 AND p.guild_id = ? AND user_id = ?)"
        " AS entries GROUP BY guild_id, board, user_id",
        people,
    )
    await take_ratings(tx, league_id, user_ids)


async def seasons_of(sql: Sql, league_id: LeagueId, user_id: int) -> list[int]:
    rows = await sql.rows(
        "SELECT board FROM standings WHERE user_id = ? AND guild_id = ? AND board > 0",
        user_id,
        league_id,
    )
    return [season for (season,) in rows]


async def over_the_limit(sql: Sql, league_id: LeagueId, season: int) -> list[int]:
    query = "SELECT user_id FROM standings WHERE guild_id = ? AND board = ? AND over_limit > 0"
    return [user_id for (user_id,) in await sql.rows(query, league_id, season)]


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


_COLUMNS = (
    "user_id, name, points, wins, games, rating, rated_games, over_limit, username,"
    " hard_wins, medium_wins"
)


async def size(sql: Sql, board: Board) -> int:
    [(count,)] = await sql.rows(
        f"SELECT count(*) FROM standings WHERE {_listed(board)}", board.league_id, board.number
    )
    return int(count)


def _order(board: Board) -> list[str]:
    """The columns that order a board. In each but `games`, more is better."""
    if board.by_rating:
        return ["rating"]
    first = ["hard_wins", "medium_wins"] if board.number == COMPUTER else ["points"]
    return [*first, "wins", "games"]


async def page(sql: Sql, board: Board, offset: int, limit: int) -> list[Standing]:
    """Those who are equal in everything that orders the board share a rank."""
    columns = _order(board)
    order = ", ".join(each if each == "games" else f"{each} DESC" for each in columns)
    rows = await sql.rows(
        f"SELECT {_COLUMNS} FROM (SELECT * FROM standings WHERE {_listed(board)}"
        f" ORDER BY {order}, user_id LIMIT ?3 OFFSET ?4) AS listed"
        f" JOIN members USING (guild_id, user_id) ORDER BY {order}, user_id",
        board.league_id,
        board.number,
        limit,
        offset,
    )
    listed: list[Standing] = []
    figures = attrgetter(*columns)
    for position, row in enumerate(rows, start=offset + 1):
        standing = Standing(position, *row)
        if listed and figures(listed[-1]) == figures(standing):
            standing = replace(standing, rank=listed[-1].rank)
        elif offset and not listed:
            standing = replace(standing, rank=await _rank(sql, board, standing))
        listed.append(standing)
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
    standing = Standing(None, *row)
    return replace(standing, rank=await _rank(sql, board, standing)) if listed else standing


async def _rank(sql: Sql, board: Board, own: Standing) -> int:
    """One count for each column in which others can be ahead, so that each uses the index."""
    columns, counts, equal = _order(board), [], ""
    for at, column in enumerate(columns, start=3):
        ahead = f"{column} {'<' if column == 'games' else '>'} ?{at}"
        counts.append(f"(SELECT count(*) FROM standings WHERE {_listed(board)}{equal} AND {ahead})")
        equal += f" AND {column} = ?{at}"
    figures = (getattr(own, column) for column in columns)
    [(count,)] = await sql.rows(
        f"SELECT {' + '.join(counts)}", board.league_id, board.number, *figures
    )
    return int(count) + 1
