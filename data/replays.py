"""The games that were dealt and are over, with or without a result, in the order they closed."""

from enum import Enum
from itertools import groupby
from operator import itemgetter

from data.db.database import Sql
from data.model.results import Summary
from data.model.table import Table
from data.model.venue import LeagueId

_RESULTS = "SELECT game_id, finished_at AS at, rules_name FROM results WHERE {} ORDER BY number"


class Among(Enum):
    ALL = "SELECT game_id, closed_at AS at, rules_name FROM closed_games WHERE {} ORDER BY at"
    COUNTING = _RESULTS.format("void = 0 AND {}")
    VOID = _RESULTS.format("void = 1 AND {}")


async def add(sql: Sql, table: Table, now: float) -> None:
    await sql.run(
        "INSERT INTO closed_games (game_id, guild_id, closed_at, rules_name) VALUES (?, ?, ?, ?)",
        table.id,
        table.league_id,
        now,
        table.rules_name,
    )


async def latest(
    sql: Sql, league_id: LeagueId, among: Among, limit: int, id_begins: str = ""
) -> list[Summary]:
    wanted = among.value.format("guild_id = ?1 AND substr(game_id, 1, ?2) = ?3")
    rows = await sql.rows(
        f"SELECT g.game_id, at, g.rules_name, void, m.name FROM ({wanted} DESC LIMIT ?4) AS g"
        " LEFT JOIN results r ON r.game_id = g.game_id"
        " LEFT JOIN places p ON p.result = r.number AND p.won = 1"
        " LEFT JOIN members m ON m.guild_id = p.guild_id AND m.user_id = p.user_id"
        " ORDER BY at DESC, g.game_id, p.user_id",
        league_id,
        len(id_begins),
        id_begins,
        limit,
    )
    return [
        Summary(game_id, at, rules, bool(void), tuple(w[4] for w in won if w[4] is not None))
        for (game_id, at, rules, void), won in groupby(rows, key=itemgetter(0, 1, 2, 3))
    ]


async def latest_in_channel(
    sql: Sql, league_id: LeagueId, channel_id: int, since: float
) -> str | None:
    rows = await sql.rows(
        "SELECT c.game_id FROM closed_games c JOIN games g ON g.id = c.game_id"
        " WHERE c.guild_id = ? AND c.closed_at >= ? AND g.channel_id = ?"
        " ORDER BY c.closed_at DESC LIMIT 1",
        league_id,
        since,
        channel_id,
    )
    return str(rows[0][0]) if rows else None
