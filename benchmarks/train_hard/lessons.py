"""Playing at the tables, and learning from it by proximal policy optimisation."""

from dataclasses import dataclass, fields

import numpy as np

from benchmarks.train_hard import tables
from benchmarks.train_hard.field import Player, by_habit
from benchmarks.train_hard.learner import Learner
from benchmarks.train_hard.tables import Floats, Ints, Tables

TRACE = 0.85  # how far a move answers for what happened, and not for the next estimate
TRUST = 0.2  # a move's chance is pushed no further than this from what it was when made
CHANCE_WEIGHT = 4  # of learning the chance of winning, beside learning to choose
# A move decides less of a match than of one round, and less at a larger table. These even it out.
GAINS = np.array([(4, 7), (8, 22)], np.float32)  # by whether it has totals, and more than two
# The chance of winning that a draw or a pass by choice must gain. Without it the learner hoards
# cards: it wins more games, in rounds several times as long. These are set so that games are
# about as long as the release's. Hoarding pays best with penalties, and drags most in self-play.
DELAYS = np.array([(0.002, 0.002), (0.004, 0.002)], np.float32)
WITH_PENALTIES = np.array([(0.01, 0.006), (0.04, 0.01)], np.float32)
AGAINST = np.array((2.6, 1.6, 0.08, 0.2, 0.2), np.float32)  # by Player


@dataclass
class Lesson:
    """Some of the learner's decisions."""

    rows: Floats
    options: Ints
    against: Ints  # the Player in the second seat
    chosen: Ints  # among its options
    odds: Floats  # the chance that it had of being chosen
    expected: Floats  # the reward, as estimated before choosing
    outcome: Floats  # the same after choosing, and then as it turned out; NaN if not yet known

    def __add__(self, other: "Lesson") -> "Lesson":
        names = [field.name for field in fields(self)]
        return Lesson(*(np.concatenate([getattr(self, n), getattr(other, n)]) for n in names))


def starts(options: Ints) -> Ints:
    return np.cumsum(options) - options


def totalled(values: Floats, options: Ints) -> Floats:
    """For each row, the sum over its decision."""
    return np.add.reduceat(values, starts(options)).repeat(options)


def softmax(ratings: Floats, options: Ints) -> Floats:
    best = np.maximum.reduceat(ratings, starts(options)).repeat(options)
    odds = np.exp(np.maximum(ratings - best, -30))
    return odds / totalled(odds, options)


def pick(odds: Floats, options: Ints, rng: np.random.Generator) -> Ints:
    reached = np.cumsum(odds, dtype=float)
    before = (reached - odds)[starts(options)]
    rows = np.searchsorted(reached, before + rng.random(len(options)))
    return np.clip(rows - starts(options), 0, options - 1)


class Practice:
    def __init__(self, at: Tables, learner: Learner, release: Learner, seed: int) -> None:
        self._at, self._learner, self._release = at, learner, release
        self._rng = np.random.default_rng(seed)
        self._now = at.step(np.zeros(len(at.players), np.int64))

    def play(self, steps: int) -> list[Lesson]:
        played = [self._step() for _ in range(steps)]
        # Backwards, by table and seat: what that seat's latest move led to.
        led_to = np.full(self._at.players.shape, np.nan, np.float32)
        for lesson, where, rewards in reversed(played):
            np.copyto(led_to, rewards, where=~np.isnan(rewards))
            estimate, lesson.outcome = lesson.outcome, led_to[where]
            led_to[where] = lesson.expected + TRACE * np.nan_to_num(lesson.outcome - estimate)
        return [lesson for lesson, _, _ in played]

    def _step(self) -> tuple[Lesson, tuple[Ints, Ints], Floats]:
        now = self._now
        players = self._at.players[np.arange(len(now.seats)), now.seats]
        by_row, ratings = players.repeat(now.options), np.empty(len(now.rows), np.float32)
        for player in (Player.MEDIUM, Player.PRACTISED, Player.EASY):
            ratings[by_row == player] = by_habit(player, now.rows[by_row == player])
        theirs, own = by_row == Player.RELEASE, by_row == Player.LEARNER
        ratings[theirs] = 10 * self._release.outputs(now.rows[theirs])[:, 0]  # it uses no chance
        rows = now.rows[own]
        ratings[own], chances = self._learner.outputs(rows).T
        odds = softmax(ratings, now.options)
        choices = pick(odds, now.options, self._rng)
        self._now = self._at.step(choices)

        [at] = np.nonzero(players == Player.LEARNER)
        options, chosen, odds = now.options[at], choices[at], odds[own]
        made = starts(options) + chosen
        expected = np.add.reduceat(odds * chances, starts(options))
        against = self._at.players[at, 1]
        lesson = Lesson(rows, options, against, chosen, odds[made], expected, chances[made])
        return lesson, (at, now.seats[at]), self._now.rewards


def study(learner: Learner, lesson: Lesson, rate: float, variety: float) -> None:
    """`variety` rewards trying other moves."""
    options, made = lesson.options, starts(lesson.options) + lesson.chosen
    ratings, chances = learner.outputs(lesson.rows).T
    odds = softmax(ratings, options)
    kind = tuple(lesson.rows[:, [tables.HAS_TOTALS, tables.MANY]].T.astype(int))
    gains = GAINS[kind]
    surprise = np.nan_to_num(lesson.outcome - lesson.expected) * gains[made]
    moved = odds[made] / lesson.odds
    push = np.where((moved - 1) * np.sign(surprise) < TRUST, np.minimum(moved, 3) * surprise, 0)

    delays = DELAYS[kind] + WITH_PENALTIES[kind] * lesson.rows[:, tables.PENALTIES]
    delays *= AGAINST[lesson.against].repeat(options) * (lesson.rows[:, tables.SHED] == 0)
    known = -variety * np.log(odds) - delays * gains
    slopes = np.zeros((len(odds), 2), np.float32)
    slopes[:, 0] = odds * (known - totalled(odds * known, options) - push.repeat(options))
    slopes[made, 0] += push
    slopes[made, 1] = CHANCE_WEIGHT * np.nan_to_num(lesson.outcome - chances[made])
    learner.learn(slopes / len(options), rate)
