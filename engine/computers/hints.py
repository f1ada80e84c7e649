"""What the hard player would do, and one fact in favour of it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from engine.cards import Cards, Rank, Suit, without
from engine.cardsets import OF_RANK, OF_SUIT
from engine.computers.hard import ranked
from engine.computers.position import Position, Sequel, sequel
from engine.effects import effects_of
from engine.events import Dealt, Drew, Event, Passed, Played, Why
from engine.legality import playable
from engine.matching import next_higher
from engine.moves import Play, TurnMove
from engine.owed import Melee
from engine.rules import Skipping
from engine.view import View

NEARLY_OUT = 2  # cards


class Reason(StrEnum):
    """Each claims one fact. `suit`, `rank` and `seat` are set only where the fact names them."""

    # For a draw or a pass.
    NOTHING_PLAYS = auto()  # no card in hand can be played
    NO_ANSWER = auto()  # a penalty is pending, and no card in hand answers it
    NO_SKIP_ANSWER = auto()  # a skip is pending, and no card in hand answers it
    SAVES_WILD = auto()  # only wilds can be played, and this keeps them
    HOLDS_BACK = auto()  # a card could be played, but keeping it is rated higher

    # For a play.
    GOES_OUT = auto()  # it empties the hand
    ANSWERS_PENALTY = auto()  # a penalty is pending, and this avoids drawing it
    ANSWERS_SKIP = auto()  # a skip is pending, and this passes it on
    LEAVES_MELEE = auto()  # the player defends a melee, and this makes them its attacker
    STARTS_MELEE = auto()  # `seat` must defend it
    MAKES_DRAW = auto()  # `seat` is an opponent, and draws one card at once
    DEMANDS_HELD = auto()  # it demands `rank`, and one stays in hand
    DROPS_WILD = auto()  # it sheds a wild that has a cost, and `seat` has at most two cards
    SHEDS_SEVERAL = auto()  # it sheds more than one card
    PENALISES = auto()  # it puts a draw penalty on `seat`
    SKIPS = auto()  # `seat` loses a turn
    THREATENS_SKIP = auto()  # `seat` loses a turn, unless they pass the skip on
    PLAYS_AGAIN = auto()  # the player gets another turn at once
    DREW_ON_SUIT = auto()  # `seat` is next, drew on `suit` this round and has played none since
    ONLY_CARD = auto()  # no other card in hand can be played
    LONGEST_SUIT = auto()  # `suit` is to follow, and wilds aside no suit left in hand is longer
    SHEDS_COST = auto()  # wilds aside, no playable card costs more, and some cost less
    KEEPS_WILD = auto()  # it is no wild, and a wild stays in hand
    BEST_RATED = auto()  # no one fact stands out: it is rated highest on balance

    # For any move, beside the one that is rated next best.
    BLOCKS = auto()  # `seat` is next, and is less likely to hold or draw a card that plays
    KEEPS_PENALTY = auto()  # it keeps a penalty card that the other would spend
    KEEPS_TOGETHER = auto()  # it keeps two or more of `rank`, and the other would not
    MORE_WAYS = auto()  # the hand that it leaves can follow more of the unseen cards


@dataclass(frozen=True, slots=True)
class Hint:
    move: TurnMove
    reason: Reason
    suit: Suit | None = None
    seat: int | None = None
    rank: Rank | None = None


def hint(view: View, events: Sequence[Event]) -> Hint:
    """For the seat on turn."""
    move, *others = ranked(view, events)
    if isinstance(move, Play):
        found = _for_its_effect(view, move) or _for_the_position(view, events, move)
    else:
        found = _for_not_playing(view, move)
    if not found and others:
        found = _beside(Position(view, events), move, others[0])
    return found or Hint(move, Reason.BEST_RATED if isinstance(move, Play) else Reason.HOLDS_BACK)


def _for_not_playing(view: View, move: TurnMove) -> Hint | None:
    if choices := playable(view):
        return Hint(move, Reason.SAVES_WILD) if all(map(view.is_wild, choices)) else None
    if view.turns_owed:
        return Hint(move, Reason.NO_SKIP_ANSWER)
    return Hint(move, Reason.NO_ANSWER if view.penalty else Reason.NOTHING_PLAYS)


def _for_its_effect(view: View, play: Play) -> Hint | None:
    after = sequel(view, play)
    if len(play.cards) == len(view.hand):
        return Hint(play, Reason.GOES_OUT)
    if view.penalty:
        return Hint(play, Reason.ANSWERS_PENALTY)
    if view.turns_owed:
        return Hint(play, Reason.ANSWERS_SKIP)
    if view.melee:
        return Hint(play, Reason.LEAVES_MELEE) if view.melee.defender == play.seat else None
    if any(card.rank is play.rank for card in without(view.hand, play.cards)):
        return Hint(play, Reason.DEMANDS_HELD, rank=play.rank)
    if len(play.cards) > 1:
        return Hint(play, Reason.SHEDS_SEVERAL)
    effects, side = effects_of(view, play.seat, play.faces), view.side(play.seat)
    if after.penalised not in (None, *side):
        return Hint(play, Reason.PENALISES, seat=after.penalised)
    if isinstance(effects.asks, Melee) and next_higher(view.rules, play.faces[-1]):
        return Hint(play, Reason.STARTS_MELEE, seat=effects.asks.defender)
    if drawers := [seat for seat in effects.draw_one if seat not in side]:
        return Hint(play, Reason.MAKES_DRAW, seat=drawers[0])
    if after.skipped and after.skipped[0] not in side:
        at_once = view.rules.skipping is Skipping.AT_ONCE
        return Hint(play, Reason.SKIPS if at_once else Reason.THREATENS_SKIP, seat=after.skipped[0])
    if after.again:
        return Hint(play, Reason.PLAYS_AGAIN)
    return None


def _for_the_position(view: View, events: Sequence[Event], play: Play) -> Hint | None:
    """For a single card with no effect on the turn. The most telling fact comes first."""
    after, choices, cost = sequel(view, play), playable(view), view.rules.cost
    costs_count = view.rules.goal.has_costs
    kept = without(view.hand, play.cards)
    lengths = Counter(card.suit for card in kept if not view.is_wild(card))
    costs = [cost(card) for card in choices if not view.is_wild(card)]
    leader = min(after.waiting, key=view.counts.__getitem__)

    if len(choices) == 1 and not after.wild:
        return Hint(play, Reason.ONLY_CARD)
    if after.wild and costs_count and cost(play.cards[0]) and view.counts[leader] <= NEARLY_OUT:
        return Hint(play, Reason.DROPS_WILD, seat=leader)
    plain_turn = not (after.demanded or view.melee or view.jobs(play.faces[-1]).special)
    if plain_turn and after.suit in suits_drawn_on(events, after.waiting[0]):
        return Hint(play, Reason.DREW_ON_SUIT, after.suit, after.waiting[0])
    if not after.demanded and lengths and lengths[after.suit] == max(lengths.values()):
        return Hint(play, Reason.LONGEST_SUIT, after.suit)
    if len(choices) == 1:
        return Hint(play, Reason.ONLY_CARD)
    if not after.wild and costs_count and min(costs) < cost(play.cards[0]) == max(costs):
        return Hint(play, Reason.SHEDS_COST)
    if not after.wild and any(map(view.is_wild, kept)):
        return Hint(play, Reason.KEEPS_WILD)
    return None


def _beside(position: Position, move: TurnMove, other: TurnMove) -> Hint | None:
    """A way in which the move is better than the next best."""
    view = position.view
    ours, theirs = sequel(view, move), sequel(view, other)
    kept, left = without(view.hand, ours.played), without(view.hand, theirs.played)
    seat = ours.waiting[0]
    same_player = seat == theirs.waiting[0] and not (ours.again or theirs.again)
    plain_turn = not (view.owed or view.sitting_out or ours.demanded or theirs.demanded)
    penalises = any(view.rules.jobs(card).makes_draw for card in ours.played + theirs.played)
    if (
        same_player
        and plain_turn
        and not penalises
        and _stuck(position, ours) > _stuck(position, theirs)
    ):
        return Hint(move, Reason.BLOCKS, seat=seat)
    if any(view.rules.jobs(card).draw and card in kept for card in theirs.played):
        return Hint(move, Reason.KEEPS_PENALTY)
    ranks_kept, ranks_left = (Counter(card.rank for card in hand) for hand in (kept, left))
    for rank, held in ranks_kept.items():
        if held > max(1, ranks_left[rank]):
            return Hint(move, Reason.KEEPS_TOGETHER, rank=rank)
    if _ways(position, kept) > _ways(position, left):
        return Hint(move, Reason.MORE_WAYS)
    return None


def _stuck(position: Position, after: Sequel) -> float:
    """The chance that the next player neither holds a card that plays, nor draws one first."""
    seat = after.waiting[0]
    plays = after.follows | position.opponents[seat].wilds
    return position.stuck(seat, after.follows) * (1 - position.share(plays))


def _ways(position: Position, hand: Cards) -> float:
    """The share of unseen cards on which this hand could play without a wild."""
    covered = 0
    for card in hand:
        if card.suit and not position.view.is_wild(card):
            covered |= OF_SUIT[card.suit] | OF_RANK[card.rank]
    return position.share(covered)


def suits_drawn_on(events: Sequence[Event], seat: int) -> set[Suit | None]:
    """Those that the seat has not played since."""
    drawn_on: set[Suit | None] = set()
    to_follow = demander = None
    for event in events:
        if isinstance(event, Dealt):
            to_follow = event.starter.suit
        elif isinstance(event, Played):
            to_follow = event.suit or event.faces[-1].suit
            if event.seat == seat:
                drawn_on -= {card.suit for card in event.cards}
            if event.rank or event.seat == demander:
                demander = event.seat if event.rank else None
        elif isinstance(event, Passed) and event.seat == demander:
            demander = None
        elif isinstance(event, Drew) and event.seat == seat and event.why is Why.TURN:
            drawn_on.add(to_follow if demander is None else None)  # a demand was for a rank
    return drawn_on
