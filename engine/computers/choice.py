"""A computer's move, by its level."""

import random
from collections.abc import Sequence

from engine.computers.difficulty import Difficulty
from engine.computers.hard import hard
from engine.computers.network import EDITIONS, NEWEST
from engine.computers.simple import easy, medium
from engine.events import Event
from engine.moves import TurnMove
from engine.shuffle import FIXED_DEALS
from engine.view import View

MEMORY = 300  # events: it bounds the time that a decision takes in a very long round


def fixed_seed(secret: str) -> str:
    """Fixes the deals, and also the weights that `hard` plays by, through later retraining."""
    return f"{FIXED_DEALS}hard{NEWEST}-{secret}"


def edition_for(seed: str) -> int:
    named = (each for each in EDITIONS if seed.startswith(f"{FIXED_DEALS}hard{each}-"))
    return next(named, NEWEST)


def choose(
    level: Difficulty,
    view: View,
    events: Sequence[Event],
    rng: random.Random,
    edition: int = NEWEST,
) -> TurnMove:
    """One move for the seat on turn. `events` are the latest that it saw in this round."""
    match level:
        case Difficulty.EASY:
            return easy(view, rng)
        case Difficulty.MEDIUM:
            return medium(view, rng)
        case Difficulty.HARD:
            return hard(view, events, edition)
