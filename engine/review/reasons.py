"""One fact that sets a better move beside the one that was made."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum, auto

from engine.cards import Suit, without
from engine.cardsets import OF_RANK, OF_SUIT
from engine.computers.hints import NEARLY_OUT, suits_drawn_on
from engine.computers.position import Position, sequel
from engine.effects import effects_of
from engine.moves import Draw, Play, TurnMove
from engine.review.decisions import Decision
from engine.view import View


class Fact(StrEnum):
    """Of the better move, and not of the player's. `better` and `own` count what it speaks of."""

    GOES_OUT = auto()
    ANSWERS_PENALTY = auto()  # of `own` cards
    ANSWERS_SKIP = auto()
    DROPS_WILD = auto()  # that costs `own`, while `seat` has `better` cards
    SPARES_PARTNER = auto()  # theirs put a penalty or a skip on their partner, `seat`
    KEEPS_WILD = auto()
    SAVES_A_DRAW = auto()  # it is a play, and they drew
    SAVES_A_PASS = auto()  # likewise
    SHEDS_MORE = auto()
    KEEPS_WAY_OUT = auto()  # theirs left only cards that may not be the last
    PENALISES = auto()  # `seat`, who has `better` cards
    SKIPS = auto()  # likewise
    PLAYS_AGAIN = auto()
    # `seat` is next, and clearly less likely to hold a card that plays:
    DREW_ON_SUIT = auto()  # they drew on `suit`, which it leaves, and have played none since
    BLOCKS_RANK = auto()  # both moves leave one suit, so the rank makes the difference
    BLOCKS = auto()  # for any other cause
    HOLDS_DEMANDED = auto()  # theirs demanded a rank that they did not hold, or none
    HOLDS_SUIT = auto()  # theirs left `suit` to follow, and they held none
    LONGER_SUIT = auto()  # cards kept of the suit to follow, wilds aside
    KEEPS_PENALTY = auto()
    SHEDS_COST = auto()  # what the hand that is left costs
    MORE_WAYS = auto()  # the share of the unseen cards that the hand can follow without a wild
    ON_BALANCE = auto()  # none of those holds


@dataclass(frozen=True, slots=True)
class Reason:
    fact: Fact
    better: int = 0
    own: int = 0
    seat: int | None = None
    suit: Suit | None = None


def _per_cent(share: float) -> int:
    """To the nearest ten, so that only a clear difference counts as one."""
    return 10 * round(10 * share)


class _After:
    """What one move leaves."""

    def __init__(self, position: Position, move: TurnMove) -> None:
        view = position.view
        self.move, self.table = move, sequel(view, move)
        self.hand = without(view.hand, self.table.played)
        self.wilds = [card for card in self.hand if view.is_wild(card)]
        plain = without(self.hand, self.wilds)
        self.in_suit = sum(card.suit is self.table.suit for card in plain)
        self.cost = view.rules.pack().cost_of(self.hand)
        self.penalties = sum(view.rules.jobs(card).makes_draw for card in self.hand)
        self.may_go_out = any(not view.rules.jobs(card).no_going_out for card in self.hand)
        self.holds_demanded = any(card.rank is self.table.demanded for card in self.hand)
        faces = move.faces if isinstance(move, Play) else ()
        effects = effects_of(view, move.seat, faces) if faces else None
        self.drawing = [
            seat
            for seat in (self.table.penalised, *(effects.draw_one if effects else ()))
            if seat is not None
        ]
        self.hit = {*self.drawing, *self.table.skipped}
        followed = 0
        for card in plain:
            followed |= OF_RANK[card.rank] | (OF_SUIT[card.suit] if card.suit else 0)
        self.ways = _per_cent(position.share(followed))
        # None: it is not a plain turn for the next player.
        self.next_plays: int | None = None
        is_plain = effects and not (effects.asks or effects.penalty or self.hit or view.owed)
        if is_plain and not (self.table.again or self.table.demanded):
            stuck = position.stuck(self.table.waiting[0], self.table.follows)
            self.next_plays = _per_cent(1 - stuck)


def reason_for(decision: Decision, better: TurnMove) -> Reason:
    """The most telling of those that hold."""
    position = Position(decision.view, decision.events)
    return next(_reasons(decision, _After(position, better), _After(position, decision.move)))


