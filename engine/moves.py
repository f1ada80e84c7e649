"""Moves, and their notation in logs and replays, such as `0:8S>H` and `deal`.

Other plays are `1:3C+3H`, `2:JD>7` and `3:XX=4H`. Stored games depend on the notation, so it is
only ever added to.
"""

from dataclasses import dataclass

from engine.cards import RANKS, Card, Cards, Rank, Suit, is_run


@dataclass(frozen=True, slots=True)
class Play:
    """The first card meets the pile and the last ends on top."""

    seat: int
    cards: Cards
    suit: Suit | None = None
    rank: Rank | None = None  # demanded of the others
    stands_for: Card | None = None  # what a joker is played as

    @property
    def faces(self) -> Cards:
        """The cards as they count."""
        return (self.stands_for,) if self.stands_for else self.cards

    def __post_init__(self) -> None:
        # Players choose only the first and the top card, so one order stands for the rest.
        if len(self.cards) > 3 and not is_run(self.cards):
            first, *middle, top = self.cards
            object.__setattr__(self, "cards", (first, *sorted(middle), top))


@dataclass(frozen=True, slots=True)
class Draw:
    """One card, or the whole of a pending penalty."""

    seat: int


@dataclass(frozen=True, slots=True)
class Pass:
    """It also accepts a skip that could have been passed on."""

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


@dataclass(frozen=True, slots=True)
class AddSeat:
    """A latecomer's, between two rounds. It comes after all the others."""


@dataclass(frozen=True, slots=True)
class End:
    """Of a game that has gone on too long. A round under way is scored as a blocked one."""


TurnMove = Play | Draw | Pass
SeatMove = TurnMove | Call | Catch | Leave
Move = SeatMove | Deal | AddSeat | End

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
        case AddSeat():
            return "join"
        case End():
            return "end"
        case Play(seat, cards, suit, rank, stands_for):
            named, played = suit or rank, "+".join(cards) + (f"={stands_for}" if stands_for else "")
            return f"{seat}:{played}" + (f">{named}" if named else "")
        case _:
            return f"{move.seat}:{type(move).__name__.lower()}"


def read_move(notation: str) -> Move:
    """Raises ValueError for anything that is not a move."""
    if notation == "deal":
        return Deal()
    if notation == "join":
        return AddSeat()
    if notation == "end":
        return End()
    seat, _, action = notation.partition(":")
    return read_action(int(seat), action)


def read_action(seat: int, action: str) -> SeatMove:
    """The part of a move after its seat."""
    if action in _WORDS:
        return _WORDS[action](seat)
    played, _, named = action.partition(">")
    played, _, face = played.partition("=")
    cards, stands_for = tuple(map(Card, played.split("+"))), Card(face) if face else None
    if named in RANKS:
        return Play(seat, cards, None, Rank(named), stands_for)
    return Play(seat, cards, Suit(named) if named else None, None, stands_for)
