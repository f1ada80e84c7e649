"""What the hard player would do, and one fact in favour of it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from engine.cards import Suit, without
from engine.computers.hard import hard
from engine.computers.position import sequel
from engine.events import Dealt, Drew, Event, Played, Why
from engine.legality import playable
from engine.moves import Play, TurnMove
from engine.rules import Length
from engine.view import View

NEARLY_OUT = 2  # cards


class Reason(StrEnum):
    """Each claims one fact. `suit` and `seat` are set only where the fact names them."""

    # For a draw or a pass.
    NOTHING_PLAYS = auto()  # no card in hand can be played
    NO_ANSWER = auto()  # a penalty is pending, and no card in hand answers it
    SAVES_WILD = auto()  # only wilds can be played, and this keeps them
    HOLDS_BACK = auto()  # a card could be played, but keeping it is rated higher

    # For a play.
    GOES_OUT = auto()  # it empties the hand
    ANSWERS_PENALTY = auto()  # a penalty is pending, and this avoids drawing it
    DROPS_WILD = auto()  # it sheds a wild that costs 50, and `seat` has at most two cards
    SHEDS_SEVERAL = auto()  # it sheds more than one card
    PENALISES = auto()  # it puts a draw penalty on `seat`
    SKIPS = auto()  # `seat` loses a turn
    PLAYS_AGAIN = auto()  # the player gets another turn at once
    DREW_ON_SUIT = auto()  # `seat` is next, drew on `suit` this round and has played none since
    ONLY_CARD = auto()  # no other card in hand can be played
    LONGEST_SUIT = auto()  # `suit` is to follow, and wilds aside no suit left in hand is longer
    SHEDS_COST = auto()  # wilds aside, no playable card costs more, and some cost less
    KEEPS_WILD = auto()  # it is no wild, and a wild stays in hand
    BEST_RATED = auto()  # no one fact stands out: it is rated highest on balance


@dataclass(frozen=True, slots=True)
class Hint:
    move: TurnMove
    reason: Reason
    suit: Suit | None = None
    seat: int | None = None


def hint(view: View, events: Sequence[Event]) -> Hint:
    """For the seat on turn."""
    move = hard(view, events)
    if not isinstance(move, Play):
        return Hint(move, _why_not_play(view))
    return _for_its_effect(view, move) or _for_the_position(view, events, move)


def _why_not_play(view: View) -> Reason:
    if not (choices := playable(view)):
        return Reason.NO_ANSWER if view.penalty else Reason.NOTHING_PLAYS
    return Reason.SAVES_WILD if all(map(view.is_wild, choices)) else Reason.HOLDS_BACK


def _for_its_effect(view: View, play: Play) -> Hint | None:
    after = sequel(view, play)
    if len(play.cards) == len(view.hand):
        return Hint(play, Reason.GOES_OUT)
    if view.penalty:
        return Hint(play, Reason.ANSWERS_PENALTY)
    if len(play.cards) > 1:
        return Hint(play, Reason.SHEDS_SEVERAL)
    if after.penalises:
        return Hint(play, Reason.PENALISES, seat=after.waiting[0])
    if after.skipped:
        return Hint(play, Reason.SKIPS, seat=after.skipped[0])
    if after.again:
        return Hint(play, Reason.PLAYS_AGAIN)
    return None


def _for_the_position(view: View, events: Sequence[Event], play: Play) -> Hint:
    """For a single card with no effect on the turn. The most telling fact comes first."""
    after, choices, cost = sequel(view, play), playable(view), view.rules.cost
    costs_count = view.rules.length is not Length.COUNTDOWN
    kept = without(view.hand, play.cards)
    lengths = Counter(card.suit for card in kept if not view.is_wild(card))
    costs = [cost(card) for card in choices if not view.is_wild(card)]
    leader = min(after.waiting, key=view.counts.__getitem__)

    if len(choices) == 1 and not after.wild:
        return Hint(play, Reason.ONLY_CARD)
    if after.wild and costs_count and view.counts[leader] <= NEARLY_OUT:
        return Hint(play, Reason.DROPS_WILD, seat=leader)
    if after.suit in _suits_drawn_on(events, after.waiting[0]):
        return Hint(play, Reason.DREW_ON_SUIT, after.suit, after.waiting[0])
    if lengths and lengths[after.suit] == max(lengths.values()):
        return Hint(play, Reason.LONGEST_SUIT, after.suit)
    if len(choices) == 1:
        return Hint(play, Reason.ONLY_CARD)
    if not after.wild and costs_count and min(costs) < cost(play.cards[0]) == max(costs):
        return Hint(play, Reason.SHEDS_COST)
    if not after.wild and any(map(view.is_wild, kept)):
        return Hint(play, Reason.KEEPS_WILD)
    return Hint(play, Reason.BEST_RATED)


def _suits_drawn_on(events: Sequence[Event], seat: int) -> set[Suit | None]:
    """Those that the seat has not played since."""
    drawn_on: set[Suit | None] = set()
    to_follow = None
    for event in events:
        if isinstance(event, Dealt):
            to_follow = event.starter.suit
        elif isinstance(event, Played):
            to_follow = event.suit or event.cards[-1].suit
            if event.seat == seat:
                drawn_on -= {card.suit for card in event.cards}
        elif isinstance(event, Drew) and event.seat == seat and event.why is Why.TURN:
            drawn_on.add(to_follow)
    return drawn_on
