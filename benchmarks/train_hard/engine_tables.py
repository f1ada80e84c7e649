"""Tables played by the engine itself, for all the rules that the fast ones leave out."""

from collections import deque
from collections.abc import Generator, Sequence
from dataclasses import replace
from random import Random

import numpy as np

from benchmarks import release
from benchmarks.train_hard.field import seated
from benchmarks.train_hard.tables import Decisions, Ints, rewards
from engine.computers import features
from engine.computers.choice import MEMORY
from engine.computers.options import candidates
from engine.computers.position import Position
from engine.conflicts import conflict
from engine.dealing import new_game
from engine.events import Event, seen_by
from engine.moves import Call, Deal, Move, TurnMove
from engine.play import apply
from engine.presets import PRESETS
from engine.rules import MAX_PLAYERS, Rules
from engine.scoring import places
from engine.state import State
from engine.view import Phase, View

Asked = tuple[View, Sequence[Event], list[TurnMove]]


def random_table(rng: Random) -> tuple[Rules, int]:
    named = [*PRESETS.values(), *[PRESETS["creights"], PRESETS["last-one"]] * 2]
    rules = rng.choice(named) if rng.random() < 0.7 else release.random_rules(rng)
    players = rng.choice((2, 2, 2, 2, 3, 4, 4, 4, 6, 8))
    rules = replace(rules, partners=players > 3 and rng.random() < 0.2)
    return random_table(rng) if conflict(rules, players) else (rules, players)


def rows_of(view: View, events: Sequence[Event], moves: list[TurnMove]) -> list[list[float]]:
    position = Position(view, events)
    shared = features.of_table(position)
    return [shared + features.of_move(position, move) for move in moves]


def decisions(rules: Rules, players: int, seed: str) -> Generator[Asked, int, State]:
    """One game, which is sent the number of each move chosen."""
    state, events = new_game(rules, players, seed)
    history = deque(events, maxlen=MEMORY)
    while state.phase is not Phase.OVER:
        move: Move = Deal()
        if state.phase is Phase.BETWEEN_ROUNDS:
            history.clear()
        elif state.owes_call is not None:
            move = Call(state.owes_call)
        else:
            view = state.view(state.turn.seat)
            moves = candidates(view)
            move = moves[(yield view, seen_by(view.seat, history), moves) if moves[1:] else 0]
        state, events = apply(state, move)
        history += events
    return state


class EngineTables:
    def __init__(self, tables: list[tuple[Rules, int]], rng: Random) -> None:
        self.players = np.array([seated(*table, rng) for table in tables])
        self.asked: dict[int, Asked] = {}
        self._tables, self._rng = tables, rng
        self._games: dict[int, Generator[Asked, int, State]] = {}

    def step(self, choices: Ints) -> Decisions:
        given = np.full(self.players.shape, np.nan, np.float32)
        for table, choice in enumerate(choices.tolist()):
            while True:
                try:
                    self.asked[table] = self._ask(table, choice)
                    break
                except StopIteration as over:
                    del self._games[table]
                    if np.isnan(given[table, 0]):  # a later one had no decision in it
                        given[table] = _rewards(over.value)
        asked = self.asked.values()
        rows = np.array([row for each in asked for row in rows_of(*each)], np.float32)
        options = np.array([len(moves) for _, _, moves in asked])
        return Decisions(rows, options, np.array([view.seat for view, _, _ in asked]), given)

    def _ask(self, table: int, choice: int) -> Asked:
        if table in self._games:
            return self._games[table].send(choice)
        # No seed of a measurement has this form, so no measured deal is ever trained on.
        self._games[table] = decisions(*self._tables[table], f"train {self._rng.random()}")
        return next(self._games[table])


def _rewards(state: State) -> np.ndarray:
    won, totals = np.full((2, MAX_PLAYERS), np.nan)
    first = np.array(places(state)) == 1
    won[: len(first)] = first / first.sum() * len(state.side(0))
    totals[: len(first)] = state.totals
    return rewards(totals, won)
