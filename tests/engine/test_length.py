"""The formula for a game's length, against games played afresh."""

from statistics import mean

import pytest

from engine.computers.difficulty import Difficulty
from engine.length import expected_turns
from engine.rules import Length
from engine.simulation import play_matches
from tests.engine.positions import giving, house


@pytest.mark.parametrize(
    ("rules", "players", "games"),
    [
        (house(), 4, 10),
        (house("countdown"), 4, 10),
        (house("creights"), 4, 4),
        (house("last-one"), 4, 8),
        (house(length=Length.ROUND, deal=10, draws=1), 2, 20),
        (giving(house(length=Length.ROUNDS, rounds=3, several=True), "5", draw=3), 5, 6),
    ],
)
def test_it_is_within_half_as_much_again(rules, players, games):
    played = play_matches(rules, [Difficulty.MEDIUM] * players, games, seed=9001)
    assert 1 / 1.5 < expected_turns(rules, players) / mean(o.turns for o in played) < 1.5
