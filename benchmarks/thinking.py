"""How long the hard player keeps the event loop: python -m benchmarks.thinking"""

import random
import time
from collections.abc import Sequence
from dataclasses import replace

import typer

from benchmarks.load import percentile
from engine.computers.hard import hard
from engine.events import Event
from engine.moves import TurnMove
from engine.presets import CLASSIC, PRESETS
from engine.rules import Rules
from engine.simulation import play_game
from engine.view import View

# Large hands with sets in them give the most moves to weigh.
HEAVIEST = replace(CLASSIC, several=True, jokers=True, draws=None)
TRIES = 3  # the quickest counts: a pause of the whole machine is not thinking


def decision_times(rules: Rules, players: int, decisions: int) -> list[float]:
    times: list[float] = []

    def timed(view: View, events: Sequence[Event], _: random.Random) -> TurnMove:
        tries = []
        for _ in range(TRIES):
            began = time.perf_counter()
            move = hard(view, events)
            tries.append(time.perf_counter() - began)
        times.append(min(tries))
        return move

    while len(times) < decisions:
        for _ in play_game(rules, [timed] * players, f"thinking {len(times)}"):
            pass
    return times


def main(decisions: int = 3000) -> None:
    every = []
    for name, rules in (PRESETS | {"heaviest": HEAVIEST}).items():
        times = [each for size in (2, 4, 10) for each in decision_times(rules, size, decisions)]
        print(f"{name}: longest {max(times) * 1000:.2f} ms")
        every += times
    median, p99 = (percentile(every, share) * 1000 for share in (0.5, 0.99))
    print(f"{len(every)} decisions: median {median:.2f} ms, p99 {p99:.2f} ms")


if __name__ == "__main__":
    typer.run(main)
