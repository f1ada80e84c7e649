"""How a person likes to play, on any server."""

from dataclasses import dataclass
from enum import StrEnum, auto

from pydantic import TypeAdapter

from data.database import Sql


class HandPlace(StrEnum):
    DM = auto()
    CHANNEL = auto()


class Sort(StrEnum):
    SUIT = auto()
    RANK = auto()


class Reminders(StrEnum):
    OFF = auto()
    LATE = auto()
    AT_ONCE = auto()


@dataclass(frozen=True, slots=True)
class Preferences:
    hand: HandPlace = HandPlace.DM
    sort: Sort = Sort.SUIT
    reminders: Reminders = Reminders.LATE


_STORED = TypeAdapter(Preferences)


async def load(sql: Sql, user_id: int) -> Preferences:
    rows = await sql.rows("SELECT preferences FROM preferences WHERE user_id = ?", user_id)
    return _STORED.validate_json(rows[0][0]) if rows else Preferences()


async def save(sql: Sql, user_id: int, preferences: Preferences) -> None:
    await sql.run(
        "INSERT INTO preferences VALUES (?, ?)"
        " ON CONFLICT DO UPDATE SET preferences = excluded.preferences",
        user_id,
        _STORED.dump_json(preferences).decode(),
    )
