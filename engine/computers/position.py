"""The table as the seat on turn knows it, and as each of its moves would leave it."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.card_table import Names
from engine.cards import Cards, Rank, Suit
from engine.cardsets import CardSet, adding, removing
from engine.computers.inference import read_opponents
from engine.effects import effects_of
from engine.events import Event
from engine.matching import following
from engine.moves import Play, TurnMove
from engine.view import View


@dataclass(slots=True)
class Sequel:
    """What follows from a move. A draw or a pass leaves the table as it is."""

    played: Cards
    wild: bool
    suit: Suit
    demanded: Rank | None
    follows: CardSet  # what can be played next, wilds aside
    skipped: Sequence[int]  # by this move, if they do not pass it on
    waiting: list[int]  # the others, from the one who is next
    again: bool
    penalised: int | None  # the seat that this move's penalty falls on


def sequel(view: View, move: TurnMove) -> Sequel:
    seat, pack = view.turn.seat, view.pack
    demanded = view.demand.rank if view.demand and view.demand.until != seat else None
    if not isinstance(move, Play):
        follows = following(pack, view.top, view.suit, demanded, wild=view.wild_on_top)
        return Sequel((), False, view.suit, demanded, follows, (), view.after(seat), False, None)
    top = move.faces[-1]
    jobs, suit = view.jobs(top), move.suit or top.suit or view.suit
    if jobs.names is Names.RANK:
        demanded = move.rank
    effects = effects_of(view, seat, move.faces)
    order = effects.order
    missing = [*effects.skipped, effects.next] if effects.turns else effects.skipped
    waiting = [other for other in order if other not in missing] or order
    penalised = None
    if view.stock or view.rules.reshuffle:
        if effects.penalty:
            penalised = waiting[0]
        elif effects.drawn_back:
            penalised = effects.previous
    return Sequel(
        played=move.cards,
        wild=view.is_wild(move.cards[-1]),
        suit=suit,
        demanded=demanded,
        follows=following(pack, top, suit, demanded, wild=jobs.wild),
        skipped=[other for other in missing if other not in view.sitting_out],
        waiting=waiting,
        again=effects.next == seat or len(missing) >= len(order),
        penalised=penalised,
    )


class Position:
    """What is the same for every move, worked out once."""

    def __init__(self, view: View, events: Sequence[Event]) -> None:
        pack = view.pack
        self.view = view
        self.hand = adding(0, view.hand)
        self.wilds = pack.wilds
        self.opponents = read_opponents(view, events)
        self.fewest = min(view.counts[seat] for seat in self.opponents)
        # Counted, since a pack dealt before somebody left may be larger than the rules now ask.
        cards = sum(view.counts) + view.stock + len(view.pile)
        dealt = pack.one_deck if cards <= pack.one_deck.bit_count() else pack.two_decks
        self.unseen = removing(dealt, view.hand + view.pile)
        self._stuck: dict[tuple[int, CardSet], float] = {}

    def share(self, cards: CardSet) -> float:
        """The part of the unseen cards that these make up."""
        return (cards & self.unseen).bit_count() / self.unseen.bit_count()

    def stuck(self, seat: int, follows: CardSet) -> float:
        """The chance that this opponent has none of these cards and no wild."""
        if (seat, follows) not in self._stuck:
            opponent = self.opponents[seat]
            self._stuck[seat, follows] = opponent.lacks(follows | opponent.wilds, self.unseen)
        return self._stuck[seat, follows]
