"""The easy and medium players. Both draw only when stuck, and remember nothing."""

import random
from collections import Counter

from engine.cards import SUITS, Card, is_run, without
from engine.computers.options import fullest_set, may_end, no_play, openers
from engine.legality import faces_to_name, namings, ranks_to_name, suits_to_name
from engine.moves import Play, TurnMove
from engine.view import View


def easy(view: View, rng: random.Random) -> TurnMove:
    """A random playable card, and a random suit or rank."""
    if not (choices := openers(view)):
        return _stuck(view)
    played = fullest_set(view, rng.choice(choices))
    return Play(view.turn.seat, played, *rng.choice(namings(view, played)))


def medium(view: View, rng: random.Random) -> TurnMove:
    """Wilds last, and toward the longest suit. Chance settles ties."""
    if not (choices := openers(view)):
        return _stuck(view)
    lengths = Counter(card.suit for card in view.hand if not view.is_wild(card))

    def merit(card: Card) -> tuple[bool, int, float]:
        return not view.is_wild(card), lengths[card.suit], rng.random()

    first = max(choices, key=merit)
    if view.is_wild(first):
        # One wild is enough, unless all of them together empty the hand.
        everything = fullest_set(view, first)
        played = everything if len(everything) == len(view.hand) else (first,)
    else:
        played = fullest_set(view, first)
        best_on_top = (first, *sorted(played[1:], key=merit))
        if not is_run(played) and may_end(view, best_on_top):
            played = best_on_top
    longest_first = sorted(SUITS, key=lambda suit: (lengths[suit], rng.random()), reverse=True)
    face = max(faces_to_name(view, played), key=lambda card: lengths[card.suit], default=None)
    counted = (face,) if face else played
    if suits := suits_to_name(view, counted):
        return Play(view.turn.seat, played, min(suits, key=longest_first.index), None, face)
    ranks = ranks_to_name(view, counted)
    held = [card.rank for card in without(view.hand, played) if card.rank in ranks] if ranks else []
    return Play(view.turn.seat, played, None, max(held, key=held.count, default=None), face)


def _stuck(view: View) -> TurnMove:
    move = no_play(view)
    assert move is not None  # a seat with no play may always draw or pass
    return move
