"""A computer's move, by its level."""

import random
from collections.abc import Sequence

from engine.computers.difficulty import Difficulty
from engine.computers.hard import hard
from engine.computers.simple import easy, medium
from engine.events import Event
from engine.moves import TurnMove
from engine.view import View

MEMORY = 300  # events: it bounds the time that a decision takes in a very long round


def choose(level: Difficulty, view: View, events: Sequence[Event], rng: random.Random) -> TurnMove:
    """One move for the seat on turn. `events` are the latest that it saw in this round."""
    match level:
        case Difficulty.EASY:
            return easy(view, rng)
        case Difficulty.MEDIUM:
            return medium(view, rng)
        case Difficulty.HARD:
            return hard(view, events)
