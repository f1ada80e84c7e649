"""The moves that a computer chooses among."""

from collections.abc import Iterator

from engine.cards import SUITS, Card, Cards, Suit, without
from engine.legality import allowed, companions, names_suit, playable
from engine.moves import Draw, Pass, Play, TurnMove
from engine.view import View

# Hoarding half the pack beats a simple player, but makes a round last hundreds of moves.
FULL_HAND = 15
# Only a huge hand with several cards at once has more, and then the largest sets are kept.
MOST_PLAYS = 24


def candidates(view: View) -> list[TurnMove]:
    """Every move worth weighing: few, however large the hand."""
    plays = _distinct_plays(view)
    if going_out := [play for play in plays if len(play.cards) == len(view.hand)]:
        return [*going_out]
    may_hold_back = not plays or view.penalty or len(view.hand) < FULL_HAND
    held = no_play(view) if may_hold_back else None
    return [*plays, held] if held else [*plays]


def no_play(view: View) -> Draw | Pass | None:
    """The one way not to play, if the rules leave one."""
    draw, stop = Draw(view.turn.seat), Pass(view.turn.seat)
    if allowed(view, draw):
        return draw
    return stop if allowed(view, stop) else None


def fullest_set(view: View, first: Card) -> Cards:
    """This card and all that may go with it."""
    if not view.rules.several:
        return (first,)
    played = (first, *companions(view, (first,)))
    # Some ranks may not end a hand, and then the last card stays behind.
    return played if len(played) == 1 or companions(view, played[:-1]) else played[:-1]


def suits_to_name(view: View, played: Cards) -> tuple[Suit | None, ...]:
    return SUITS if names_suit(view, played) else (None,)


def _distinct_plays(view: View) -> list[Play]:
    """One play for each outcome: which wild names a suit, say, makes no difference."""
    plays: dict[object, Play] = {}
    for first in playable(view):
        for played in _sets(view, first):
            top = played[-1]
            for suit in suits_to_name(view, played):
                outcome = top.rank, suit or top.suit, len(played), view.rules.effects[top].draw
                if outcome not in plays:
                    plays[outcome] = Play(view.turn.seat, played, suit)
    return sorted(plays.values(), key=lambda play: -len(play.cards))[:MOST_PLAYS]


def _sets(view: View, first: Card) -> Iterator[Cards]:
    """The card alone, and its whole rank with each choice of top card."""
    yield (first,)
    others = fullest_set(view, first)[1:]
    for top in dict.fromkeys(others):
        yield (first, *without(others, (top,)), top)
