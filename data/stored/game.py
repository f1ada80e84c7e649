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


def _last_move_of(seat: int, told: tuple[format1.Event, ...]) -> int:
    """Format 1 did not mark it. From 0, a hand would take its player's moves for a stand-in's."""
    began, drawing = 0, False
    for at, event in enumerate(told):
        if event["kind"] == "reshuffled":
            continue
        is_own = event.get("seat") == seat
        draws = is_own and event["kind"] == "drew" and event["why"] == "turn"
        goes_on = draws or event["kind"] == "passed"  # one click draws on, and may pass
        if is_own and (event["kind"] == "played" or (goes_on and not drawing)):
            began = at
        drawing = draws
    return began


def upgrade(old: format1.Game) -> StoredGame:
    seats = len(old["state"]["hands"]) if old["state"] else 0
    return {
        **old,
        "format": 2,
        "news_from": tuple(_last_move_of(seat, old["events"]) for seat in range(seats)),
        "table": table.upgrade(old["table"], _turns_by_seat(old["moves"])),
        "state": state.upgrade(old["state"]) if old["state"] else None,
        "events": tuple(map(events.upgrade, old["events"])),
    }


SNAPSHOT = Document(StoredGame, format1.Game, upgrade)
