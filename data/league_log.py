"""Who changed a server's league, and why."""

from dataclasses import dataclass
from enum import StrEnum, auto

from data import seasons, servers
from data.database import Sql, Transaction
from data.game_table import Person
from data.seasons import Season

FORGOTTEN_MENTION = "<@0>"  # in a reason, where someone who has been forgotten was mentioned


class Action(StrEnum):
    VOIDED = auto()
    RESTORED = auto()
    VOIDED_GAMES = auto()  # of a player, or of two
    RESTORED_GAMES = auto()
    HID = auto()
    UNHID = auto()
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
    subject: str = ""  # a game's id, a rule set's name, a season's number or a number of games
    reason: str = ""
    player: Person | None = None  # whom it was about
    opponent: Person | None = None
    season: Season | None = None  # the one that ended; filled in on reading


async def add(tx: Transaction, guild_id: int, entry: Entry) -> int:
    """Returns its number."""
    await servers.remember(tx, guild_id, filter(None, (entry.by, entry.player, entry.opponent)))
    [(number,)] = await tx.rows(
        "INSERT INTO league_log"
        " (guild_id, at, action, user_id, subject, reason, player_id, opponent_id)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?) RETURNING number",
        guild_id,
        entry.at,
        entry.action,
        entry.by and entry.by.id,
        entry.subject,
        entry.reason.strip(),
        entry.player and entry.player.id,
        entry.opponent and entry.opponent.id,
    )
    return int(number)


async def latest(sql: Sql, guild_id: int, offset: int, limit: int) -> list[Entry]:
    rows = await sql.rows(
        "SELECT at, action, subject, reason, a.user_id, a.name, p.user_id, p.name,"
        " o.user_id, o.name FROM league_log l"
        " LEFT JOIN members a ON a.guild_id = l.guild_id AND a.user_id = l.user_id"
        " LEFT JOIN members p ON p.guild_id = l.guild_id AND p.user_id = l.player_id"
        " LEFT JOIN members o ON o.guild_id = l.guild_id AND o.user_id = l.opponent_id"
        " WHERE l.guild_id = ? ORDER BY number DESC LIMIT ? OFFSET ?",
        guild_id,
        limit,
        offset,
    )
    by_number = {str(each.number): each for each in await seasons.every(sql, guild_id)}
    return [
        Entry(
            at,
            Action(action),
            _person(*who[:2]),
            subject,
            reason,
            _person(*who[2:4]),
            _person(*who[4:]),
            by_number[subject] if action == Action.ENDED_SEASON else None,
        )
        for at, action, subject, reason, *who in rows
    ]


def _person(user_id: int | None, name: str) -> Person | None:
    return Person(user_id, name) if user_id else None
