"""Roughly how long a game will take."""

from data.game_table import Pace
from engine.length import expected_turns
from engine.rules import MIN_PLAYERS, Rules

# Assumed, not measured: what a person takes over a turn. A computer's is its pause for thought.
PERSON_SECONDS = {Pace.FAST: 5, Pace.LIVE: 7, Pace.SLOW: 3 * 3600, Pace.UNTIMED: 7}
COMPUTER_SECONDS = 1.6


def turns(rules: Rules, players: int) -> int:
    return expected_turns(rules, max(players, MIN_PLAYERS))


def seconds(rules: Rules, pace: Pace, people: int, computers: int = 0) -> float:
    players = max(people + computers, MIN_PLAYERS)
    lap = (players - computers) * PERSON_SECONDS[pace] + computers * COMPUTER_SECONDS
    return turns(rules, players) * lap / players
