"""Whole games that fit what one seat knows. They are made from its view, so none can cheat."""

from collections.abc import Iterator, Sequence
from dataclasses import fields
from random import Random

from engine.cards import Card, Cards
from engine.cardsets import FACE
from engine.computers.position import Position
from engine.events import Event
from engine.state import State
from engine.view import View

_SHARED = {each.name for each in fields(State)} & {each.name for each in fields(View)}


def guesses(view: View, events: Sequence[Event], rng: Random) -> Iterator[State]:
    """For the seat on turn. Someone who drew on a suit is given none of it among older cards."""
    position = Position(view, events)
    unseen = [card for card in Card for _ in range((FACE[card] & position.unseen).bit_count())]
    slots = [(seat, card) for seat, other in position.opponents.items() for card in other.cards]
    slots.sort(key=lambda slot: (slot[1] & position.unseen).bit_count())  # the fewest ways first
    public = {name: getattr(view, name) for name in _SHARED - {"stock"}}
    while True:
        left = rng.sample(unseen, len(unseen))
        hands: list[Cards] = [()] * len(view.counts)
        hands[view.turn.seat] = view.hand
        for seat, could_be in slots:
            fitting = (at for at, card in enumerate(left) if FACE[card] & could_be)
            hands[seat] += (left.pop(next(fitting, 0)),)
        rng.shuffle(left)  # or the cards that fitted no hand would all be drawn first
        yield State(
            **public,
            seed=str(rng.random()),
            hands=tuple(hands),
            stock=tuple(left),
            dealer=view.turn.seat,
            stands_for=None if view.top is view.pile[-1] else view.top,
        )
