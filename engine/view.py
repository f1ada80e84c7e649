"""What one seat, or an onlooker, may know of a game."""

from dataclasses import dataclass
from enum import StrEnum, auto

from engine.card_table import PLAIN, Jobs
from engine.cards import Card, Cards, Rank, Suit
from engine.owed import Cover, Demand, Melee, Owed, OwedCards, OwedTurns
from engine.pack import Pack
from engine.rules import Rules
from engine.seats import Seats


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
    costs: tuple[int, ...]  # of each hand by itself, also with partners


@dataclass(frozen=True, slots=True)
class View(Seats):
    rules: Rules
    seat: int | None  # None: an onlooker
    hand: Cards
    counts: tuple[int, ...]
    stock: int
    pile: Cards
    top: Card  # as it counts: a joker may stand for another
    suit: Suit
    wild_on_top: bool
    turn: Turn
    direction: int
    owed: Owed | None
    demand: Demand | None
    sitting_out: tuple[int, ...]  # a seat stands here once for each turn that it will miss
    run: int
    called: tuple[int, ...]
    owes_call: int | None
    decision: int
    phase: Phase
    round: int
    totals: tuple[int, ...]
    levels: tuple[int, ...]
    leavers: tuple[int, ...]
    finishers: tuple[int, ...]
    knock_outs: tuple[tuple[int, int], ...]
    showdown: Showdown | None

    @property
    def penalty(self) -> int:
        return self.owed.count if isinstance(self.owed, OwedCards) else 0

    @property
    def turns_owed(self) -> int:
        return self.owed.count if isinstance(self.owed, OwedTurns) else 0

    @property
    def melee(self) -> Melee | None:
        return self.owed if isinstance(self.owed, Melee) else None

    @property
    def covering(self) -> bool:
        return isinstance(self.owed, Cover)

    @property
    def demanded(self) -> Rank | None:
        return self.demand.rank if self.demand else None

    @property
    def pack(self) -> Pack:
        """The cards as they are for the one who is looking."""
        return self.rules.pack(0 if self.seat is None else self.levels[self.seat])

    @property
    def on_turn(self) -> bool:
        return self.phase is Phase.PLAYING and self.turn.seat == self.seat

    def jobs(self, card: Card) -> Jobs:
        """What it would do if the one who is looking played it now."""
        return PLAIN if self.melee else self.pack.jobs[card]

    def is_wild(self, card: Card) -> bool:
        """For the one who is looking."""
        return self.seat is not None and self.pack.jobs[card].wild
