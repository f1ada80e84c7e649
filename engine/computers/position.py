"""The table as the seat on turn knows it, and as each of its moves would leave it."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.cards import Cards, Suit
from engine.computers.cardsets import CardSet, adding, matching, removing, whole_pack, wilds
from engine.computers.inference import read_opponents
from engine.events import Event
from engine.moves import Play, TurnMove
from engine.view import View


@dataclass(slots=True)
class Sequel:
    """What follows from a move. A draw or a pass leaves the table as it is."""

    played: Cards
    wild: bool
    suit: Suit
    follows: CardSet  # what can be played next, wilds aside
    skipped: list[int]
    waiting: list[int]  # the others, from the one who is next
    again: bool
    penalises: bool


def sequel(view: View, move: TurnMove) -> Sequel:
    others = view.after(view.turn.seat)
    if not isinstance(move, Play):
        follows = matching(view.top, view.suit, view.wild_on_top)
        return Sequel((), False, view.suit, follows, [], others, False, False)
    top = move.cards[-1]
    wild, suit = view.is_wild(top), move.suit or top.suit or view.suit
    reverses = skips = draws = 0
    again = False
    for card in move.cards:
        effect = view.rules.effects[card]
        reverses += effect.reverse
        skips += effect.skip
        draws += effect.draw
        again |= effect.again
    order = others[:: -1 if reverses % 2 else 1]
    cards_to_draw = view.stock > 0 or view.rules.reshuffle
    return Sequel(
        played=move.cards,
        wild=wild,
        suit=suit,
        follows=matching(top, suit, wild),
        skipped=order[:skips],
        waiting=order[skips:] or order,
        again=again or skips >= len(order),
        penalises=draws > 0 and cards_to_draw and top not in view.rules.clearing_cards,
    )


class Position:
    """What is the same for every move, worked out once."""

    def __init__(self, view: View, events: Sequence[Event]) -> None:
        rules = view.rules
        self.view = view
        self.hand = adding(0, view.hand)
        self.wilds = wilds(rules, view.levels[view.turn.seat])
        self.opponents = read_opponents(view, events)
        self.fewest = min(view.counts[seat] for seat in self.opponents)
        # Counted, since a pack dealt before somebody left may be larger than the rules now ask.
        cards = sum(view.counts) + view.stock + len(view.pile)
        pack = whole_pack(rules, 1 if cards <= whole_pack(rules, 1).bit_count() else 2)
        self.unseen = removing(pack, view.hand + view.pile)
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
