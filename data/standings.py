"""Points, wins and games per board: kept game by game, and rebuilt from results on request."""

from dataclasses import dataclass

from data.database import Sql, Transaction

ALL_TIME = 0
COMPUTER = -1
SETTLED_AFTER = 5  # ranked games; until then a rating is provisional

# Each place once for every board that it counts on.
_ENTRIES = f"""
    SELECT p.guild_id, user_id, points, won, void, CASE
        WHEN kind = 'computer' THEN {COMPUTER} WHEN seasonal THEN season ELSE {ALL_TIME}
    END AS board
    FROM places p JOIN results ON number = result
    JOIN (SELECT 0 AS seasonal UNION ALL SELECT 1)
    WHERE counts AND (kind = 'ranked' OR (kind = 'computer' AND NOT seasonal))
"""


async def add(tx: Transaction, result: int, sign: int = 1) -> None:
    """Adds one result to its boards, or takes it off them."""
    await tx.run(
        "INSERT INTO standings (guild_id, board, user_id, points, wins, games)"
        " SELECT guild_id, board, user_id, points * ?1, won * ?1, ?1"
        f" FROM ({_ENTRIES} AND result = ?2) WHERE true"
        " ON CONFLICT DO UPDATE SET points = points + excluded.points,"
        " wins = wins + excluded.wins, games = games + excluded.games",
        sign,
        result,
    )
    if sign < 0:
        await tx.run(
            "DELETE FROM standings WHERE games = 0"
            " AND user_id IN (SELECT user_id FROM places WHERE result = ?)",
            result,
        )


async def rebuild(tx: Transaction, guild_id: int, user_id: int) -> None:
    """One person's rows, from nothing but their results."""
    await tx.run("DELETE FROM standings WHERE guild_id = ? AND user_id = ?", guild_id, user_id)
    await tx.run(
        "INSERT INTO standings (guild_id, board, user_id, points, wins, games)"
        " SELECT guild_id, board, user_id, sum(points), sum(won), count(*)"
        f" FROM ({_ENTRIES} AND NOT void AND p.guild_id = ? AND user_id = ?) GROUP BY board",
        guild_id,
        user_id,
    )
    await take_ratings(tx, guild_id, [user_id])


async def take_ratings(tx: Transaction, guild_id: int, user_ids: list[int]) -> None:
    """Copies each person's latest rating to the all-time board, where it can be sorted."""
    await tx.run_each(
        "UPDATE standings SET mu = (SELECT mu FROM places WHERE user_id = ?2 AND guild_id = ?1"
        " AND mu IS NOT NULL ORDER BY result DESC LIMIT 1)"
        f" WHERE guild_id = ?1 AND user_id = ?2 AND board = {ALL_TIME}",
        [(guild_id, user_id) for user_id in user_ids],
    )


@dataclass(frozen=True, slots=True)
class Board:
    guild_id: int
    number: int  # a season's, or ALL_TIME or COMPUTER
    by_rating: bool = False


@dataclass(frozen=True, slots=True)
class Standing:
    rank: int | None  # None: a provisional rating is not ranked
    user_id: int
    name: str
    points: int
    wins: int
    games: int
    mu: float | None


def _listed(board: Board) -> str:
    settled = f" AND mu IS NOT NULL AND games >= {SETTLED_AFTER} AND user_id > 0"
    return "guild_id = ?1 AND board = ?2" + (settled if board.by_rating else "")


_COLUMNS = "user_id, name, points, wins, games, mu"


async def size(sql: Sql, board: Board) -> int:
    [(count,)] = await sql.rows(
        f"SELECT count(*) FROM standings WHERE {_listed(board)}", board.guild_id, board.number
    )
    return int(count)


async def page(sql: Sql, board: Board, offset: int, limit: int) -> list[Standing]:
    """Those who are equal in everything that orders the board share a rank."""
    order = "mu DESC, user_id" if board.by_rating else "points DESC, wins DESC, games, user_id"
    rows = await sql.rows(
        f"SELECT {_COLUMNS} FROM (SELECT * FROM standings WHERE {_listed(board)}"
        f" ORDER BY {order} LIMIT ?3 OFFSET ?4) JOIN members USING (guild_id, user_id)"
        f" ORDER BY {order}",
        board.guild_id,
        board.number,
        limit,
        offset,
    )
    listed: list[Standing] = []
    before = None
    for position, row in enumerate(rows, start=offset + 1):
        key = row[5:] if board.by_rating else row[2:5]
        if before is None:
            rank = await _rank(sql, board, *row[2:]) if offset else 1
        elif key != before:
            rank = position
        listed.append(Standing(rank, *row))
        before = key
    return listed


async def of(sql: Sql, board: Board, user_id: int) -> Standing | None:
    rows = await sql.rows(
        f"SELECT {_COLUMNS} FROM standings JOIN members USING (guild_id, user_id)"
        " WHERE guild_id = ? AND board = ? AND user_id = ?",
        board.guild_id,
        board.number,
        user_id,
    )
    if not rows:
        return None
    _, _, points, wins, games, mu = rows[0]
    provisional = board.by_rating and (games < SETTLED_AFTER or mu is None)
    rank = None if provisional else await _rank(sql, board, points, wins, games, mu)
    return Standing(rank, *rows[0])


async def _rank(sql: Sql, board: Board, points: int, wins: int, games: int, mu: float) -> int:
    ahead = f"SELECT count(*) FROM standings WHERE {_listed(board)} AND"
    key = board.guild_id, board.number
    if board.by_rating:
        [(count,)] = await sql.rows(f"{ahead} mu > ?3", *key, mu)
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
