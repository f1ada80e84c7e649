"""Random rule sets and random games, for properties that must hold in all of them."""

from collections.abc import Iterator
from random import Random

from engine.dealing import new_game
from engine.events import Event
from engine.house_rules import SETTINGS, choices, chosen, conflict
from engine.legality import legal_moves
from engine.moves import Call, Catch, Deal, Leave, Move, Play, TurnMove
from engine.play import apply
from engine.presets import PRESETS
from engine.rules import MAX_PLAYERS, MIN_PLAYERS, Rules
from engine.state import State
from engine.view import Phase

Step = tuple[State, Move, State, list[Event]]


def random_rules(rng: Random) -> Rules:
    """A preset with none, some or all of its settings changed, which two players can play."""
    while True:
        rules = rng.choice(list(PRESETS.values()))
        share = rng.choice((0, 0.2, 0.6, 1))
        for setting in SETTINGS:
            if rng.random() < share:
                rules = chosen(rules, setting, rng.choice(choices(rules, setting)))
        if rules.target > 100:
            # A higher target only adds rounds like the first few.
            rules = chosen(rules, "target", rng.randint(25, 100))
        if conflict(rules) is None:
            return rules


def random_game(rng: Random, rules: Rules | None = None) -> Iterator[Step]:
    """A whole game, as (state before, move, state after, events) for each move."""
    rules = rules or random_rules(rng)
    sizes = [size for size in range(MIN_PLAYERS, MAX_PLAYERS + 1) if not conflict(rules, size)]
    state, _ = new_game(rules, rng.choice(sizes), f"{rng.getrandbits(64):016x}")
    leaving = rng.choice((0, 0.005, 0.05))
    while state.phase is not Phase.OVER:
        move = _random_move(rng, state, leaving)
        after, events = apply(state, move)
        yield state, move, after, events
        state = after


def _random_move(rng: Random, state: State, leaving: float) -> Move:
    if rng.random() < leaving:
        return Leave(
            rng.choice([state.turn.seat, *state.seats] if _playing(state) else state.seats)
        )
    if not _playing(state):
        return Deal()
    moves = legal_moves(state.view(state.turn.seat))
    asides = [move for move in moves if isinstance(move, Call)]
    if state.owes_call is not None:
        for seat in (state.owes_call, rng.choice(state.seats)):
            asides += [m for m in legal_moves(state.view(seat)) if isinstance(m, Call | Catch)]
    if asides and rng.random() < 0.6:
        return rng.choice(asides)
    # Players who drew as often as they played would take thousands of moves to go out.
    plays = [move for move in moves if isinstance(move, Play)]
    if plays and rng.random() < 0.9:
        return rng.choice(plays)
    return rng.choice([move for move in moves if isinstance(move, TurnMove)])


def _playing(state: State) -> bool:
    return state.phase is Phase.PLAYING
