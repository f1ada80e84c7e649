"""Moves, and their notation in logs and replays: `0:8S>H`, `1:3C+3H`, `2:draw`, `deal`."""

from dataclasses import dataclass

from engine.cards import Card, Cards, Suit


@dataclass(frozen=True, slots=True)
class Play:
    """The first card meets the pile and the last ends on top."""

    seat: int
    cards: Cards
    suit: Suit | None = None

    def __post_init__(self) -> None:
        # Players choose only the first and the top card, so one order stands for the rest.
        if len(self.cards) > 3:
            first, *middle, top = self.cards
            object.__setattr__(self, "cards", (first, *sorted(middle), top))


@dataclass(frozen=True, slots=True)
class Draw:
    """One card, or the whole of a pending penalty."""

    seat: int


@dataclass(frozen=True, slots=True)
class Pass:
    seat: int


@dataclass(frozen=True, slots=True)
class Call:
    seat: int


@dataclass(frozen=True, slots=True)
class Catch:
    seat: int


@dataclass(frozen=True, slots=True)
class Leave:
    seat: int


@dataclass(frozen=True, slots=True)
class Deal:
    """The next round of a match."""


TurnMove = Play | Draw | Pass
SeatMove = TurnMove | Call | Catch | Leave
Move = SeatMove | Deal

_WORDS: dict[str, type[Draw | Pass | Call | Catch | Leave]] = {
    "draw": Draw,
    "pass": Pass,
    "call": Call,
    "catch": Catch,
    "leave": Leave,
}


def write_move(move: Move) -> str:
    match move:
        case Deal():
            return "deal"
        case Play(seat, cards, suit):
            return f"{seat}:{'+'.join(cards)}" + (f">{suit}" if suit else "")
        case _:
            return f"{move.seat}:{type(move).__name__.lower()}"


def read_move(notation: str) -> Move:
    """Raises ValueError for anything that is not a move."""
    if notation == "deal":
        return Deal()
    seat, _, action = notation.partition(":")
    return read_action(int(seat), action)


def read_action(seat: int, action: str) -> SeatMove:
    """The part of a move after its seat."""
    if action in _WORDS:
        return _WORDS[action](seat)
    played, _, suit = action.partition(">")
    return Play(seat, tuple(map(Card, played.split("+"))), Suit(suit) if suit else None)
