"""The public facts of a table: who sits at it, by what rules, and how it ended."""

from dataclasses import dataclass, field
from enum import StrEnum, auto

from data.preferences import Preferences
from engine.computers.levels import Level
from engine.rules import Rules
from engine.view import Showdown

FORGOTTEN = "Former player"


class Pace(StrEnum):
    FAST = auto()
    LIVE = auto()
    SLOW = auto()


class Kind(StrEnum):
    RANKED = auto()
    COMPUTER = auto()
    CASUAL = auto()


class Ending(StrEnum):
    FINISHED = auto()
    STOPPED = auto()
    DESERTED = auto()  # every person left
    ABANDONED = auto()  # nobody was acting any more
    UNREACHABLE = auto()  # the channel or the server is gone
    FAULT = auto()


class Departure(StrEnum):
    LEFT = auto()
    REMOVED = auto()
    ABSENT = auto()


@dataclass(frozen=True, slots=True)
class Person:
    id: int
    name: str


@dataclass(frozen=True, slots=True)
class Channel:
    guild_id: int
    id: int
    name: str


@dataclass(frozen=True, slots=True)
class Player:
    user_id: int | None  # None: a computer
    name: str
    level: Level | None = None
    preferences: Preferences = field(default_factory=Preferences)
    missed: int = 0  # turns in a row
    departure: Departure | None = None


@dataclass(frozen=True, slots=True)
class Gain:
    """What a game brought one person."""

    user_id: int
    points: int  # in results.POINT units
    rating: int | None = None
    change: int = 0
    provisional: bool = False


@dataclass(frozen=True, slots=True)
class Table:
    id: str
    guild_id: int
    channel_id: int
    channel_name: str
    host_id: int
    players: tuple[Player, ...]  # from the deal on, a player's index is their seat
    rules: Rules
    rules_name: str
    pace: Pace
    seal: str
    deadline: float
    moved_at: float = 0
    casual: bool = False
    season_rules: Rules | None = None  # if set, only these are ranked
    ready: tuple[int, ...] = ()  # who has asked for the next round
    stop_votes: tuple[int, ...] = ()
    played_on: int | None = None  # the seat that has just voted a stop down
    voted_at: float = 0
    last_showdown: Showdown | None = None  # of the round before this one
    ending: Ending | None = None
    stopped_by: Person | None = None
    open_seed: str | None = None  # published once the game is over
    gains: tuple[Gain, ...] = ()

    @property
    def people(self) -> dict[int, Player]:
        """The people still at the table, by user id."""
        return {p.user_id: p for p in self.players if p.user_id is not None and not p.departure}

    @property
    def off_season_rules(self) -> bool:
        return self.season_rules is not None and not self.rules.plays_like(self.season_rules)

    @property
    def kind(self) -> Kind:
        if any(player.level for player in self.players):
            return Kind.COMPUTER
        return Kind.CASUAL if self.casual or self.off_season_rules else Kind.RANKED

    def seat_of(self, user_id: int) -> int | None:
        return next((s for s, p in enumerate(self.players) if p.user_id == user_id), None)

    def names(self) -> set[int]:
        """Every user id in this record."""
        ids = {player.user_id for player in self.players if player.user_id is not None}
        return ids | {self.host_id} | ({self.stopped_by.id} if self.stopped_by else set())
