"""Teaching a network to play like release 2.0.0's hard, as a start and as an opponent."""

from random import Random

import numpy as np

from benchmarks import release
from benchmarks.train_hard import engine_tables, fast_tables
from benchmarks.train_hard.engine_tables import EngineTables
from benchmarks.train_hard.learner import Learner
from benchmarks.train_hard.lessons import pick, softmax

TABLES, STEPS, PASSES = 512, 240, 25
SOFTENING = 0.15  # of its ratings, so that the learner will try other moves


def imitation(rng: Random) -> Learner:
    numbers = np.random.default_rng(rng.getrandbits(32))
    known = []
    while len(known) < TABLES:
        rules, players = rng.choice((engine_tables, fast_tables)).random_table(rng)
        if release.knows(rules):
            known.append((rules, players))
    at, choices, examples = EngineTables(known, rng), np.zeros(TABLES, np.int64), []
    for _ in range(STEPS):
        now = at.step(choices)
        ratings = [rating for asked in at.asked.values() for rating in release.ratings(*asked)]
        odds = softmax(SOFTENING * np.array(ratings, np.float32), now.options)
        choices = pick(odds, now.options, numbers)
        examples.append((now.rows, now.options, odds))

    learner = Learner.untaught(numbers)
    for done in range(PASSES):
        for rows, options, odds in rng.sample(examples, STEPS):
            ratings, chances = learner.outputs(rows).T
            slopes = np.stack([odds - softmax(ratings, options), (0.4 - chances) / 10], axis=1)
            learner.learn(slopes / TABLES, 0.004 * (1 - done / PASSES))
    return learner
