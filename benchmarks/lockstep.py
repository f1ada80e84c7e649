"""Play random rounds in the engine and in OpenSpiel's `crazy_eights`, comparing every decision.

    python -m benchmarks.lockstep --rounds 20000

OpenSpiel has no last-card call, so that rule is off. Scores are not compared: version 2.0.2
charges number cards by card id.
"""

import argparse
import importlib
import itertools
import random
import sys
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any

from engine.cards import Card
from engine.dealing import new_game
from engine.events import Dealt, Drew
from engine.legality import legal_moves
from engine.moves import Draw, Pass, Play, TurnMove
from engine.play import MOVE_LIMIT, apply
from engine.presets import PRESETS
from engine.rules import LastCard, Length
from engine.state import State
from engine.view import Phase

# Each is a preset, a player count and a draw limit. Rounds take them in turn.
TABLES = list(itertools.product(("classic", "advanced"), range(2, 9), (1, 2, 3, 5, 10)))

RANKS, SUITS = "23456789TJQKA", "CDHS"
FIRST_DEALER, DRAW, PASS, FIRST_SUIT = 52, 52, 53, 54


class Mismatch(Exception):
    """The two games disagree."""


@dataclass
class Tally:
    rounds: int = 0
    decisions: int = 0
    # The two games' rules part once nothing can be drawn, and at our limit on a round's moves.
    cut_short: int = 0
    mismatches: list[str] = field(default_factory=list)


def run(rounds: int, seed: int = 0) -> Tally:
    tally = Tally()
    for number, table in zip(range(rounds), itertools.cycle(TABLES)):
        tally.rounds += 1
        try:
            _play_round(*table, seed=f"{seed}/{number}", tally=tally)
        except Mismatch as mismatch:
            tally.mismatches.append(f"round {number} {table}: {mismatch}")
    return tally


def _play_round(preset: str, players: int, draws: int, seed: str, tally: Tally) -> None:
    rules = replace(PRESETS[preset], draws=draws, last_card=LastCard.NO_CALL, length=Length.ROUND)
    ours, events = new_game(rules, players, seed)
    theirs = _their_game(preset, players, draws).new_initial_state()
    dealt = next(event for event in events if isinstance(event, Dealt))
    theirs.apply_action(FIRST_DEALER + dealt.dealer)
    hands = [ours.hands[(dealt.dealer + step) % players] for step in range(1, players + 1)]
    _feed(theirs, [*itertools.chain(*zip(*hands, strict=True)), *dealt.buried, dealt.starter])
    _compare_hands(ours, theirs, range(players))

    rng = random.Random(seed)
    # Players who often draw though they could play reach big hands, reshuffles and empty stocks.
    eagerness = 0.0 if rng.random() < 0.03 else rng.uniform(0.6, 1)
    while ours.phase is Phase.PLAYING:
        if not ours.stock:
            tally.cut_short += 1
            return
        moves = _compare_decision(ours, theirs)
        # Saving eights for last lets rounds end on one.
        plays = [move for move in moves if isinstance(move, Play) and not move.suit]
        move = rng.choice(plays if plays and rng.random() < eagerness else moves)
        tally.decisions += 1
        owed = ours.penalty
        ours, events = apply(ours, move)
        drawn = [card for event in events if isinstance(event, Drew) for card in event.cards]
        if len(drawn) < owed and isinstance(move, Draw) and not ours.stock:
            tally.cut_short += 1
            return
        theirs.apply_action(_action(move))
        _feed(theirs, drawn)
        if isinstance(move, Play) and move.suit:
            _expect("suits on offer", [FIRST_SUIT + n for n in range(4)], theirs.legal_actions())
            theirs.apply_action(FIRST_SUIT + SUITS.index(move.suit))
        _compare_hands(ours, theirs, [move.seat])

    blocked = ours.showdown is not None and ours.showdown.winner is None
    if blocked and (not ours.stock or ours.moves == MOVE_LIMIT):
        tally.cut_short += 1
        return
    _expect("round over", True, theirs.is_terminal())
    _compare_hands(ours, theirs, range(players))


def _compare_decision(ours: State, theirs: Any) -> list[TurnMove]:
    """Returns the moves on which both agree."""
    _expect("seat on turn", ours.turn.seat, theirs.current_player())
    moves = [move for move in legal_moves(ours.view(ours.turn.seat)) if isinstance(move, TurnMove)]
    _expect("legal moves", sorted(set(map(_action, moves))), theirs.legal_actions())
    return moves


def _compare_hands(ours: State, theirs: Any, seats: Iterable[int]) -> None:
    # An observation opens with the hand: for each card, a one-hot count of the copies held.
    width = 3 if len(ours.hands) > 5 else 2
    for seat in seats:
        seen = theirs.observation_tensor(seat)
        held = [
            card
            for copies in range(1, width)
            for card, bit in enumerate(seen[copies : 52 * width : width])
            if bit
            for _ in range(copies)
        ]
        _expect(f"hand of seat {seat}", sorted(map(_card, ours.hands[seat])), sorted(held))


def _feed(theirs: Any, cards: Iterable[Card]) -> None:
    """Their stock has no order, so each card of ours is played to them as a chance outcome."""
    for card in cards:
        _expect(f"a card ({card}) is due", True, theirs.is_chance_node())
        _expect(f"{card} is in the stock", True, _card(card) in theirs.legal_actions())
        theirs.apply_action(_card(card))


def _expect(what: str, ours: object, theirs: object) -> None:
    if ours != theirs:
        raise Mismatch(f"{what}: ours {ours}, theirs {theirs}")


@cache
def _their_game(preset: str, players: int, draws: int) -> Any:
    # Imported late and by name: it has no type stubs, and no build for Windows.
    return importlib.import_module("pyspiel").load_game(
        "crazy_eights",
        {
            "players": players,
            "max_draw_cards": draws,
            "reshuffle": True,
            "use_special_cards": preset == "advanced",
            "max_turns": 1_000_000,
        },
    )


@cache
def _card(card: Card) -> int:
    return 4 * RANKS.index(card[0]) + SUITS.index(card[1])


def _action(move: TurnMove) -> int:
    match move:
        case Play():
            return _card(move.cards[0])
        case Draw():
            return DRAW
        case Pass():
            return PASS


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description="Compare the engine with OpenSpiel.")
    parser.add_argument("--rounds", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args(arguments)
    if options.rounds < 1:
        parser.error("--rounds must be at least 1")
    tally = run(options.rounds, options.seed)
    for mismatch in tally.mismatches[:10]:
        print(mismatch)
    print(f"rounds: {tally.rounds}")
    print(f"decisions compared: {tally.decisions}")
    print(f"rounds cut short: {tally.cut_short}")
    print(f"mismatches: {len(tally.mismatches)}")
    return 1 if tally.mismatches else 0


if __name__ == "__main__":
    sys.exit(main())
