"""What a game is worth in points, and how many of them may come from one opponent."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from data.model.results import POINT, WonFrom
from engine.goals import OneRound
from engine.length import expected_turns
from engine.rules import Rules

LONG_GAME_TURNS = 90  # over ten minutes, at the live pace
LONG_GAME_WEIGHT = 3

CROWD = 6  # with fewer people there is hardly anyone else to play, so no limit holds
POINTS_FROM_ONE = 15 * POINT
TIMES_THE_THIRD = 2
_HALF = POINT // 2


def weight(rules: Rules, players: int) -> int:
    if isinstance(rules.goal, OneRound):  # odd cards can make one look longer than it is
        return 1
    is_long = expected_turns(rules, rules.table_for(players)) >= LONG_GAME_TURNS
    return LONG_GAME_WEIGHT if is_long else 1


@dataclass(frozen=True, slots=True)
class Finish:
    """How one seat stands to its opponents."""

    ahead_of: int
    level_with: int
    won: bool

    @classmethod
    def of(cls, seat: int, places: Sequence[int], *, partners: bool = False) -> "Finish":
        own = places[seat]
        level_with = places.count(own) - 1 - partners
        return cls(sum(other > own for other in places), level_with, won=own == 1)

    def points(self, weight: int) -> int:
        """One for each player behind and one for the win, each halved if it is shared."""
        for_the_win = (_HALF if self.level_with else POINT) * self.won
        return (self.ahead_of * POINT + self.level_with * _HALF + for_the_win) * weight


def opponents(rules: Rules, players: int) -> int:
    return rules.table_for(players) - 1 - rules.partners


def for_a_win(rules: Rules, players: int) -> int:
    return Finish(opponents(rules, players), level_with=0, won=True).points(weight(rules, players))


def limit(by_opponent: Collection[int], least: int) -> int:
    """The most that counts from one opponent, given the amounts from each.

    It follows the third largest, so it grows for those who play many, and never for a pair or trio.
    """
    third = sorted(by_opponent)[-3] if len(by_opponent) > 2 else 0
    return max(least, TIMES_THE_THIRD * third)


def points_limit(season: Collection[WonFrom]) -> int:
    return limit([each.in_all for each in season], POINTS_FROM_ONE)


def over_limit(season: Collection[WonFrom]) -> int:
    most = points_limit(season)
    return sum(max(0, each.with_a_crowd - most) for each in season)


def down_to_a_half(points: int) -> int:
    return points - points % _HALF
