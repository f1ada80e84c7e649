"""Fit one column of the hard player's weights by natural policy gradient.

    python -m benchmarks.tune_hard --rules classic --players 2 --steps 70 --games 2500

The learner makes each move with a chance that grows with its rating. After a batch of games the
weights move toward the features of the moves that turned out better than expected. The fit
starts from the shipped weights and prints a new column for `engine/computers/weights.py`.
A step needs some ten thousand rounds to find more signal than noise, so a fit takes hours.
"""

import math
import random
from collections.abc import Iterator, Sequence
from typing import Annotated

import numpy as np
import typer
from numpy.typing import NDArray

from engine.computers.difficulty import Difficulty
from engine.computers.features import features
from engine.computers.options import candidates
from engine.computers.position import Position
from engine.computers.weights import FITTED, FIXED, column
from engine.events import Event
from engine.moves import TurnMove
from engine.presets import PRESETS
from engine.rules import Rules
from engine.scoring import places
from engine.simulation import play_game, strategy
from engine.state import State
from engine.view import Phase, View

Vector = NDArray[np.float64]

OPPONENTS = {Difficulty.EASY: 30, Difficulty.MEDIUM: 62, Difficulty.HARD: 8}  # percent of games
# Each move costs this much of a win. Without it the learner hoards cards: it wins more matches of
# two, in rounds several times as long.
MOVE_COST = 0.0008
SOFTENING = 0.2  # of the starting weights, so that the learner tries other moves
STEP = 0.25  # how far a step may move the policy, as measured by its Fisher information
DAMPING = 3e-5  # keeps rare features from taking huge steps


class Learner:
    def __init__(self, weights: Vector) -> None:
        self.weights = weights
        self.slopes: list[Vector] = []  # for each choice, the gradient of its log chance

    def __call__(self, view: View, events: Sequence[Event], rng: random.Random) -> TurnMove:
        moves = candidates(view)
        if len(moves) == 1:
            return moves[0]
        position = Position(view, events)
        noticed = [dict(features(position, move)) for move in moves]
        table = np.array([[row.get(name, 0) for name in FITTED] for row in noticed], dtype=float)
        fixed = [sum(row.get(name, 0) * FIXED[name] for name in FIXED) for row in noticed]
        ratings = table @ self.weights + fixed
        chances = np.exp(ratings - ratings.max())
        chances /= chances.sum()
        [chosen] = rng.choices(range(len(moves)), list(chances))
        self.slopes.append(table[chosen] - chances @ table)
        return moves[chosen]


def outlook(state: State) -> float:
    """Seat 0's rough chance of winning, from the totals.

    Its change over one round is a far steadier reward than the result of the whole match.
    """
    if state.phase is Phase.OVER:
        placed = places(state)
        return (placed[0] == 1) / placed.count(1)
    to_go = state.rules.target - max(state.totals)
    luck = 4 * math.sqrt(to_go + 10)  # about how far the totals may yet swing
    return 1 / sum(math.exp((state.totals[0] - total) / luck) for total in state.totals)


def prospects(state: State) -> list[float]:
    """What predicts the reward whichever move is made. Taking it out leaves less noise."""
    own, fewest = len(state.hands[0]), min(map(len, state.hands[1:]))
    wilds = sum(map(state.view(0).is_wild, state.hands[0]))
    return [1, 1 / own, 1 / fewest, fewest / (own + fewest), wilds, outlook(state)]


def lessons(
    rules: Rules, players: int, weights: Vector, seed: str
) -> Iterator[tuple[Vector, list[float], float]]:
    """The slope, the prospects and the reward of each choice in one game."""
    [level] = random.Random(seed).choices(list(OPPONENTS), list(OPPONENTS.values()))
    learner = Learner(weights)
    positions: list[State] = []  # of this round
    choices: list[tuple[int, Vector]] = []
    for state, _ in play_game(rules, [learner, *[strategy(level)] * (players - 1)], seed):
        if learner.slopes:
            choices.append((len(positions) - 1, learner.slopes.pop()))
        if state.phase is Phase.PLAYING:
            positions.append(state)
            continue
        gain = outlook(state) - outlook(positions[0])
        for index, slope in choices:
            yield slope, prospects(positions[index]), gain - MOVE_COST * (len(positions) - index)
        positions, choices = [], []


def natural_step(slopes: Vector, expected_from: Vector, rewards: Vector) -> Vector:
    """A step of unit length. Dividing by the Fisher matrix untangles overlapping features."""
    surprise = rewards - expected_from @ np.linalg.lstsq(expected_from, rewards, rcond=None)[0]
    gradient = slopes.T @ surprise / len(slopes)
    fisher = slopes.T @ slopes / len(slopes) + DAMPING * np.eye(len(gradient))
    direction = np.linalg.solve(fisher, gradient)
    return np.asarray(direction / math.sqrt(direction @ gradient), dtype=np.float64)


def main(
    rules: Annotated[list[str] | None, typer.Option(help="Repeat it to mix presets.")] = None,
    players: Annotated[int, typer.Option(min=2, max=10)] = 2,
    steps: Annotated[int, typer.Option(min=1)] = 70,
    games: Annotated[int, typer.Option(min=1, help="In each step.")] = 2500,
) -> None:
    names = rules or ["classic"]
    if not set(names) <= set(PRESETS):
        raise typer.BadParameter(f"Choose from {', '.join(PRESETS)}.", param_hint="--rules")
    mix = [PRESETS[name] for name in names]
    if len({preset.goal.has_totals for preset in mix}) > 1:
        raise typer.BadParameter("Matches and races have their own columns.", param_hint="--rules")
    index = column(mix[0].goal, players)
    weights = SOFTENING * np.array([row[index] for row in FITTED.values()])
    for step in range(steps):
        batch = [
            lesson
            for game in range(games)
            # No seed of `simulate` has this form, so no measured deal is ever tuned on.
            for lesson in lessons(mix[game % len(mix)], players, weights, f"tune {step} {game}")
        ]
        slopes, expected_from, rewards = map(np.array, zip(*batch, strict=True))
        weights += STEP * (1 - 0.6 * step / steps) * natural_step(slopes, expected_from, rewards)
        typer.echo(f"step {step + 1}: mean reward {rewards.mean():+.4f}", err=True)
    for name, weight in zip(FITTED, weights, strict=True):
        typer.echo(f"{name}: {weight:.1f}")


if __name__ == "__main__":
    typer.run(main)
