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


async def add(tx: Transaction, guild_id: int, entry: Entry) -> None:
    if entry.by:
        await servers.remember(tx, guild_id, [entry.by])
    await tx.run(
        "INSERT INTO league_log (guild_id, at, action, user_id, subject, reason)"
        " VALUES (?, ?, ?, ?, ?, ?)",
        guild_id,
        entry.at,
        entry.action,
        entry.by and entry.by.id,
        entry.subject,
        entry.reason,
    )


async def latest(sql: Sql, guild_id: int, offset: int, limit: int) -> list[Entry]:
    rows = await sql.rows(
        "SELECT at, action, user_id, name, subject, reason FROM league_log"
        " LEFT JOIN members USING (guild_id, user_id)"
        " WHERE guild_id = ? ORDER BY number DESC LIMIT ? OFFSET ?",
        guild_id,
        limit,
        offset,
    )
    return [
        Entry(at, Action(action), Person(user_id, name) if user_id else None, subject, reason)
        for at, action, user_id, name, subject, reason in rows
    ]
