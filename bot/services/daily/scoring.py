"""What the daily deal is played by, and what a try is worth. All of it is pure."""

from collections import deque
from dataclasses import replace

from engine.computers.choice import edition_for
from engine.computers.difficulty import Difficulty
from engine.presets import CLASSIC
from engine.rules import Length
from engine.simulation import play_game, strategy
from engine.state import State

RULES = replace(CLASSIC, length=Length.ROUNDS, rounds=3)
OPPONENT = Difficulty.HARD
NEAR_PAR = 30


def score_of(state: State) -> int:
    own, computers = state.totals
    return computers - own


def par_of(seed: str) -> int:
    """Plays a whole game, so call it off the event loop."""
    player = strategy(OPPONENT, edition_for(seed))
    [(end, _)] = deque(play_game(RULES, [player] * 2, seed), maxlen=1)
    return score_of(end)


def stars_for(score: int, par: int) -> int:
    """Never fewer than for giving up or staying away, however bad the cards or the play."""
    return 1 + (score >= par - NEAR_PAR) + (score >= par)
