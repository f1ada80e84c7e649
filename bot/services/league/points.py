"""What a game is worth in points, and how many of them may come from one opponent."""

from collections.abc import Sequence

from data.model.results import POINT
from engine.goals import FixedRounds, Match
from engine.rules import Rules

LONG_MATCH = 100
MANY_ROUNDS = 3
LONG_GAME_WEIGHT = 3

CROWD = 6  # in a season with fewer people there is hardly anyone else to play, so no limit holds
POINTS_FROM_ONE = 15 * POINT
TIMES_THE_THIRD = 2
_TENTH = POINT // 10


def weight(rules: Rules, players: int) -> int:
    match rules.goal:
        case Match(target):
            is_long = target >= LONG_MATCH
        case FixedRounds() as goal:
            is_long = goal.length(players) >= MANY_ROUNDS
        case goal:
            is_long = goal.has_levels
    return LONG_GAME_WEIGHT if is_long else 1


def points(seat: int, places: Sequence[int], played: Sequence[float], scale: float = 1) -> int:
    """One for each player behind, a half for each tie, and a share of one for winning.

    `played` is the share of the game that each seat was in for, and each part is worth that much.
    """
    own = places[seat]
    earned = played[seat] / places.count(1) if own == 1 else 0
    for other, place in enumerate(places):
        if other != seat:
            earned += score(own, place) * min(played[seat], played[other])
    exact = earned * scale * POINT
    whole_game = min(played) == 1 and scale == int(scale)
    return round(exact) if whole_game else round(exact / _TENTH) * _TENTH


def score(own_place: int, other_place: int) -> float:
    return 1 if own_place < other_place else 0.5 if own_place == other_place else 0


def limit(by_opponent: Sequence[int], least: int) -> int:
    """The most that counts from one opponent, given the amounts from each, the largest first.

    It follows the third, so it grows for those who play many people, and never for a pair or trio.
    """
    third = by_opponent[2] if len(by_opponent) > 2 else 0
    return max(least, TIMES_THE_THIRD * third)


def over_limit(by_opponent: Sequence[int]) -> int:
    """Of the points won against each opponent in a season, the largest first."""
    most = limit(by_opponent, POINTS_FROM_ONE)
    return sum(max(0, won - most) for won in by_opponent)
