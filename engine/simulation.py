"""Computers playing each other, to measure their strength and the length of a rule set."""

import math
import random
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from engine.computers.choice import MEMORY, choose
from engine.computers.difficulty import Difficulty
from engine.computers.network import NEWEST
from engine.dealing import new_game
from engine.events import Event, seen_by
from engine.moves import Call, Deal, Move, TurnMove
from engine.play import MOVE_LIMIT, apply
from engine.rules import Rules
from engine.scoring import places
from engine.state import State
from engine.view import Phase, View

Z_95 = 1.96

Strategy = Callable[[View, Sequence[Event], random.Random], TurnMove]


@dataclass(frozen=True, slots=True)
class MatchPlayed:
    shares: tuple[float, ...]  # of the win, by player and not by seat; partners both have it
    rounds: int
    turns: int
    moves: int  # plays, draws and passes
    hit_limit: bool  # a round was stopped at the move limit


def strategy(level: Difficulty, edition: int = NEWEST) -> Strategy:
    return partial(choose, level, edition=edition)


def play_game(
    rules: Rules, seated: Sequence[Strategy], seed: str
) -> Iterator[tuple[State, Sequence[Event]]]:
    """Every position of one game, with the events that the seat on turn remembers."""
    rng = random.Random(f"choices {seed}")
    state, events = new_game(rules, len(seated), seed)
    memories = [deque[Event](maxlen=MEMORY) for _ in seated]
    while True:
        for seat, memory in enumerate(memories):
            memory.extend(seen_by(seat, events))
        seat = state.turn.seat
        remembered = tuple(memories[seat])
        yield state, remembered
        move: Move
        if state.phase is Phase.OVER:
            return
        if state.phase is Phase.BETWEEN_ROUNDS:
            move = Deal()
            for memory in memories:
                memory.clear()
        else:
            move = seated[seat](state.view(seat), remembered, rng)
        state, events = apply(state, move)
        if state.owes_call is not None:  # nobody forgets, so that the figures measure card play
            state, called = apply(state, Call(state.owes_call))
            events += called


def play_matches(
    rules: Rules, players: Sequence[Difficulty | Strategy], matches: int, seed: int
) -> Iterator[MatchPlayed]:
    """Each match has a deal of its own, and moves every player on by one seat.

    So with partners, each of the first half of the players is paired with one of the second.
    """
    for number in range(matches):
        seats = [(player + number) % len(players) for player in range(len(players))]
        by_seat = [players[seats.index(seat)] for seat in range(len(players))]
        seated = [strategy(each) if isinstance(each, Difficulty) else each for each in by_seat]
        turns, moves, hit_limit = set(), 0, False
        for state, _ in play_game(rules, seated, f"{seed}/{number}"):
            if state.phase is Phase.PLAYING:
                turns.add(state.turn.number)
                moves += 1
            hit_limit |= state.moves >= MOVE_LIMIT
        placed = places(state)
        winners = placed.count(1) / len(state.side(0))
        shares = tuple((placed[seat] == 1) / winners for seat in seats)
        yield MatchPlayed(shares, state.round, len(turns), moves, hit_limit)


def interval(rate: float, matches: int) -> tuple[float, float]:
    """Wilson's 95% interval, which stays sound for few matches and for rates near 0 or 1."""
    spread = Z_95**2 / matches
    middle = (rate + spread / 2) / (1 + spread)
    margin = math.sqrt(spread * (rate * (1 - rate) + spread / 4)) / (1 + spread)
    return max(0.0, middle - margin), min(1.0, middle + margin)
