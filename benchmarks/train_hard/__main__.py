"""Trains the next edition of the hard player's weights: python -m benchmarks.train_hard

The network plays a mixed field, and moves toward the choices that won more games than it expected.
It needs a C compiler and the project's history. docs/computers.md says which editions to keep.
"""

import json
import time
from itertools import count
from random import Random
from typing import Annotated

import typer

from benchmarks.train_hard import engine_tables, fast_tables
from benchmarks.train_hard.engine_tables import EngineTables
from benchmarks.train_hard.fast_tables import FastTables
from benchmarks.train_hard.imitation import imitation
from benchmarks.train_hard.learner import Learner
from benchmarks.train_hard.lessons import Practice, study
from engine.computers.network import FOLDER, NEWEST, weights

FAST_TABLES, ENGINE_TABLES = 2048, 96
STEPS = 64  # at every table, between spells of study
ENGINE_EVERY = 10  # spells: the engine's tables are slow, so their lessons are studied again
NEW_TABLES_EVERY = 60
RATE = 0.001
SETTLING = 0.06  # the weights kept are a running mean, which is steadier than the latest


def train(learner: Learner, release: Learner, seconds: float, rng: Random) -> Learner:
    kept = Learner([layer.copy() for layer in learner.layers])
    end = time.monotonic() + seconds
    for spell in count():
        if spell % NEW_TABLES_EVERY == 0:
            fast, slow = (
                Practice(tables, learner, release, rng.getrandbits(32))
                for tables in (
                    FastTables([fast_tables.random_table(rng) for _ in range(FAST_TABLES)], rng),
                    EngineTables(
                        [engine_tables.random_table(rng) for _ in range(ENGINE_TABLES)], rng
                    ),
                )
            )
        left = max(0, (end - time.monotonic()) / seconds)
        if spell % ENGINE_EVERY == 0:
            rare = slow.play(STEPS)
            typer.echo(f"{1 - left:.0%}", err=True)
        lessons = zip(rng.sample(fast.play(STEPS), STEPS), rng.sample(rare, STEPS), strict=True)
        for one, other in lessons:
            study(learner, one + other, RATE * left, variety=0.005 + 0.035 * left)
        for mean, layer in zip(kept.layers, learner.layers, strict=True):
            mean += SETTLING * (layer - mean)
        if not left:
            break
    return kept


def main(
    minutes: Annotated[float, typer.Option(min=0.1)] = 30,
    afresh: Annotated[bool, typer.Option(help="Start from 2.0.0's play, not the newest.")] = False,
    seed: int = 1,
) -> None:
    rng = Random(seed)
    release = imitation(rng)
    start = release.integers() if afresh else weights(NEWEST)
    learner = train(Learner.of_integers(start), release, minutes * 60, rng)
    file = FOLDER / f"{NEWEST + 1}.json"
    file.write_text(json.dumps(learner.integers(), separators=(",", ":")) + "\n")
    typer.echo(f"Wrote {file}. Measure it with `python -m benchmarks.strength`.")


if __name__ == "__main__":
    typer.run(main)
