"""The parts of a table that each serve one concern: lobby, clock, votes and ending."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto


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
class Pause:
    days: int = 0  # 0: none is proposed or running
    wanted_by: tuple[int, ...] = ()  # seats, the proposer's first
    until: float = 0  # 0: it is not running
    asked_at: float = 0
    taken: int = 0  # in the whole game

    @property
    def is_running(self) -> bool:
        return self.until > 0

    @property
    def is_proposed(self) -> bool:
        return self.days > 0 and not self.is_running

    def dropped(self) -> "Pause":
        return Pause(asked_at=self.asked_at, taken=self.taken)


class Ending(StrEnum):
    FINISHED = auto()
    STOPPED = auto()
    DESERTED = auto()  # every person left
    ABANDONED = auto()  # nobody was acting any more
    UNREACHABLE = auto()  # the channel or the server is gone
    IDLE = auto()  # in a chat, no click came with which to announce the turn
    FAULT = auto()
    RESTORED = auto()  # it came back with a backup, when its seed may have been shown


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


class StopVote(Enum):
    """What one request to stop came to."""

    OPENED = auto()
    OPENED_FOR_ABSENT_PLAYERS = auto()  # they are not watching, so they must be notified
    ADDED = auto()
    REPEATED = auto()
    CARRIED = auto()
