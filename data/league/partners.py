"""How people have done together, in ranked games with partners."""

from data.db.database import Sql
from data.model.league import Partnership
from data.model.people import Person
from data.model.venue import LeagueId


async def best(sql: Sql, league_id: LeagueId, user_id: int) -> Partnership | None:
    """By most wins together, then fewest games. Never someone who is hidden or forgotten."""
    rows = await sql.rows(
        "SELECT m.user_id, m.name, m.username, sum(p.won * o.won), count(*) FROM places p"
        " JOIN results r ON r.number = p.result"
        " JOIN places o ON o.result = p.result AND o.pair = p.pair AND o.user_id <> p.user_id"
        " JOIN members m ON m.guild_id = o.guild_id AND m.user_id = o.user_id"
        " WHERE p.user_id = ? AND p.guild_id = ? AND p.pair > 0 AND p.counts = 1"
        " AND kind = 'ranked' AND void = 0 AND m.user_id > 0 AND hidden_from IS NULL"
        " GROUP BY m.user_id, m.name, m.username HAVING sum(p.won * o.won) > 0"
        " ORDER BY 4 DESC, 5, max(r.number) DESC LIMIT 1",
        user_id,
        league_id,
    )
    return next((Partnership(Person(*who), int(wins), games) for *who, wins, games in rows), None)
