"""The things that the hard player notices about a move, each as a number.

"Danger" is 1 over the cards in the smallest other hand, and "closeness" is 1 over the cards
that the move leaves in one's own. Much that is idle early in a round decides it at the end, so
many features are scaled by one of them.
"""

from collections.abc import Iterator

from engine.cardsets import OF_RANK, OF_SUIT, CardSet, removing
from engine.computers.position import Position, Sequel, sequel
from engine.moves import TurnMove

Features = Iterator[tuple[str, float]]

LONG_SUIT = 4  # more cards of a suit than this are no further help
BIG_HAND = 10  # an opponent with more cards than this is no further from going out
UNLIMITED_DRAWS = 10  # stands in for "until a card is playable"


def features(position: Position, move: TurnMove) -> Features:
    """Those left out are zero."""
    after = sequel(position.view, move)
    kept = _Kept(position, after)
    yield from _hand(position, after, kept)
    if after.played:
        yield from _shedding(position, after, kept)
        yield from _effects(position, after, kept)
    else:
        yield from _holding_back(position, kept)
    if not after.again:
        yield from _next_player(position, after, kept)
        yield from _later_players(position, after)


class _Kept:
    """The hand that a move leaves."""

    def __init__(self, position: Position, after: Sequel) -> None:
        self.cards = removing(position.hand, after.played)
        self.closeness = 1 / max(1, self.cards.bit_count())
        self.wilds = (self.cards & position.wilds).bit_count()
        self.plain = plain = self.cards & ~position.wilds
        self.in_suit = (plain & OF_SUIT[after.suit]).bit_count()
        ranks = [cards for cards in OF_RANK.values() if cards & plain]
        self.ranks = len(ranks)
        # The top cards on which the hand could play without a wild.
        self.covers: CardSet = sum(ranks) | sum(suit for suit in OF_SUIT.values() if suit & plain)


def _hand(position: Position, after: Sequel, kept: _Kept) -> Features:
    yield "wilds_kept", kept.wilds * kept.closeness
    yield "suit_length", min(kept.in_suit, LONG_SUIT)
    yield "suit_share", kept.in_suit * kept.closeness
    yield "pairs", kept.plain.bit_count() - kept.ranks
    yield "cover", position.share(kept.covers)
    if position.view.rules.several:
        yield "ranks_kept", kept.ranks
        yield "plays_from_out", 1 / max(1, kept.ranks + kept.wilds)


def _shedding(position: Position, after: Sequel, kept: _Kept) -> Features:
    rules, danger = position.view.rules, 1 / position.fewest
    if after.wild:
        yield "wild", len(after.played)
        yield "wild_in_danger", danger
        yield "wild_at_last_card", position.fewest == 1
        yield "wild_when_close", kept.closeness
    else:
        tens = sum(map(rules.cost, after.played)) / 10
        yield "cost", tens
        yield "cost_in_danger", tens * danger
        yield "extra_cards", len(after.played) - 1
        if not kept.in_suit:
            yield "last_of_suit", position.share(OF_SUIT[after.suit] & ~position.wilds)
    if kept.cards and not kept.cards & ~position.view.pack.no_going_out:
        yield "stranded", kept.closeness
    if after.demanded and kept.cards & OF_RANK[after.demanded]:
        yield "holds_demanded", 1


def _effects(position: Position, after: Sequel, kept: _Kept) -> Features:
    counts = position.view.counts
    threat = 1 / counts[after.waiting[0]]
    if after.penalised is not None:
        yield "penalty", 1
        yield "penalty_on_threat", 1 / counts[after.penalised]
    if after.again:
        yield "again", 1
        yield "again_with_play", bool(kept.cards & (after.follows | position.wilds))
    elif after.skipped:
        yield "skips_threat", 1 / counts[after.skipped[0]] - threat


def _holding_back(position: Position, kept: _Kept) -> Features:
    view = position.view
    if view.penalty:
        yield "takes_penalty", view.penalty
        return
    if view.turns_owed:
        yield "takes_skip", view.turns_owed
    yield "hold", 1
    yield "hold_in_danger", 1 / position.fewest
    yield "hold_when_close", kept.closeness
    yield "hold_with_wilds", kept.wilds
    yield "hold_with_time", min(position.fewest, BIG_HAND) / BIG_HAND
    if view.turn.may_draw:
        yield "may_draw_wild", position.share(position.wilds)


def _next_player(position: Position, after: Sequel, kept: _Kept) -> Features:
    seat, follows = after.waiting[0], after.follows
    opponent, count = position.opponents[seat], position.view.counts[seat]
    stuck = position.stuck(seat, follows)
    draws = position.view.rules.draws or UNLIMITED_DRAWS
    draws_fail = (1 - position.share(follows | opponent.wilds)) ** draws
    yield "next_stuck", stuck
    yield "next_threat_stuck", stuck / count
    yield "next_last_card_stuck", stuck * (count == 1)
    yield "next_stuck_in_my_suit", stuck * min(kept.in_suit, LONG_SUIT)
    yield "draws_fail", draws_fail
    yield "next_named_suit", opponent.named is after.suit
    yield "next_threat_named_suit", (opponent.named is after.suit) / count
    yield "next_avoided_suit", opponent.avoided is after.suit

    # The chance of having a plain card to play on whatever they leave on top.
    replies = follows & position.unseen & ~opponent.wilds
    on_held = _part(kept.covers, replies & opponent.could_hold)
    on_drawn = _part(kept.covers, replies)
    on_same = bool(kept.plain & follows)
    if_stuck = draws_fail * on_same + (1 - draws_fail) * on_drawn
    yield "can_follow_reply", (stuck * if_stuck + (1 - stuck) * on_held) * kept.closeness


def _later_players(position: Position, after: Sequel) -> Features:
    """Ranks change with every card, so only the suit is likely to reach them."""
    if len(after.waiting) == 1:
        return
    threats = last_cards = named = 0.0
    for seat in after.waiting[1:]:
        count = position.view.counts[seat]
        stuck = position.stuck(seat, OF_SUIT[after.suit])
        threats += stuck / count
        last_cards += stuck * (count == 1)
        named += (position.opponents[seat].named is after.suit) / count
    yield "later_threat_stuck", threats
    yield "later_last_card_stuck", last_cards
    yield "later_threat_named_suit", named


def _part(cards: CardSet, whole: CardSet) -> float:
    return (cards & whole).bit_count() / whole.bit_count() if whole else 0.0
