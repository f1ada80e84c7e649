"""A game's snapshot. `data.games` converts it to and from the live `Game`."""

import re
from collections import Counter
from itertools import groupby
from typing import Literal

from data.stored import events, format1, state, table
from data.stored.model import Document, Model


class StoredGame(Model):
    format: Literal[2]
    table: table.StoredTable
    seed: str
    state: state.StoredState | None
    events: tuple[events.StoredEvent, ...]
    moves: str
    version: int
    news_from: tuple[int, ...]


def _turns_by_seat(moves: str) -> Counter[int]:
    """Format 1 did not count them. From 0, one missed turn could pass for most of a game."""
    seats = re.findall(r"(\d+):(?!call|catch|leave)", moves)
    return Counter(int(seat) for seat, _ in groupby(seats))


def upgrade(old: format1.Game) -> StoredGame:
    return {
        **old,
        "format": 2,
        "news_from": (),
        "table": table.upgrade(old["table"], _turns_by_seat(old["moves"])),
        "state": state.upgrade(old["state"]) if old["state"] else None,
        "events": tuple(map(events.upgrade, old["events"])),
    }


SNAPSHOT = Document(StoredGame, format1.Game, upgrade)
