"""How a person likes to play, on any server."""

from dataclasses import dataclass
from enum import StrEnum, auto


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


class ForcedMoves(StrEnum):
    ASK = auto()
    MAKE = auto()  # which shows the table that there was no choice


@dataclass(frozen=True, slots=True)
class Preferences:
    hand: HandPlace = HandPlace.DM
    sort: Sort = Sort.SUIT
    reminders: Reminders = Reminders.LATE
    forced: ForcedMoves = ForcedMoves.ASK
