"""What happened, step by step. Each event's `kind` tags it in the stored form."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cache
from typing import Literal

from engine.cards import Card, Cards, Rank, Suit


class Why(StrEnum):
    """Why cards were drawn."""

    TURN = auto()
    PENALTY = auto()
    MISSED_CALL = auto()
    NEW_LEVEL = auto()
    MELEE = auto()


@dataclass(frozen=True, slots=True)
class Dealt:
    dealer: int
    starter: Card
    buried: Cards  # turned up before the starter, and put back
    kind: Literal["dealt"] = "dealt"


@dataclass(frozen=True, slots=True)
class Played:
    seat: int
    cards: Cards
    suit: Suit | None  # the suit that was named, or that a wild kept
    rank: Rank | None = None  # the rank that was demanded
    stands_for: Card | None = None
    kind: Literal["played"] = "played"

    @property
    def faces(self) -> Cards:
        """The cards as they count."""
        return (self.stands_for,) if self.stands_for else self.cards


@dataclass(frozen=True, slots=True)
class Drew:
    seat: int
    count: int
    why: Why
    cards: Cards  # empty for everyone but the drawer
    kind: Literal["drew"] = "drew"


@dataclass(frozen=True, slots=True)
class Passed:
    seat: int
    kind: Literal["passed"] = "passed"


@dataclass(frozen=True, slots=True)
class Declined:
    """To lay a card in a melee, or to cover one."""

    seat: int
    kind: Literal["declined"] = "declined"


@dataclass(frozen=True, slots=True)
class Skipped:
    seat: int
    kind: Literal["skipped"] = "skipped"


@dataclass(frozen=True, slots=True)
class AcceptedSkip:
    """The first of the turns is this one. Each later one is a `Skipped`."""

    seat: int
    turns: int
    kind: Literal["accepted-skip"] = "accepted-skip"


@dataclass(frozen=True, slots=True)
class Reversed:
    kind: Literal["reversed"] = "reversed"


@dataclass(frozen=True, slots=True)
class Cleared:
    """A penalty was wiped out by a clearing card."""

    seat: int
    kind: Literal["cleared"] = "cleared"


@dataclass(frozen=True, slots=True)
class Reshuffled:
    kind: Literal["reshuffled"] = "reshuffled"


@dataclass(frozen=True, slots=True)
class Charged:
    """For taking the stock's last card."""

    seat: int
    amount: int
    kind: Literal["charged"] = "charged"


@dataclass(frozen=True, slots=True)
class Called:
    seat: int
    kind: Literal["called"] = "called"


@dataclass(frozen=True, slots=True)
class Caught:
    seat: int
    by: int
    kind: Literal["caught"] = "caught"


@dataclass(frozen=True, slots=True)
class DroppedLevel:
    seat: int
    level: int
    kind: Literal["dropped-level"] = "dropped-level"


@dataclass(frozen=True, slots=True)
class WentOut:
    """The others play on for places."""

    seat: int
    place: int
    kind: Literal["went-out"] = "went-out"


@dataclass(frozen=True, slots=True)
class Left:
    seat: int
    kind: Literal["left"] = "left"


@dataclass(frozen=True, slots=True)
class Joined:
    seat: int
    total: int
    kind: Literal["joined"] = "joined"


Event = (
    Dealt
    | Played
    | Drew
    | Passed
    | Declined
    | Skipped
    | AcceptedSkip
    | Reversed
    | Cleared
    | Reshuffled
    | Charged
    | Called
    | Caught
    | DroppedLevel
    | WentOut
    | Left
    | Joined
)
EndsTurn = Played | Passed | Declined | AcceptedSkip  # and is its seat's own choice


@cache
def _face_down(seat: int, count: int, why: Why) -> Drew:
    return Drew(seat, count, why, cards=())


def seen_by(seat: int | None, events: Iterable[Event]) -> tuple[Event, ...]:
    """The events as one seat saw them. None is an onlooker."""
    seen = [
        _face_down(event.seat, event.count, event.why)
        if isinstance(event, Drew) and event.seat != seat
        else event
        for event in events
    ]
    return tuple(seen)
