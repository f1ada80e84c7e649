"""The moves that a computer chooses among."""

from engine.cards import SUITS, Card, Cards, Suit
from engine.legality import allowed, companions, names_suit
from engine.moves import Draw, Pass
from engine.view import View


def no_play(view: View) -> Draw | Pass | None:
    """The one way not to play, if the rules leave one."""
    draw, stop = Draw(view.turn.seat), Pass(view.turn.seat)
    if allowed(view, draw):
        return draw
    return stop if allowed(view, stop) else None


def fullest_set(view: View, first: Card) -> Cards:
    """This card and all that may go with it."""
    played: Cards = (first,)
    while others := companions(view, played):
        played += others[:1]
    return played


def suits_to_name(view: View, played: Cards) -> tuple[Suit | None, ...]:
    return SUITS if names_suit(view, played) else (None,)