def _reasons(decision: Decision, better: _After, own: _After) -> Iterator[Reason]:
    yield from _of_cards_shed(decision.view, better, own)
    if better.table.played and own.table.played:
        yield from _of_the_turn(decision.view, better, own)
        yield from _of_the_hand_left(decision, better, own)
    yield Reason(Fact.ON_BALANCE)


def _of_cards_shed(view: View, better: _After, own: _After) -> Iterator[Reason]:
    seat = view.turn.seat
    partner, shed, own_shed = view.partner(seat), len(better.table.played), len(own.table.played)
    if own.hand and not better.hand:
        yield Reason(Fact.GOES_OUT)
    if shed and view.penalty and isinstance(own.move, Draw):
        yield Reason(Fact.ANSWERS_PENALTY, own=view.penalty)
    if shed and view.turns_owed and not own_shed:
        yield Reason(Fact.ANSWERS_SKIP)
    if partner in own.hit - better.hit:
        yield Reason(Fact.SPARES_PARTNER, seat=partner)
    leader = min(view.after(seat), key=view.counts.__getitem__)
    is_late = view.rules.goal.has_totals and view.counts[leader] <= NEARLY_OUT
    if is_late and len(better.wilds) < len(own.wilds):
        dropped = max(view.rules.cost(card) for card in better.table.played if view.is_wild(card))
        if dropped > 0:
            yield Reason(Fact.DROPS_WILD, view.counts[leader], dropped, leader)
    if len(better.wilds) > len(own.wilds):
        yield Reason(Fact.KEEPS_WILD)
    if shed and not own_shed:
        yield Reason(Fact.SAVES_A_DRAW if isinstance(own.move, Draw) else Fact.SAVES_A_PASS)
    elif shed > own_shed:
        yield Reason(Fact.SHEDS_MORE, shed, own_shed)


def _of_the_turn(view: View, better: _After, own: _After) -> Iterator[Reason]:
    side, after = view.side(view.turn.seat), better.table
    if better.may_go_out and own.hand and not own.may_go_out:
        yield Reason(Fact.KEEPS_WAY_OUT)
    if after.again and not (own.table.again or view.melee) and better.hand:
        yield Reason(Fact.PLAYS_AGAIN)
    for seat in sorted(better.hit - own.hit, key=view.counts.__getitem__):
        if seat not in side and view.counts[seat]:
            fact = Fact.PENALISES if seat in better.drawing else Fact.SKIPS
            yield Reason(fact, view.counts[seat], seat=seat)


def _of_the_hand_left(decision: Decision, better: _After, own: _After) -> Iterator[Reason]:
    view, blocks = decision.view, _blocks(decision, better, own)
    if blocks and view.counts[better.table.waiting[0]] <= NEARLY_OUT:
        yield blocks
    demands = isinstance(better.move, Play) and better.move.rank
    if demands and better.holds_demanded and not own.holds_demanded:
        yield Reason(Fact.HOLDS_DEMANDED)
    follows_suit = not (better.table.demanded or own.table.demanded)
    if follows_suit and better.in_suit and all(c.suit is not own.table.suit for c in own.hand):
        yield Reason(Fact.HOLDS_SUIT, suit=own.table.suit)
    if blocks:
        yield blocks
    if follows_suit and better.in_suit > own.in_suit:
        yield Reason(Fact.LONGER_SUIT, better.in_suit, own.in_suit)
    if better.penalties > own.penalties:
        yield Reason(Fact.KEEPS_PENALTY)
    if better.ways > own.ways:
        yield Reason(Fact.MORE_WAYS, better.ways, own.ways)
    if view.rules.goal.has_totals and better.cost < own.cost:
        yield Reason(Fact.SHEDS_COST, better.cost, own.cost)


def _blocks(decision: Decision, better: _After, own: _After) -> Reason | None:
    view, seat, suit = decision.view, better.table.waiting[0], better.table.suit
    if better.next_plays is None or own.next_plays is None or seat != own.table.waiting[0]:
        return None
    if seat in view.side(view.turn.seat) or better.next_plays >= own.next_plays:
        return None
    if suit is own.table.suit:
        return Reason(Fact.BLOCKS if better.table.wild else Fact.BLOCKS_RANK, seat=seat)
    if suit in suits_drawn_on(decision.events, seat):
        return Reason(Fact.DREW_ON_SUIT, seat=seat, suit=suit)
    return Reason(Fact.BLOCKS, seat=seat)
