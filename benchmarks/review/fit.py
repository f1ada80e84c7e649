"""Fits engine/review/weights.py to games between hard players: python -m benchmarks.review.fit"""

from collections.abc import Iterator
from itertools import count
from pathlib import Path
from random import Random

import numpy as np
import typer
from numpy.typing import NDArray

from engine.computers.difficulty import Difficulty
from engine.presets import CLASSIC, PRESETS
from engine.review import outlook, weights
from engine.rules import Rules
from engine.simulation import play_game, strategy
from engine.state import State
from engine.view import Phase

SIZES = (2, 2, 3, 4)
KEPT = 0.4  # of the positions: neighbours say much the same
RIDGE = 1.0

Array = NDArray[np.float64]


def races(rules: Rules, size: int, seed: str) -> Iterator[tuple[list[State], State]]:
    """The positions up to each time that someone goes out, and the one in which they have."""
    race: list[State] = []
    for state, _ in play_game(rules, [strategy(Difficulty.HARD)] * size, seed):
        if race and outlook.went_out(race[0], state) is not None:
            yield race, state
            race = []
        if state.phase is Phase.PLAYING:
            race.append(state)


def positions(moves: int) -> Iterator[tuple[State, State]]:
    """Each with the end of its race. A third are classic, and the other presets share the rest."""
    rng = Random("fit")
    for rules in PRESETS.values():
        left = moves // 3 if rules is CLASSIC else 2 * moves // 3 // (len(PRESETS) - 1)
        for number in count():
            for race, end in races(rules, SIZES[number % len(SIZES)], f"fit {number}"):
                left -= len(race)
                yield from ((state, end) for state in race if rng.random() < KEPT)
            if left <= 0:
                break


def fit_strength(seen: list[tuple[State, State]]) -> tuple[Array, list[dict[int, float]]]:
    """Newton's method on who goes out. It also gives each position's chances by the new weights."""
    rows = [
        (number, seat, signs)
        for number, (state, _) in enumerate(seen)
        for seat, signs in outlook.strength_signs(state)
    ]
    out = [outlook.went_out(state, end) or () for state, end in seen]
    group = np.array([number for number, _, _ in rows])
    x = np.array([signs for _, _, signs in rows], dtype=float)
    won = np.array([(seat in out[number]) / len(out[number]) for number, seat, _ in rows])
    starts, fitted = np.flatnonzero(np.diff(group, prepend=-1)), np.zeros(x.shape[1])
    for _ in range(12):
        odds = np.exp(x @ fitted)
        chance = odds / np.add.reduceat(odds, starts)[group]
        centred = x - np.add.reduceat(x * chance[:, None], starts)[group]
        curve = centred.T @ (centred * chance[:, None]) + RIDGE * np.eye(len(fitted))
        fitted += np.linalg.solve(curve, x.T @ (won - chance) - RIDGE * fitted)
    chances: list[dict[int, float]] = [{} for _ in seen]
    for (number, seat, _), each in zip(rows, chance, strict=True):
        chances[number][seat] = each
    return fitted, chances


def fit_charge(seen: list[tuple[State, State]], chances: list[dict[int, float]]) -> Array:
    x, charged = [], []
    for (state, end), by_seat in zip(seen, chances, strict=True):
        if outlook.measure_of(state.rules) is outlook.Measure.POINTS and end.showdown:
            usual = outlook.usual_cost(state.rules)
            x += [outlook.charge_signs(state, seat, each, usual) for seat, each in by_seat.items()]
            charged += [end.showdown.costs[seat] for seat in by_seat]
    return np.linalg.lstsq(np.array(x), np.array(charged))[0]


def main(moves: int = 250_000) -> None:
    seen = list(positions(moves))
    strength, chances = fit_strength(seen)
    lines = ['"""Written by `python -m benchmarks.review.fit`, for the signs in `outlook`."""', ""]
    for name, fitted in ("STRENGTH", strength), ("CHARGE", fit_charge(seen, chances)):
        lines += [f"{name} = (", *(f"    {each:.3f}," for each in fitted), ")"]
    Path(weights.__file__).write_text("\n".join(lines) + "\n")
    print(f"Fitted to {len(seen):,} positions")


if __name__ == "__main__":
    typer.run(main)
