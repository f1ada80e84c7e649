"""Positions for the computers' tests: set up by hand, or met in seeded games."""

import random
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import islice

from engine.cards import Card, Suit, cards, without
from engine.computers.difficulty import Difficulty
from engine.conflicts import conflict
from engine.events import Event
from engine.house_rules import SETTINGS, choices, chosen, with_jobs
from engine.presets import CLASSIC, PRESETS
from engine.rules import FIRST_LEVEL, Rules
from engine.simulation import play_game, strategy
from engine.state import State
from engine.view import Phase, Turn
from tests.engine.random_games import random_jobs


def position(top: str, *hands: str, rules: Rules = CLASSIC, decks: int = 1) -> State:
    """Seat 0 is on turn, and every card not named is in the stock."""
    held = tuple(map(cards, hands))
    return State(
        rules=rules,
        seed="test",
        hands=held,
        totals=(0,) * len(held),
        levels=(FIRST_LEVEL,) * len(held),
        dealer=len(held) - 1,
        turn=Turn(0, 1),
        stock=without(rules.deck * decks, cards(" ".join((top, *hands)))),
        pile=(Card(top),),
        suit=Suit(top[1]),
    )


@cache
def played_positions() -> list[tuple[State, Sequence[Event]]]:
    """Decisions under every preset, plain and with random changes, with the events seen."""
    rng = random.Random(1)
    found: list[tuple[State, Sequence[Event]]] = []
    for preset in PRESETS.values():
        for game in range(6):
            players = rng.choice((2, 2, 3, 4, 6, 10))
            rules = preset
            for setting in rng.sample(list(SETTINGS), k=4 * game):
                changed = chosen(rules, setting, rng.choice(choices(rules, setting)))
                rules = rules if conflict(changed, players) else changed
            for card in rng.sample(rules.deck, k=game % 2 * game):
                changed = with_jobs(rules, rng.choice((card, card.rank)), random_jobs(rng))
                rules = rules if conflict(changed, players) else changed
            if conflict(rules, players):
                players = 2
            seated = [strategy(rng.choice(list(Difficulty))) for _ in range(players)]
            found += islice(play_game(rules, seated, f"{preset.preset} {game}"), 90)
    return [(state, events) for state, events in found if state.phase is Phase.PLAYING]


def with_hidden_cards_swapped(state: State, rng: random.Random) -> State:
    """The stock and the hands of those not on turn, dealt afresh."""
    others = [seat for seat in state.seats if seat != state.turn.seat]
    hidden = [*state.stock, *(card for seat in others for card in state.hands[seat])]
    rng.shuffle(hidden)
    hands = list(state.hands)
    for seat in others:
        hands[seat] = tuple(hidden.pop() for _ in hands[seat])
    return replace(state, hands=tuple(hands), stock=tuple(hidden), seed="another")
