"""Which tries stand on the boards of a server or a chat, and in what order."""

from data.db.database import Sql, Transaction
from data.model.daily import DailyPlace
from data.model.people import Person
from data.model.venue import LeagueId

# The entries that a board shows, as `e`, with their tries and their people.
SHOWN = (
    "daily_entries e"
    " JOIN daily_tries t ON t.user_id = e.user_id AND t.day = e.day AND t.score IS NOT NULL"
    " JOIN members m ON m.guild_id = e.guild_id AND m.user_id = e.user_id AND hidden_from IS NULL"
)


async def enter(tx: Transaction, league_id: LeagueId, user_id: int, day: int) -> None:
    await tx.run(
        "INSERT INTO daily_entries (guild_id, day, user_id)"
        " SELECT ?, day, user_id FROM daily_tries WHERE user_id = ? AND day = ?"
        " ON CONFLICT (guild_id, day, user_id) DO NOTHING",
        league_id,
        user_id,
        day,
    )


async def has_entered(sql: Sql, league_id: LeagueId, user_id: int) -> bool:
    query = "SELECT 1 FROM daily_entries WHERE guild_id = ? AND user_id = ? LIMIT 1"
    return bool(await sql.rows(query, league_id, user_id))


async def size(sql: Sql, league_id: LeagueId, days: range) -> int:
    [(count,)] = await sql.rows(
        f"SELECT count(DISTINCT e.user_id) FROM {SHOWN}"
        " WHERE e.guild_id = ? AND e.day >= ? AND e.day < ?",
        league_id,
        days.start,
        days.stop,
    )
    return int(count)


async def places(
    sql: Sql, league_id: LeagueId, days: range, lines: range, user_id: int = 0, *, by_stars: bool
) -> tuple[list[DailyPlace], DailyPlace | None]:
    """Those on these lines of the board, counted from 0, and this person's. Equals share a rank."""
    total = f"sum(t.{'stars' if by_stars else 'score'})"
    rows = await sql.rows(
        f"SELECT * FROM (SELECT row_number() OVER (ORDER BY {total} DESC, e.user_id) - 1 AS line,"
        f" rank() OVER (ORDER BY {total} DESC) AS place, CAST({total} AS BIGINT) AS total,"
        f" count(*) AS days, e.user_id, m.name, m.username FROM {SHOWN}"
        " WHERE e.guild_id = ? AND e.day >= ? AND e.day < ? GROUP BY e.user_id, m.name, m.username"
        ") AS board WHERE (line >= ? AND line < ?) OR user_id = ? ORDER BY line",
        league_id,
        days.start,
        days.stop,
        lines.start,
        lines.stop,
        user_id,
    )
    found = {
        line: DailyPlace(rank, Person(*who), total, count)
        for line, rank, total, count, *who in rows
    }
    own = next((place for place in found.values() if place.person.id == user_id), None)
    return [place for line, place in found.items() if line in lines], own
