"""What the trainer asks of many tables that are played side by side."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from engine.computers import features
from engine.computers.position import Position
from engine.dealing import new_game
from engine.moves import Draw
from engine.presets import CLASSIC

Floats = NDArray[np.float32]
Ints = NDArray[np.int64]

_START = new_game(CLASSIC, 2, "")[0]
_POSITION = Position(_START.view(_START.turn.seat), ())
MOVE = len(features.of_table(_POSITION))  # where a move's features begin in a row
WIDTH = MOVE + len(features.of_move(_POSITION, Draw(_START.turn.seat)))
# The columns that the trainer itself reads.
FEWEST, MANY, HAS_TOTALS, PENALTIES = 2, 6, 9, 27
DRAW, PASS, WILD, SHED, COST = range(MOVE, MOVE + 5)
SUIT_LENGTH, NEXT_STUCK = MOVE + 37, MOVE + 65

MARGIN = 0.1  # of the reward, so that it still saves points in a game that is won or lost


@dataclass
class Decisions:
    """One at each table."""

    rows: Floats  # the features of every move on offer, table after table
    options: Ints  # how many rows each table has
    seats: Ints
    rewards: Floats  # by table and seat, for a game that has just ended; otherwise NaN


class Tables(Protocol):
    players: Ints  # by table and seat: an index into the field

    def step(self, choices: Ints) -> Decisions: ...


def rewards(totals: Floats, won: Floats) -> Floats:
    """By game and seat. The totals of empty seats are NaN."""
    margin = np.tanh((np.nanmean(totals, axis=-1, keepdims=True) - totals) / 50)
    return (1 - MARGIN) * won + MARGIN * (1 + margin) / 2
