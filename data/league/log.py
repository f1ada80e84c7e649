"""Who changed a server's league, and why."""

from data.core import servers
from data.db.database import Sql, Transaction
from data.league import seasons
from data.model.league import Entry, EntryKind
from data.model.people import Person
from data.model.venue import LeagueId


async def add(tx: Transaction, league_id: LeagueId, entry: Entry) -> int:
    """Returns its number."""
    await servers.remember(tx, league_id, filter(None, (entry.by, entry.player, entry.opponent)))
    [(number,)] = await tx.rows(
        "INSERT INTO league_log"
        " (guild_id, at, action, user_id, subject, reason, player_id, opponent_id)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?) RETURNING number",
        league_id,
        entry.at,
        entry.action,
        entry.by and entry.by.id,
        entry.subject,
        entry.reason.strip(),
        entry.player and entry.player.id,
        entry.opponent and entry.opponent.id,
    )
    return int(number)


async def latest(sql: Sql, league_id: LeagueId, offset: int, limit: int) -> list[Entry]:
    rows = await sql.rows(
        "SELECT at, action, subject, reason, a.user_id, a.name, p.user_id, p.name,"
        " o.user_id, o.name FROM league_log l"
        " LEFT JOIN members a ON a.guild_id = l.guild_id AND a.user_id = l.user_id"
        " LEFT JOIN members p ON p.guild_id = l.guild_id AND p.user_id = l.player_id"
        " LEFT JOIN members o ON o.guild_id = l.guild_id AND o.user_id = l.opponent_id"
        " WHERE l.guild_id = ? ORDER BY number DESC LIMIT ? OFFSET ?",
        league_id,
        limit,
        offset,
    )
    by_number = {str(each.number): each for each in await seasons.every(sql, league_id)}
    return [
        Entry(
            at,
            EntryKind(action),
            _person(*who[:2]),
            subject,
            reason,
            _person(*who[2:4]),
            _person(*who[4:]),
            by_number[subject] if action == EntryKind.ENDED_SEASON else None,
        )
        for at, action, subject, reason, *who in rows
    ]


def _person(user_id: int | None, name: str) -> Person | None:
    return Person(user_id, name) if user_id else None


async def ranked_rules_since(sql: Sql, league_id: LeagueId, since: float) -> list[str]:
    """The names of those in force from then on, oldest first. An empty one: any rules."""
    rows = await sql.rows(
        "SELECT at, subject FROM league_log WHERE guild_id = ? AND action IN (?, ?)"
        " ORDER BY number",
        league_id,
        EntryKind.FIXED_RULES,
        EntryKind.FREED_RULES,
    )
    earlier = ["", *(name for at, name in rows if at <= since)]
    return [earlier[-1], *(name for at, name in rows if at > since)]
