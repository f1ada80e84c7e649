"""The table as the seat on turn knows it, and as each of its moves would leave it."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.card_table import Names
from engine.cards import Cards, Rank, Suit
from engine.cardsets import CardSet, adding, removing
from engine.computers.inference import dealt, read_opponents
from engine.effects import effects_of
from engine.events import Event
from engine.matching import following
from engine.moves import Play, TurnMove
from engine.owed import Cover, Melee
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
    penalty: int  # cards
    penalised: int | None  # the seat that this move's penalty falls on
    draw_one: Sequence[int] = ()  # seats that do so at once
    asks: Cover | Melee | None = None


def sequel(view: View, move: TurnMove) -> Sequel:
    seat, pack = view.turn.seat, view.pack
    demanded = view.demand.rank if view.demand and view.demand.until != seat else None
    if not isinstance(move, Play):
        follows = following(pack, view.top, view.suit, demanded, wild=view.wild_on_top)
        return Sequel((), False, view.suit, demanded, follows, (), view.after(seat), False, 0, None)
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
        penalty=0 if penalised is None else effects.penalty + sum(effects.drawn_back),
        penalised=penalised,
        draw_one=effects.draw_one,
        asks=effects.asks,
    )


class Position:
    """What is the same for every move, worked out once."""

    def __init__(self, view: View, events: Sequence[Event]) -> None:
        pack = view.pack
        self.view = view
        self.hand = adding(0, view.hand)
        self.wilds = pack.wilds
        self.opponents = read_opponents(view, events)
        self.unseen = removing(dealt(view), view.hand + view.pile)
        self._unseen_count = max(1, self.unseen.bit_count())
        self._lacks: dict[tuple[int, CardSet], float] = {}

    def share(self, cards: CardSet) -> float:
        """The part of the unseen cards that these make up."""
        return (cards & self.unseen).bit_count() / self._unseen_count

    def stuck(self, seat: int, follows: CardSet) -> float:
        """The chance that this opponent has none of these cards and no wild."""
        return self.lacks(seat, follows | self.opponents[seat].wilds)

    def lacks(self, seat: int, cards: CardSet) -> float:
        """The chance that this opponent has none of these cards."""
        if (seat, cards) not in self._lacks:
            self._lacks[seat, cards] = self.opponents[seat].lacks(cards, self.unseen)
        return self._lacks[seat, cards]
