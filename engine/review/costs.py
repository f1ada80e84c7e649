"""What one move costs beside another: both are played on for a turn, on the same guesses."""

from collections.abc import Iterator
from math import inf, sqrt
from random import Random
from statistics import fmean

from engine.computers.simple import medium
from engine.moves import Call, TurnMove
from engine.play import apply
from engine.review.decisions import Decision
from engine.review.guesses import guesses
from engine.review.outlook import Outlook, went_out
from engine.state import State

MOST_MOVES = 30  # in one play-out, since a turn can be any number of draws


def made(state: State, move: TurnMove) -> State:
    """Nobody forgets their call."""
    state, _ = apply(state, move)
    return state if state.owes_call is None else apply(state, Call(state.owes_call))[0]


class Comparison:
    def __init__(self, decision: Decision, better: TurnMove) -> None:
        self.decision, self.better = decision, better
        self._rng = Random(decision.number)
        self._guesses: Iterator[State] = guesses(decision.view, decision.events, self._rng)
        self._outlook: Outlook | None = None
        self._with_better: list[float] = []
        self._losses: list[float] = []

    @property
    def tries(self) -> int:
        return len(self._losses)

    @property
    def with_better(self) -> float:
        return fmean(self._with_better)

    @property
    def cost(self) -> float:
        return fmean(self._losses)

    @property
    def error(self) -> float:
        """The standard error of `cost`."""
        if self.tries < 2:
            return inf
        cost = self.cost
        return sqrt(
            sum([(each - cost) ** 2 for each in self._losses]) / (self.tries - 1) / self.tries
        )

    def try_once(self) -> int:
        """Returns the work that it took, in moves. Dealing and weighing hands count too."""
        start, ties = next(self._guesses), self._rng.random()
        outlook = self._outlook = self._outlook or Outlook(start, self.better.seat)
        good, moves = _played_on(start, self.better, Random(ties))
        own, more = _played_on(start, self.decision.move, Random(ties))
        self._with_better.append(outlook(good))
        self._losses.append(self._with_better[-1] - outlook(own))
        held = sum(map(len, start.hands))
        return moves + more + 2 + held // 5 + held * (moves + more) // 100


def _played_on(start: State, move: TurnMove, rng: Random) -> tuple[State, int]:
    """To the end of the next turn, and of any penalty. Going further only adds noise."""
    state, moves = made(start, move), 1
    last_turn = start.turn.number + 1
    while went_out(start, state) is None and moves < MOST_MOVES:
        if state.turn.number > last_turn and not state.owed:
            break
        state = made(state, medium(state.view(state.turn.seat), rng))
        moves += 1
    return state, moves
