"""Whom the learner plays against."""

from enum import IntEnum
from random import Random

import numpy as np

from benchmarks.train_hard import tables
from benchmarks.train_hard.tables import Floats
from engine.rules import MAX_PLAYERS, Rules


class Player(IntEnum):
    LEARNER = 0
    RELEASE = 1  # a network that has been taught to play like release 2.0.0's hard
    MEDIUM = 2
    PRACTISED = 3  # like medium, but it notes who drew on what, and sheds points in danger
    EASY = 4


SHARES = (27, 30, 30, 10, 3)  # percent of tables


def seated(rules: Rules, players: int, rng: Random) -> list[Player]:
    """The learner has the first seat, and most often its partner's."""
    seats = rng.choices(list(Player), SHARES, k=MAX_PLAYERS)
    if rng.random() < 0.7:
        seats = seats[:1] * MAX_PLAYERS
    for seat in rules.side(0, players) if rng.random() < 0.8 else (0,):
        seats[seat] = Player.LEARNER
    return seats


def by_habit(player: Player, rows: Floats) -> Floats:
    """The ratings of a player that is no network, as log odds."""
    rated = 200 * rows[:, tables.SHED] - 1000 * (rows[:, tables.DRAW] + rows[:, tables.PASS])
    if player is Player.EASY:
        return rated
    wild, length = rows[:, tables.WILD], rows[:, tables.SUIT_LENGTH]
    if player is Player.MEDIUM:
        return rated + 40 * length - 500 * wild
    danger = rows[:, tables.FEWEST]
    drops_wild = (danger == 1) & (rows[:, tables.HAS_TOTALS] > 0)
    cost = np.minimum(rows[:, tables.COST], 0.4) * (10 + 30 * danger)
    blocks = rows[:, tables.NEXT_STUCK] * (10 + 50 * danger)
    return rated + 20 * length + cost + blocks + wild * np.where(drops_wild, 20, -500)
