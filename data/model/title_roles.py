"""The Discord roles that go with a league's titles."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from data.model.people import Person


class Title(StrEnum):
    CHAMPION = auto()  # of the last season that ended
    NIGHT_WINNER = auto()  # of the last night that was played to its end


@dataclass(frozen=True, slots=True)
class TitleRole:
    title: Title
    role_id: int
    due: list[Person]
    won_at: float


class GrantState(StrEnum):
    GIVING = auto()  # stored before the call, which may land with no answer
    GIVEN = auto()
    HAD_IT = auto()  # from someone else
    ABSENT = auto()  # from the server


@dataclass(frozen=True, slots=True)
class Grant:
    role_id: int
    user_id: int
    state: GrantState
    won_at: float
    forgotten: bool = False

    @property
    def by_bot(self) -> bool:
        return self.state in (GrantState.GIVING, GrantState.GIVEN)


class Obstacle(Enum):
    """Why a role cannot be given."""

    DELETED = auto()
    MODERATORS_POWERS = auto()
    NO_PERMISSION = auto()
    ABOVE_BOT = auto()
    REFUSED = auto()  # by Discord, for no reason that the bot can see
    NO_ANSWER = auto()
