"""What the hard player would do, and one fact in favour of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from engine.cards import Suit
from engine.computers.hard import hard
from engine.events import Event
from engine.moves import TurnMove
from engine.view import View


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
    return Hint(hard(view, events), Reason.BEST_RATED)
