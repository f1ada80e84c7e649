"""The whole of a game, hidden cards included."""

from dataclasses import dataclass, replace
from typing import TypeVar

from engine.cards import Card, Cards, Suit
from engine.owed import Demand, Owed, OwedCards
from engine.rules import Rules
from engine.seats import Seats
from engine.view import Phase, Showdown, Turn, View

T = TypeVar("T")


@dataclass(frozen=True, slots=True, repr=False)  # no repr: a log line must not show the cards
class State(Seats):
    rules: Rules
    seed: str
    hands: tuple[Cards, ...]
    totals: tuple[int, ...]  # partners both have the pair's
    levels: tuple[int, ...]  # they move only in Countdown
    dealer: int
    turn: Turn
    stock: Cards = ()  # drawn from the front
    pile: Cards = ()  # the top card is last
    suit: Suit = Suit.CLUBS  # the suit to follow
    wild_on_top: bool = False
    stands_for: Card | None = None  # what the joker on top was played as
    direction: int = 1
    owed: Owed | None = None  # by the seat on turn
    demand: Demand | None = None
    sitting_out: tuple[int, ...] = ()  # a seat stands here once for each turn that it will miss
    run: int = 0  # paid first: the sum of the unbroken run of penalty plays
    called: tuple[int, ...] = ()
    owes_call: int | None = None
    decision: int = 0  # grows whenever the seat on turn faces a new choice
    moves: int = 0  # since the deal, or the last change of level
    shuffles: int = 0
    phase: Phase = Phase.PLAYING
    round: int = 0
    leavers: tuple[int, ...] = ()
    finishers: tuple[int, ...] = ()
    knock_outs: tuple[tuple[int, int], ...] = ()
    charged: tuple[int, ...] = ()  # a seat stands here each time that it has emptied the stock
    yet_to_move: tuple[int, ...] = ()
    showdown: Showdown | None = None

    @property
    def top(self) -> Card:
        return self.stands_for or self.pile[-1]

    @property
    def penalty(self) -> int:
        return self.owed.count if isinstance(self.owed, OwedCards) else 0

    def view(self, seat: int | None) -> View:
        turn = self.turn
        if self.rules.draws is None and turn.drawn and seat != turn.seat:
            # That the draws are used up would tell the table that the last card drawn is playable.
            turn = replace(turn, may_draw=True)
        return View(
            rules=self.rules,
            seat=seat,
            hand=() if seat is None else self.hands[seat],
            counts=tuple(map(len, self.hands)),
            stock=len(self.stock),
            pile=self.pile,
            top=self.top,
            suit=self.suit,
            wild_on_top=self.wild_on_top,
            turn=turn,
            direction=self.direction,
            owed=self.owed,
            demand=self.demand,
            sitting_out=self.sitting_out,
            run=self.run,
            called=self.called,
            owes_call=self.owes_call,
            decision=self.decision,
            phase=self.phase,
            round=self.round,
            totals=self.totals,
            levels=self.levels,
            leavers=self.leavers,
            finishers=self.finishers,
            knock_outs=self.knock_outs,
            showdown=self.showdown,
        )


def put(by_seat: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (*by_seat[:seat], value, *by_seat[seat + 1 :])


def drop(seats: tuple[int, ...], *gone: int) -> tuple[int, ...]:
    return tuple(seat for seat in seats if seat not in gone)
