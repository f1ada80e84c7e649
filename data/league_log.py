"""Who changed a server's league, and why."""

from dataclasses import dataclass
from enum import StrEnum, auto

from data import servers
from data.database import Sql, Transaction
from data.tables import Person


class Action(StrEnum):
    VOIDED = auto()
    RESTORED = auto()
    STOPPED = auto()  # by a moderator
    STOPPED_BY_VOTE = auto()
    REMOVED_PLAYER = auto()
    ENDED_SEASON = auto()
    FIXED_RULES = auto()
    FREED_RULES = auto()


@dataclass(frozen=True, slots=True)
class Entry:
    at: float
    action: Action
    by: Person | None  # None: the calendar
    subject: str = ""  # a game's id, or a season's or rule set's name
    reason: str = ""
    player: Person | None = None  # who was removed


async def add(tx: Transaction, guild_id: int, entry: Entry) -> None:
    await servers.remember(tx, guild_id, filter(None, (entry.by, entry.player)))
    await tx.run(
        "INSERT INTO league_log (guild_id, at, action, user_id, subject, reason, player_id)"
        " VALUES (?, ?, ?, ?, ?, ?, ?)",
        guild_id,
        entry.at,
        entry.action,
        entry.by and entry.by.id,
        entry.subject,
        entry.reason.strip(),
        entry.player and entry.player.id,
    )


async def latest(sql: Sql, guild_id: int, offset: int, limit: int) -> list[Entry]:
    rows = await sql.rows(
        "SELECT at, action, subject, reason, a.user_id, a.name, p.user_id, p.name FROM league_log l"
        " LEFT JOIN members a ON a.guild_id = l.guild_id AND a.user_id = l.user_id"
        " LEFT JOIN members p ON p.guild_id = l.guild_id AND p.user_id = l.player_id"
        " WHERE l.guild_id = ? ORDER BY number DESC LIMIT ? OFFSET ?",
        guild_id,
        limit,
        offset,
    )
    return [
        Entry(at, Action(action), _person(*people[:2]), subject, reason, _person(*people[2:]))
        for at, action, subject, reason, *people in rows
    ]


def _person(user_id: int | None, name: str) -> Person | None:
    return Person(user_id, name) if user_id else None
