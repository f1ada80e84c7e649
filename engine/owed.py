"""What earlier plays ask of the seat on turn.

A named suit is `View.suit`. It and a demanded rank can stand together with a debt: a joker both
names a suit and draws cards.
"""

from dataclasses import dataclass
from typing import Literal

from engine.cards import Rank


@dataclass(frozen=True, slots=True)
class OwedCards:
    """A penalty: answer it, or draw them."""

    count: int
    kind: Literal["cards"] = "cards"  # tags it in the stored form


@dataclass(frozen=True, slots=True)
class OwedTurns:
    """A skip that can be passed on: answer it, or pass and sit them out."""

    count: int
    kind: Literal["turns"] = "turns"


@dataclass(frozen=True, slots=True)
class Cover:
    """The seat may lay any one card on the one that it has just played, or pass."""

    kind: Literal["cover"] = "cover"


@dataclass(frozen=True, slots=True)
class Melee:
    """The seat is asked for the next higher card of the top card's suit: lay it, or pass."""

    attacker: int
    defender: int
    kind: Literal["melee"] = "melee"


Owed = OwedCards | OwedTurns | Cover | Melee


@dataclass(frozen=True, slots=True)
class Demand:
    """Only this rank plays, or another card that names a rank."""

    rank: Rank
    until: int  # the seat whose next turn is the last that it binds
