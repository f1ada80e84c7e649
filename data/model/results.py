"""What closed games and nights leave behind for the league."""

from dataclasses import dataclass
from typing import NamedTuple

from data.model.people import Person
from data.model.table import Kind, Table
from data.model.table_parts import Ending
from data.model.venue import LeagueId
from engine.cards import Cards
from engine.computers.difficulty import Difficulty
from engine.events import Event
from engine.rules import Rules
from engine.view import View

POINT = 2520  # so that a game's points divide evenly among any number of opponents


@dataclass(frozen=True, slots=True)
class NightPlace:
    user_id: int
    place: int
    points: float


@dataclass(frozen=True, slots=True)
class NightFinisher:
    """Known by their place as the night ended, which outlasts corrections and being forgotten."""

    place_at_end: int
    finalist: bool  # in the final that decided it
    contender: bool  # the title can go to them


@dataclass(frozen=True, slots=True)
class NightScore:
    """One person's, in one game before the final."""

    game_id: str
    place_at_end: int
    points: float
    points_if_void: float
    won: bool
    void: bool


@dataclass(frozen=True, slots=True)
class NightTitle:
    night_id: str
    ended_at: float
    holder: Person | None


@dataclass(frozen=True, slots=True)
class FinishedNight:
    id: str
    ended_at: float
    final_id: str | None
    void: bool


@dataclass(frozen=True, slots=True)
class NightRecord:
    """One person's nights on one server."""

    played: int
    won: int


@dataclass(frozen=True, slots=True)
class Place:
    user_id: int
    place: int
    points: int
    won: bool
    left_early: bool
    counts: bool
    # What the points were multiplied by. Only results of release 2.0.0 lie between 0 and 1.
    played: float = 1  # 0: a walk-out ended the game in its first lap
    present: float = 1  # 0: most of their turns were played for them
    pair: int = 0  # partners share a number from 1

    def is_against(self, other: "Place") -> bool:
        return other.user_id != self.user_id and not (self.pair and other.pair == self.pair)


@dataclass(frozen=True, slots=True)
class Result:
    game_id: str
    league_id: LeagueId
    finished_at: float
    kind: Kind
    rules_name: str
    rules: Rules
    ending: Ending
    weight: int
    players: int
    places: tuple[Place, ...]  # of the people; computers are only counted
    crowded: bool = False  # the league was, at the deal
    difficulty: Difficulty | None = None  # of the hardest computer


@dataclass(frozen=True, slots=True)
class Line:
    """One person's place in one game."""

    number: int
    game_id: str
    finished_at: float
    season: int
    kind: str
    rules_name: str
    length: str
    house_rules: str
    ending: str
    weight: int
    players: int
    void: bool
    user_id: int
    name: str
    place: int
    points: int
    won: bool
    left_early: bool
    counts: bool
    played: float
    present: float
    rating: float | None
    difficulty: str | None  # of the hardest computer at the table
    pair: int


class Meeting(NamedTuple):
    """One rated game, as one of its players had it."""

    weight: int
    opponents: tuple[int, ...]


class Rating(NamedTuple):
    value: float
    games: int  # that said something of the player's strength
    recent: tuple[Meeting, ...]  # the latest last


@dataclass(frozen=True, slots=True)
class RankedGame:
    number: int
    crowded: bool
    weight: int
    void: bool
    places: tuple[Place, ...]


@dataclass(frozen=True, slots=True)
class Found:
    number: int
    season: int
    void: bool


@dataclass(frozen=True, slots=True)
class Summary:
    game_id: str
    closed_at: float
    rules_name: str
    void: bool
    winners: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Frame:
    """A finished game after one of its turns, with every hand open."""

    table: Table
    view: View
    hands: tuple[Cards, ...]
    events: list[Event]
    number: int
    last: int
    places: tuple[int, ...]  # by seat, at the end of the game
    void: bool


class WonFrom(NamedTuple):
    """The points that someone has won from one opponent in a season."""

    in_all: int
    with_a_crowd: int  # those of them to which the limit applies
