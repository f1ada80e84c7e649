"""Fits the lobby's estimate of a game's length: python -m benchmarks.game_length

Medium computers play each preset with random house rules. A fifth of the rule sets are kept out of
the fit, and the errors are measured on those.
"""

from dataclasses import replace
from math import exp, log
from random import Random
from statistics import mean

import numpy as np
import typer

from benchmarks.load import percentile
from engine import house_rules
from engine.computers.difficulty import Difficulty
from engine.conflicts import conflict
from engine.length import features, fixed_rounds
from engine.presets import PRESETS
from engine.rules import Rules
from engine.simulation import play_matches

MOVES_PER_RULE_SET = 700


def random_table(rng: Random) -> tuple[Rules, int]:
    while True:
        rules = rng.choice(list(PRESETS.values()))
        for setting in rng.sample(sorted(house_rules.SETTINGS), rng.randint(0, 5)):
            choice = rng.choice(house_rules.choices(rules, setting))
            rules = house_rules.chosen(rules, setting, choice)
        if rng.random() < 0.3:
            rank = rng.choice(rules.ranks)
            job = rng.choice([{"wild": True}, {"skip": True}, {"draw": rng.randint(1, 4)}])
            rules = house_rules.with_jobs(rules, rank, replace(rules.cards.jobs(rank), **job))
        if rng.random() < 0.3:
            rules = replace(rules, target=rng.choice([25, 50, 200, 300]))
        players = rng.choice([2, 2, 3, 3, 4, 4, 5, 6, 8, 10])
        if not conflict(rules, players):
            return rules, players


def mean_turns(rules: Rules, players: int, seed: int) -> float:
    turns, moves = [], 0
    for outcome in play_matches(rules, [Difficulty.MEDIUM] * players, 100, seed):
        turns.append(outcome.turns)
        if (moves := moves + outcome.moves) >= MOVES_PER_RULE_SET:
            break
    return mean(turns)


def main(rule_sets: int = 2000, seed: int = 1) -> None:
    rng = Random(seed)
    tables = [random_table(rng) for _ in range(rule_sets)]
    inputs = np.array([list(features(*table).values()) for table in tables], dtype=float)
    turns = np.array(
        [log(mean_turns(*table, n) / fixed_rounds(*table)) for n, table in enumerate(tables)]
    )
    kept_out = rule_sets // 5
    weights = np.linalg.lstsq(inputs[kept_out:], turns[kept_out:])[0]
    for name, weight in zip(features(*tables[0]), weights, strict=True):
        typer.echo(f'    "{name}": {weight:.3f},')
    errors = [exp(abs(error)) for error in inputs[:kept_out] @ weights - turns[:kept_out]]
    typer.echo(
        f"Out by a factor of {percentile(errors, 0.5):.2f} at the median, "
        f"{percentile(errors, 0.9):.2f} for nine in ten, and {max(errors):.2f} at most"
    )


if __name__ == "__main__":
    typer.run(main)
