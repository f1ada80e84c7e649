"""What one seat, or an onlooker, may know of a game."""

from dataclasses import dataclass
from enum import StrEnum, auto

from engine.cards import Card, Cards, Suit
from engine.rules import Rules


def seats_after(seat: int, direction: int, size: int, leavers: tuple[int, ...]) -> list[int]:
    """The others still in the game, in the order of play from this seat."""
    ring = [(seat + step * direction) % size for step in range(1, size)]
    return [other for other in ring if other not in leavers]


class Phase(StrEnum):
    PLAYING = auto()
    BETWEEN_ROUNDS = auto()
    OVER = auto()


@dataclass(frozen=True, slots=True)
class Turn:
    seat: int
    number: int  # counts through the whole game, also when one seat plays again
    drawn: int = 0
    may_draw: bool = True  # false once the turn's draws are used up


@dataclass(frozen=True, slots=True)
class Showdown:
    """The hands laid open at a round's end."""

    winner: int | None  # None: the round was blocked
    hands: tuple[Cards, ...]
    costs: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class View:
    rules: Rules
    seat: int | None  # None: an onlooker
    hand: Cards
    counts: tuple[int, ...]
    stock: int
    pile: Cards
    suit: Suit
    wild_on_top: bool
    turn: Turn
    direction: int
    penalty: int
    run: int
    called: tuple[int, ...]
    owes_call: int | None
    decision: int
    phase: Phase
    round: int
    totals: tuple[int, ...]
    levels: tuple[int, ...]
    leavers: tuple[int, ...]
    showdown: Showdown | None

    @property
    def top(self) -> Card:
        return self.pile[-1]

    @property
    def on_turn(self) -> bool:
        return self.phase is Phase.PLAYING and self.turn.seat == self.seat

    @property
    def seats(self) -> list[int]:
        """Those still in the game."""
        return [seat for seat in range(len(self.counts)) if seat not in self.leavers]

    def after(self, seat: int) -> list[int]:
        return seats_after(seat, self.direction, len(self.counts), self.leavers)

    def is_wild(self, card: Card) -> bool:
        """For the one who is looking."""
        return self.seat is not None and self.rules.is_wild(card, self.levels[self.seat])
