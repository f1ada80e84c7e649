"""Ratings per server. Each place holds the rating after it, so any stretch can be redone."""

from collections.abc import Collection, Iterable
from itertools import groupby
from operator import itemgetter

from data.db.database import Sql, Transaction
from data.model.results import Meeting, Place, RankedGame, Rating
from data.model.venue import LeagueId


async def ranked_games(sql: Sql, league_id: LeagueId, first: int, last: int) -> list[RankedGame]:
    rows = await sql.rows(
        "SELECT r.number, crowded, weight, void,"
        " user_id, place, points, won, left_early, counts, played, present, pair"
        " FROM results r JOIN places p ON p.result = r.number"
        " WHERE r.guild_id = ? AND r.number BETWEEN ? AND ? AND kind = 'ranked'"
        " ORDER BY r.number, user_id",
        league_id,
        first,
        last,
    )
    return [
        RankedGame(
            number, bool(crowded), weight, bool(void), tuple(Place(*row[4:]) for row in places)
        )
        for (number, crowded, weight, void), places in groupby(rows, key=itemgetter(0, 1, 2, 3))
    ]


async def before(
    sql: Sql, league_id: LeagueId, user_ids: Collection[int], first: int, recent: int
) -> dict[int, Rating]:
    """Where these people stood before that result, if they had a rating."""
    rows = await sql.rows(
        "SELECT who.user_id, r.number, r.weight, p.user_id, p.rating, p.rated_games, p.pair FROM"
        f" ({' UNION ALL '.join(f'SELECT {each:d} AS user_id' for each in user_ids)}) AS who"
        " JOIN results r ON r.number IN"
        "  (SELECT result FROM places WHERE user_id = who.user_id AND guild_id = ?1"
        "   AND result < ?2 AND rating IS NOT NULL ORDER BY result DESC LIMIT ?3)"
        " JOIN places p ON p.result = r.number ORDER BY 1, 2",
        league_id,
        first,
        recent,
    )
    found = {}
    for user_id, own_rows in groupby(rows, key=itemgetter(0)):
        games = [list(places) for _, places in groupby(own_rows, key=itemgetter(1))]
        value, counted = next(row[4:6] for row in games[-1] if row[3] == user_id)
        met = (Meeting(g[0][2], _opponents({row[3]: row[6] for row in g}, user_id)) for g in games)
        found[user_id] = Rating(value, counted, tuple(met))
    return found


def _opponents(pairs: dict[int, int], user_id: int) -> tuple[int, ...]:
    own = pairs.pop(user_id)
    return tuple(other for other, pair in pairs.items() if not own or pair != own)


async def last_seen_in(sql: Sql, league_id: LeagueId, first: int, last: int) -> list[int]:
    """Those whose latest result is one of these."""
    rows = await sql.rows(
        "SELECT user_id FROM results r JOIN places p ON result = number"
        " WHERE r.guild_id = ?1 AND number BETWEEN ?2 AND ?3 AND NOT EXISTS (SELECT 1 FROM places"
        "  WHERE user_id = p.user_id AND guild_id = ?1 AND result > p.result)",
        league_id,
        first,
        last,
    )
    return [user_id for (user_id,) in rows]


async def store(tx: Transaction, after: Iterable[tuple[int, int, Rating | None]]) -> None:
    """By result and user id. None: the game is not rated for that person."""
    await tx.run_each(
        "UPDATE places SET rating = ?, rated_games = ? WHERE result = ? AND user_id = ?",
        [
            (rating.value if rating else None, rating.games if rating else 0, result, user_id)
            for result, user_id, rating in after
        ],
    )


async def mark_stale(sql: Sql, league_id: LeagueId, first: int) -> None:
    await sql.run(
        "UPDATE servers SET rerate_from = ?1"
        " WHERE guild_id = ?2 AND (rerate_from IS NULL OR rerate_from > ?1)",
        first,
        league_id,
    )


async def stale_servers(sql: Sql) -> list[LeagueId]:
    rows = await sql.rows(
        f"SELECT guild_id FROM servers WHERE rerate_from IS NOT NULL AND {sql.part.owns()}"
    )
    return [LeagueId(league_id) for (league_id,) in rows]


async def are_stale(sql: Sql, league_id: LeagueId) -> bool:
    return bool(
        await sql.rows(
            "SELECT 1 FROM servers WHERE guild_id = ? AND rerate_from IS NOT NULL", league_id
        )
    )


async def progress(sql: Sql, league_id: LeagueId) -> tuple[int | None, int]:
    """The first stale result, and how many people have been forgotten, which changes their ids."""
    [(first, forgotten)] = await sql.rows(
        "SELECT (SELECT rerate_from FROM servers WHERE guild_id = ?1),"
        " (SELECT count(*) FROM members WHERE guild_id = ?1 AND user_id < 0)",
        league_id,
    )
    return first, forgotten


async def take_stale(tx: Transaction, league_id: LeagueId, most: int) -> list[int]:
    """The next results to rate afresh. Done in this transaction, the work outlives a restart."""
    rows = await tx.rows(
        "SELECT number FROM results WHERE guild_id = ?1"
        " AND number >= (SELECT rerate_from FROM servers WHERE guild_id = ?1)"
        " ORDER BY number LIMIT ?2",
        league_id,
        most + 1,
    )
    resume_at = rows[most][0] if len(rows) > most else None
    await tx.run("UPDATE servers SET rerate_from = ? WHERE guild_id = ?", resume_at, league_id)
    return [number for (number,) in rows[:most]]
