"""What the events of a round give away about the other hands.

Someone who draws is taken to have had nothing to play. People may bluff, so a play that
contradicts this wipes out what was believed about that hand. A wild does not, since saving one
is so common.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from operator import or_

from engine.card_table import Names
from engine.cards import Card, Rank, Suit
from engine.cardsets import ANY_CARD, FACE, CardSet, adding, removing
from engine.events import Dealt, Drew, Event, Left, Passed, Played, Reshuffled, Why
from engine.matching import following
from engine.view import View


@dataclass(slots=True)
class Opponent:
    cards: list[CardSet]  # for each card held, oldest first: what it could be
    wilds: CardSet
    named: Suit | None = None  # named with a wild, and not since played or drawn on
    avoided: Suit | None = None  # last turned away from
    played: int = 0  # cards
    drawn: int = 0  # cards, penalties aside
    bluffs: int = 0  # plays of a card that they seemed not to hold

    @property
    def could_hold(self) -> CardSet:
        return reduce(or_, self.cards, 0)

    def lacks(self, wanted: CardSet, unseen: CardSet) -> float:
        """The chance that the hand has none of the wanted cards."""
        chance, taken, before = 1.0, 0, 0
        for card in self.cards:
            could_be = card & unseen or unseen
            # Older cards were dealt from the same few, unless a reshuffle came between.
            taken = taken + 1 if could_be & before else 0
            before = could_be
            if hits := (could_be & wanted).bit_count():
                left = could_be.bit_count() - taken
                if left <= hits:
                    return 0.0
                chance *= 1 - hits / left
        return chance

    def rule_out(self, cards: CardSet) -> None:
        others = ~cards
        self.cards = [card & others for card in self.cards]

    def give_up(self, face: CardSet) -> None:
        self.played += 1
        for index, card in enumerate(self.cards):
            if card & face:
                del self.cards[index]
                return
        self.bluffs += 1
        self.cards = self.cards[1:] if face & self.wilds else [ANY_CARD] * (len(self.cards) - 1)


def dealt(view: View) -> CardSet:
    """Counted, since a pack dealt before somebody left may be larger than the rules now ask."""
    pack, cards = view.pack, sum(view.counts) + view.stock + len(view.pile)
    return pack.one_deck if cards <= pack.one_deck.bit_count() else pack.two_decks


def read_opponents(view: View, events: Sequence[Event]) -> dict[int, Opponent]:
    """By seat, for everyone else who takes turns. The events may start in mid-round."""
    reader = _Reader(view, events)
    for event in events:
        reader.read(event)
    return reader.opponents


class _Reader:
    def __init__(self, view: View, events: Sequence[Event]) -> None:
        counts = _counts_before(view, events)
        self.opponents = {
            seat: Opponent([ANY_CARD] * counts[seat], view.rules.pack(view.levels[seat]).wilds)
            for seat in view.holders
            if seat != view.seat
        }
        self.pack = view.rules.pack()
        self.dealt = dealt(view)
        self.demand: tuple[Rank, int] | None = None  # the rank, and who named it
        self.drawn_waits = view.rules.drawn_waits
        self.stock = ANY_CARD  # what a drawn card could be
        self.pile = 0
        self.whole_pile = False  # false if the events start too late to show all of it
        self.top: Card | None = None  # as it counts
        self.on_top: Card | None = None
        self.suit: Suit | None = None
        self.wild_on_top = False
        self.drawing: int | None = None  # the seat that has drawn in this turn

    def read(self, event: Event) -> None:
        # Not `match`: class patterns are several times slower, and this is the hot loop.
        if isinstance(event, Played):
            self._played(event)
        elif isinstance(event, Drew):
            self._drew(event)
        elif isinstance(event, Passed):
            if not (self.drawn_waits and self.drawing == event.seat):
                self._was_stuck(event.seat)
            self._turn_over(event.seat)
        elif isinstance(event, Reshuffled):
            self._reshuffled()
        elif isinstance(event, Dealt):
            self._discard((event.starter,), None)
            self.whole_pile = True
        elif isinstance(event, Left):
            self.stock = ANY_CARD

    def _played(self, event: Played) -> None:
        old_suit = self.suit
        self._discard(event.cards, event.suit, event.stands_for)
        if opponent := self.opponents.get(event.seat):
            for card in event.cards:
                opponent.give_up(FACE[card] & self.dealt)
            if event.suit or opponent.named is self.suit:
                opponent.named = event.suit
            # A card just drawn was no choice, so it says nothing of their taste.
            if self.drawing != event.seat and (event.suit or self.suit is not old_suit):
                opponent.avoided = old_suit
            elif opponent.avoided is self.suit and not event.suit:
                opponent.avoided = None
        self._turn_over(event.seat)
        if self.pack.jobs[event.faces[-1]].names is Names.RANK:
            self.demand = (event.rank, event.seat) if event.rank else None

    def _turn_over(self, seat: int) -> None:
        self.drawing = None
        if self.demand and self.demand[1] == seat:
            self.demand = None

    def _drew(self, event: Drew) -> None:
        if event.why is Why.TURN:
            self._was_stuck(event.seat)
            self.drawing = event.seat
        if opponent := self.opponents.get(event.seat):
            opponent.cards += [self.stock] * event.count
            opponent.drawn += event.why is Why.TURN

    def _was_stuck(self, seat: int) -> None:
        opponent = self.opponents.get(seat)
        if not (opponent and self.top and self.suit):
            return
        demanded = self.demand[0] if self.demand else None
        follows = following(self.pack, self.top, self.suit, demanded, wild=self.wild_on_top)
        if demanded:
            opponent.rule_out(follows)
        else:
            opponent.rule_out(follows | opponent.wilds)
            if opponent.named is self.suit:
                opponent.named = None

    def _reshuffled(self) -> None:
        """The old discards are the new stock, so nobody holds them yet."""
        top = (self.on_top,) if self.on_top else ()
        shuffled = removing(self.pile, top)
        for opponent in self.opponents.values():
            opponent.rule_out(shuffled)
        self.stock = shuffled if self.whole_pile else ANY_CARD
        self.pile, self.whole_pile = adding(0, top), bool(top)

    def _discard(self, cards: Sequence[Card], named: Suit | None, face: Card | None = None) -> None:
        self.pile = adding(self.pile, cards)
        self.top, self.on_top = face or cards[-1], cards[-1]
        self.suit = named or self.top.suit
        jobs = self.pack.jobs[self.top]
        self.wild_on_top = bool(named) and (jobs.wild or jobs.names is not Names.SUIT)


def _counts_before(view: View, events: Sequence[Event]) -> list[int]:
    counts = list(view.counts)
    for event in events:
        if isinstance(event, Played):
            counts[event.seat] += len(event.cards)
        elif isinstance(event, Drew):
            counts[event.seat] -= event.count
    return counts
