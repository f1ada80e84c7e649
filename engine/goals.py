"""What a game is played for: how long it lasts, and how the players are placed."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from engine.cards import RANKS, Rank


@dataclass(frozen=True)
class Goal:
    has_costs: ClassVar[bool] = True  # the cards left in a hand are charged
    has_totals: ClassVar[bool] = False  # there are several rounds, and the lowest total wins
    has_levels: ClassVar[bool] = False  # going out drops a level, and play goes on
    two_decks_from: ClassVar[int] = 6  # players

    @property
    def plays_on(self) -> bool:
        """Whether a round can outlast somebody going out."""
        return False

    def wild_rank(self, level: int) -> Rank | None:
        """The rank that is wild for a player at this level, in place of the card table's wilds."""
        return None

    def ends_round(self, level: int, others: int) -> bool:
        """Whether going out does, at this level and with this many others holding cards."""
        return True

    def deals_again(self, rounds: int, players: int, totals: Sequence[int]) -> bool:
        """After this many rounds of a game dealt to this many. A pair has one of the totals."""
        return False

    def knocks_out(self, total: int) -> bool:
        return False

    def standing(self, total: int, level: int, held: int) -> tuple[int, ...]:
        """The lower, the better the place."""
        return (total,)


@dataclass(frozen=True)
class OneRound(Goal):
    play_on: bool  # for places, once somebody is out

    @property
    def plays_on(self) -> bool:
        return self.play_on

    def ends_round(self, level: int, others: int) -> bool:
        return not self.play_on or others == 1

    def standing(self, total: int, level: int, held: int) -> tuple[int, ...]:
        return (1, total) if held else (0,)  # going out beats a hand that costs nothing, or less


@dataclass(frozen=True)
class Match(Goal):
    has_totals = True
    target: int

    def deals_again(self, rounds: int, players: int, totals: Sequence[int]) -> bool:
        return max(totals) < self.target


@dataclass(frozen=True)
class KnockOut(Match):
    def deals_again(self, rounds: int, players: int, totals: Sequence[int]) -> bool:
        return sum(total < self.target for total in totals) > 1

    def knocks_out(self, total: int) -> bool:
        return total >= self.target


@dataclass(frozen=True)
class FixedRounds(Goal):
    has_totals = True
    rounds: int | None  # None: one for each player

    def length(self, players: int) -> int:
        return self.rounds or players

    def deals_again(self, rounds: int, players: int, totals: Sequence[int]) -> bool:
        return rounds < self.length(players)


@dataclass(frozen=True)
class Countdown(Goal):
    has_costs = False
    has_levels = True
    two_decks_from = 5

    @property
    def plays_on(self) -> bool:
        return True

    def wild_rank(self, level: int) -> Rank:
        return level_rank(level)

    def ends_round(self, level: int, others: int) -> bool:
        return level == 1

    def standing(self, total: int, level: int, held: int) -> tuple[int, ...]:
        return (level, held)


def level_rank(level: int) -> Rank:
    return RANKS[level - 1]
