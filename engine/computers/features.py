"""What the hard player notices about the table and about a move, as numbers of about 0 to 2.

The weights go by position in these lists, so a change here needs new weights, and the same change
in `benchmarks/train_hard/fast_tables.c`. Floats are only added, multiplied and divided, one at a
time, which gives the same result on every platform.
"""

from engine.cards import Suit, without
from engine.cardsets import FACE, OF_RANK, OF_SUIT, CardSet, adding
from engine.computers.position import Position, Sequel, sequel
from engine.goals import FixedRounds, KnockOut, Match
from engine.matching import next_higher
from engine.moves import Draw, Pass, Play, TurnMove
from engine.owed import Cover, Melee

BIG_HAND = 20  # more cards than this look the same
UNLIMITED_DRAWS = 10  # stands in for "until a card is playable"
POINTS_A_ROUND = 20  # puts the rounds that are left, and levels, on the scale of points
NOBODY = [0.0] * 15  # for a seat that a small table does not have


def of_table(position: Position) -> list[float]:
    view, share = position.view, position.share
    rules, pack, seat = view.rules, view.pack, view.turn.seat
    goal, partner, rivals = rules.goal, view.partner(seat), _rivals(position)
    fewest = min(view.counts[rival] for rival in rivals)
    draws = rules.draws or UNLIMITED_DRAWS
    rounds_left = goal.length(len(view.counts)) - view.round if isinstance(goal, FixedRounds) else 0
    return [
        # The hands.
        _near(len(view.hand)),
        _size(len(view.hand)),
        _near(fewest),
        _size(fewest),
        fewest <= 1,
        _near(len(position.opponents)),
        len(position.opponents) > 1,
        partner in position.opponents,
        _near(view.counts[partner]) if partner in position.opponents else 0,
        # The score.
        goal.has_totals,
        isinstance(goal, FixedRounds),
        _points(rounds_left * POINTS_A_ROUND),
        _points(_room(position, seat)),
        _points(min(_room(position, rival) for rival in rivals)),
        _points(min(_lead(position, rival) for rival in rivals)),
        # Drawing.
        1 / draws,
        rules.free_draw,
        rules.drawn_waits,
        rules.reshuffle,
        _size(view.stock // 2),
        _near(view.stock + 1),
        min(view.turn.drawn, 3) / 3,
        min(rules.draws - view.turn.drawn if rules.draws else 3, 3) / 3 * view.turn.may_draw,
        min(view.penalty, 10) / 4,
        # The pack.
        rules.several,
        rules.deck_size / 52,
        min(share(pack.wilds) * 5, 2),
        min(share(pack.penalties) * 5, 2),
        min(share(pack.skips) * 5, 2),
        bool(pack.no_going_out),
        position.unseen.bit_count() / 52,
        # What only the engine's own tables train.
        min(view.turns_owed, 2),
        (view.levels[seat] - 1) / 7 if goal.has_levels else 0,
        isinstance(goal, KnockOut),
        rules.runs,
        view.run > 0,
    ]


def of_move(position: Position, move: TurnMove) -> list[float]:
    view = position.view
    after = sequel(view, move)
    kept = _Kept(position, after)
    # Those who miss a turn have the next one after everybody else's.
    seats = after.waiting + [seat for seat in after.skipped if seat not in after.waiting]
    return [
        isinstance(move, Draw),
        isinstance(move, Pass),
        *_effects(position, after),
        *_hand(position, after, kept),
        *_reply(position, after, kept),
        *_suits(position, after, kept),
        *_player(position, after, seats[0]),
        *(_player(position, after, seats[1]) if len(seats) > 1 else NOBODY),
        *(_player(position, after, seats[-1]) if len(seats) > 1 else NOBODY),
        *_rarities(position, move, after, kept),
    ]


class _Kept:
    """The hand that a move leaves."""

    def __init__(self, position: Position, after: Sequel) -> None:
        hand = without(position.view.hand, after.played)
        self.hand, self.count = hand, len(hand)
        self.cost = position.view.pack.cost_of(hand)
        self.cards = adding(0, hand)
        self.plain = plain = self.cards & ~position.wilds
        ranks = [cards for cards in OF_RANK.values() if cards & plain]
        suits = [cards for cards in OF_SUIT.values() if cards & plain]
        self.ranks, self.suits = len(ranks), len(suits)
        # Cards that share a rank, and so lead from one suit to another.
        self.paired = plain & sum(rank for rank in ranks if (rank & plain).bit_count() > 1)
        # The top cards on which the hand could play without a wild.
        self.covers: CardSet = sum(ranks) | sum(suits)


def _effects(position: Position, after: Sequel) -> list[float]:
    view = position.view
    return [
        after.wild,
        min(len(after.played), 4) / 2,
        _points(sum(map(view.rules.cost, after.played)) * 4),
        min(after.penalty, 10) / 4,
        after.again,
        bool(after.skipped),
        after.suit is not view.suit,
    ]


def _hand(position: Position, after: Sequel, kept: _Kept) -> list[float]:
    view, pack, near = position.view, position.view.pack, _near(kept.count)
    wilds = kept.count - kept.plain.bit_count()
    lead = min(_lead(position, rival) for rival in _rivals(position))
    return [
        near,
        kept.count == 1,
        wilds > 0,
        min(wilds, 4) / 2,
        wilds * near,
        kept.count - wilds <= 1,
        _points(kept.cost * 2),
        _points(lead - kept.cost),
        0 < _room(position, view.turn.seat) <= kept.cost,
        kept.ranks / 6,
        _near(kept.ranks + wilds),
        kept.suits / 4,
        kept.paired.bit_count() * near,
        position.share(kept.covers),
        min((kept.cards & pack.penalties).bit_count(), 4) / 2,
        min((kept.cards & pack.skips).bit_count(), 4) / 2,
        bool(kept.cards) and not kept.cards & ~pack.no_going_out,
        bool(kept.plain & after.follows),
        bool(kept.plain & after.follows & ~OF_SUIT[after.suit]),
    ]


def _reply(position: Position, after: Sequel, kept: _Kept) -> list[float]:
    """What the next player may do, and the chance of having a plain card to play on that."""
    seat, follows = after.waiting[0], after.follows
    opponent = position.opponents[seat]
    stuck = position.stuck(seat, follows)
    miss, draws_fail = 1 - position.share(follows | opponent.wilds), 1.0
    for _ in range(position.view.rules.draws or UNLIMITED_DRAWS):
        draws_fail *= miss
    replies = follows & position.unseen & ~opponent.wilds
    held = replies & opponent.could_hold
    on_held, on_drawn = _part(kept.covers, held), _part(kept.covers, replies)
    if_stuck = draws_fail * bool(kept.plain & follows) + (1 - draws_fail) * on_drawn
    can_follow = stuck * if_stuck + (1 - stuck) * on_held
    return [
        miss,
        draws_fail,
        stuck * draws_fail,
        on_held,
        can_follow,
        can_follow * _near(kept.count),
        position.lacks(seat, replies),
        position.lacks(seat, replies & ~OF_SUIT[after.suit]),
        position.lacks(seat, position.view.pack.penalties),
    ]


def _suits(position: Position, after: Sequel, kept: _Kept) -> list[float]:
    """The suit to follow, and then the others from the longest in hand."""
    seat = after.waiting[0]
    opponent = position.opponents[seat]

    def order(suit: Suit) -> tuple[bool, int, int]:
        cards = OF_SUIT[suit] & ~position.wilds
        held, unseen = cards & kept.cards, cards & position.unseen
        return suit is not after.suit, -held.bit_count(), -unseen.bit_count()

    noticed: list[float] = []
    for suit in sorted(OF_SUIT, key=order):
        cards = OF_SUIT[suit] & ~position.wilds
        held = (cards & kept.cards).bit_count()
        noticed += (
            min(held, 8) / 4,
            held > 0,
            min((cards & kept.paired).bit_count(), 4) / 2,
            position.share(cards) * 2,
            position.lacks(seat, cards),
            (opponent.named is suit) - (opponent.avoided is suit),
        )
    return noticed


def _player(position: Position, after: Sequel, seat: int) -> list[float]:
    view, opponent = position.view, position.opponents[seat]
    count, stuck = view.counts[seat], position.stuck(seat, after.follows)
    return [
        _near(count),
        _size(count),
        count <= 1,
        seat == view.partner(view.turn.seat),
        stuck,
        stuck * _near(count),
        position.lacks(seat, OF_SUIT[after.suit] & ~position.wilds),
        position.lacks(seat, opponent.wilds),
        opponent.named is after.suit,
        opponent.avoided is after.suit,
        _size(opponent.played),
        _size(opponent.drawn),
        min(opponent.bluffs, 2) / 2,
        _points(_lead(position, seat)),
        _points(_room(position, seat)),
    ]


def _rarities(position: Position, move: TurnMove, after: Sequel, kept: _Kept) -> list[float]:
    """What only the engine's own tables train."""
    view, seat = position.view, position.view.turn.seat
    partner_draws = sum(other in view.side(seat) for other in after.draw_one)
    jobs = [view.pack.jobs[card] for card in kept.hand]
    attacks, higher = isinstance(after.asks, Melee), 0
    if attacks and isinstance(move, Play) and (card := next_higher(view.rules, move.faces[-1])):
        higher = FACE[card]
    return [
        after.demanded is not None,
        after.demanded is not None and bool(kept.cards & OF_RANK[after.demanded]),
        after.penalised not in (None, after.waiting[0]),
        min((kept.cards & view.pack.clearing).bit_count(), 2),
        min(len(after.draw_one) - partner_draws, 4) / 2,
        min(partner_draws, 2),
        _near(min(view.counts[other] for other in after.draw_one)) if after.draw_one else 0,
        isinstance(after.asks, Cover),
        view.covering,
        attacks,
        bool(higher & position.unseen),
        bool(higher & kept.cards),
        view.melee is not None,
        view.melee is not None and view.melee.defender == seat,
        isinstance(move, Play) and move.stands_for is not None,
        min((kept.cards & view.pack.adders).bit_count(), 4) / 2,
        min(sum(each.cancels_cost for each in jobs), 4) / 2,
        min(sum(each.cover for each in jobs), 4) / 2,
        min(sum(each.all_draw or each.second_draws for each in jobs), 4) / 2,
        min(sum(each.any_card for each in jobs), 2),
    ]


def _rivals(position: Position) -> list[int]:
    partner = position.view.partner(position.view.turn.seat)
    return [seat for seat in position.opponents if seat != partner] or [*position.opponents]


def _lead(position: Position, other: int) -> int:
    """In points."""
    view, seat = position.view, position.view.turn.seat
    levels = view.levels[other] - view.levels[seat]
    return view.totals[other] - view.totals[seat] + levels * POINTS_A_ROUND


def _room(position: Position, seat: int) -> int:
    """The points from a total to the target, if there is one."""
    goal = position.view.rules.goal
    return goal.target - position.view.totals[seat] if isinstance(goal, Match) else 0


def _near(cards: int) -> float:
    return 1 / cards if cards > 1 else 1


def _size(cards: int) -> float:
    return min(cards, BIG_HAND) / 10


def _points(points: int) -> float:
    return max(-2, min(points / 100, 2))


def _part(cards: CardSet, whole: CardSet) -> float:
    return (cards & whole).bit_count() / whole.bit_count() if whole else 0.0
