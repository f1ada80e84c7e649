"""A person's preferences, which are also copied to each table that they sit at."""

from typing import Literal

from data.model.people import ForcedMoves, HandPlace, Preferences, Reminders, Sort
from data.stored import format1
from data.stored.model import Document, Model


class StoredPreferences(Model):
    hand: str
    sort: str
    reminders: str
    forced: str


def store(preferences: Preferences) -> StoredPreferences:
    return {
        "hand": preferences.hand,
        "sort": preferences.sort,
        "reminders": preferences.reminders,
        "forced": preferences.forced,
    }


def load(stored: StoredPreferences) -> Preferences:
    return Preferences(
        hand=HandPlace(stored["hand"]),
        sort=Sort(stored["sort"]),
        reminders=Reminders(stored["reminders"]),
        forced=ForcedMoves(stored["forced"]),
    )


def upgrade(old: format1.Preferences) -> StoredPreferences:
    return {**old, "forced": ForcedMoves.ASK}


class _Saved(Model):
    format: Literal[2]
    preferences: StoredPreferences


_SAVED = Document(
    _Saved, format1.Preferences, lambda old: _Saved(format=2, preferences=upgrade(old))
)


def dump(preferences: Preferences) -> str:
    return _SAVED.write({"format": 2, "preferences": store(preferences)})


def parse(text: str) -> Preferences:
    return load(_SAVED.read(text)["preferences"])
