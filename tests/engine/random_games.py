"""Random rule sets and random games, for properties that must hold in all of them."""

from collections.abc import Iterator
from itertools import count
from random import Random

from engine.card_table import Jobs, Names
from engine.conflicts import conflict
from engine.dealing import has_room, new_game
from engine.events import Event
from engine.house_rules import COSTS, PENALTY_SIZES, SETTINGS, choices, chosen, with_jobs
from engine.legality import legal_moves
from engine.moves import AddSeat, Call, Catch, Deal, Leave, Move, Play, TurnMove
from engine.play import apply
from engine.presets import PRESETS
from engine.rules import MAX_PLAYERS, MIN_PLAYERS, Rules
from engine.state import State
from engine.view import Phase

# Random players under a harsh card table can take tens of thousands of moves over one game.
PATIENCE = 2500

Step = tuple[State, Move, State, list[Event]]


def random_rules(rng: Random) -> Rules:
    """A preset with none, some or all of its settings and cards changed, which two can play."""
    while True:
        rules = rng.choice(list(PRESETS.values()))
        share = rng.choice((0, 0.2, 0.6, 1))
        for setting in SETTINGS:
            if rng.random() < share:
                rules = chosen(rules, setting, rng.choice(choices(rules, setting)))
        for _ in range(rng.choice((0, 1, 3, 8))):
            card = rng.choice(rules.deck)
            rules = with_jobs(rules, rng.choice((card, card.rank, card.rank)), random_jobs(rng))
        # A higher target, or more rounds, only adds rounds like the first few.
        if rules.target > 100:
            rules = chosen(rules, "target", rng.randint(25, 100))
        if (rules.rounds or 0) > 4:
            rules = chosen(rules, "rounds", rng.randint(2, 4))
        if conflict(rules) is None:
            return rules


def random_jobs(rng: Random) -> Jobs:
    def sometimes() -> bool:
        return rng.random() < 0.2

    def rarely() -> bool:
        return rng.random() < 0.1

    way_on = rng.choice(("again", "again", "cover", "melee", *[None] * 7))
    return Jobs(
        wild=sometimes(),
        names=rng.choice((None, None, None, *Names)),
        draw=rng.choice(PENALTY_SIZES) if sometimes() else 0,
        backwards=rng.random() < 0.4,
        clears=sometimes(),
        skip=sometimes(),
        reverse=sometimes(),
        again=way_on == "again",
        cover=way_on == "cover",
        melee=way_on == "melee",
        own_colour=sometimes(),
        any_card=sometimes(),
        adds=rarely(),
        all_draw=rarely(),
        second_draws=rarely(),
        cancels_cost=rarely(),
        no_going_out=sometimes(),
        cost=rng.choice((0, rng.choice(COSTS))) if sometimes() else None,
    )


def random_game(rng: Random, rules: Rules | None = None, joining: bool = False) -> Iterator[Step]:
    """A whole game, as (state before, move, state after, events) for each move.

    Everyone leaves a game that outlasts their patience. With `joining`, seats may be added.
    """
    rules = rules or random_rules(rng)
    sizes = [size for size in range(MIN_PLAYERS, MAX_PLAYERS + 1) if not conflict(rules, size)]
    state, _ = new_game(rules, rng.choice(sizes), f"{rng.getrandbits(64):016x}")
    leaving = rng.choice((0, 0.005, 0.05))
    for number in count():
        if state.phase is Phase.OVER:
            return
        move = _random_move(rng, state, leaving if number < PATIENCE else 1)
        if joining and isinstance(move, Deal) and has_room(rules, len(state.hands)):
            move = AddSeat() if rng.random() < 0.2 else move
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
