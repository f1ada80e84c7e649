"""The parts of a table that each serve one concern: lobby, clock, votes, stakes and closing."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from data.model.people import Person
from data.model.player import Player
from engine.computers.difficulty import Difficulty


class Lesson(StrEnum):
    """Of several that are due at once, the first here is taught."""

    CALLED_FOR_YOU = auto()
    CALL = auto()
    PENALTY = auto()
    MATCH = auto()
    DRAW = auto()
    FOLLOW_WILD = auto()
    WILD = auto()
    CARD_JOB = auto()
    SEVERAL = auto()
    CATCH = auto()
    SCORE = auto()
    HINT = auto()


@dataclass(frozen=True, slots=True)
class Wish:
    """Whom someone would like as their partner."""

    by: int
    partner: int | Difficulty  # a person's id, or any computer of that level


@dataclass(frozen=True, slots=True)
class Lobby:
    """Who may sit down, before the deal and after it."""

    host_awaited_from: float = 0  # before the deal: since then the host has shown no sign of life
    barred: tuple[int, ...] = ()  # who was removed, and cannot join again
    queue: tuple[Player, ...] = ()  # who came after the deal
    has_invited: bool = False  # its players, to a rematch
    opened_at: float = 0
    offers_alerts: bool = False  # they can work in its channel
    has_alerted: bool = False
    offers_computers: bool = False  # whenever its host is alone
    wishes: tuple[Wish, ...] = ()  # the earliest first. A rematch has some of people yet to join


@dataclass(frozen=True, slots=True)
class Pause:
    until: float
    wanted_by: tuple[int, ...]  # the seats that have yet to press Resume
    agreed_by: tuple[int, ...]  # the seats that it binds


@dataclass(frozen=True, slots=True)
class EmptyTable:
    """While everyone is away."""

    since: float
    turn_left: float  # the seconds that the turn had then


@dataclass(frozen=True, slots=True)
class Clock:
    deadline: float = 0
    moved_at: float = 0  # or was last wound
    played_at: float = 0  # of the last move, or the deal
    given_back_at: float = 0  # the deadline makes up for all the time lost before this
    waits: bool = False  # the player on turn could not be told, so is not timed out
    pause: Pause | None = None
    pauses_taken: int = 0
    empty: EmptyTable | None = None
    empty_before: float = 0  # the seconds for which everyone has been away earlier in the game


@dataclass(frozen=True, slots=True)
class PauseVote:
    days: int
    wanted_by: tuple[int, ...]  # seats, the proposer's first


@dataclass(frozen=True, slots=True)
class Votes:
    ready: tuple[int, ...] = ()  # who has asked for the next round
    to_stop: tuple[int, ...] = ()  # who has asked to stop, in that order
    played_on: int | None = None  # the seat that has just voted a stop or a pause down
    stop_voted_at: float = 0
    to_pause: PauseVote | None = None
    pause_asked_at: float = 0


class StopVote(Enum):
    """What one request to stop came to."""

    OPENED = auto()
    OPENED_FOR_ABSENT_PLAYERS = auto()  # they are not watching, so they must be notified
    ADDED = auto()
    REPEATED = auto()
    CARRIED = auto()


class Ending(StrEnum):
    FINISHED = auto()
    STOPPED = auto()
    DESERTED = auto()  # every person left
    ABANDONED = auto()  # nobody was acting any more
    UNREACHABLE = auto()  # the channel or the server is gone
    IDLE = auto()  # a chat's turn could not be announced, or one person's idle game made room
    FAULT = auto()
    RESTORED = auto()  # it came back with a backup, when its seed may have been shown


@dataclass(frozen=True, slots=True)
class PointsLeft:
    """Under the limit on one opponent, where that is less than this game could bring."""

    seat: int
    against: int
    points: int  # in results.POINT units


@dataclass(frozen=True, slots=True)
class Stakes:
    """What the game is worth to the league. That is settled at the deal."""

    weight: int = 1
    crowded: bool = False  # the league had a crowd, so the limit on one opponent holds
    near_limits: tuple[PointsLeft, ...] = ()  # only in the lobby, which shows them


@dataclass(frozen=True, slots=True)
class Gain:
    """What a game brought one person."""

    user_id: int
    points: int  # in results.POINT units
    rating: int | None = None
    change: int = 0
    provisional: bool = False
    over_limit: int = 0  # how many more of their season's points are now over the limit
    rating_limited: bool = False  # some opponent was left out, for having been met too often


@dataclass(frozen=True, slots=True)
class Closing:
    """What a table has once its game is over."""

    ending: Ending
    seed: str  # it is secret no longer
    stopped_by: Person | None = None
    fingerprint: str | None = None  # None: it was never dealt, or ended under format 1
    gains: tuple[Gain, ...] = ()
    # False: it is placed by the cards alone, after a walk-out or as an earlier release had it.
    absence_counts: bool = True


TablePart = Lobby | Clock | Votes | Stakes | Closing
