"""Whoever has a seat, and what their table has to tell them."""

from dataclasses import dataclass, field
from enum import StrEnum, auto

from data.model.people import HandPlace, Preferences
from engine.computers.difficulty import Difficulty

STAND_IN = Difficulty.MEDIUM


class Topic(StrEnum):
    REMATCH = auto()  # to a player of the last game
    GAME_OVER = auto()  # to someone in the queue
    LOBBY_OPEN = auto()  # likewise
    INVITED = auto()  # to someone whom a player chose
    ALERT = auto()  # to someone who asked to be told of this channel's tables
    JOINED = auto()  # to the host of a slow lobby
    PAUSE = auto()  # to those who have yet to agree
    NO_PAUSE = auto()  # to those who wanted one


@dataclass(frozen=True, slots=True)
class TableNotice:
    topic: Topic
    user_id: int
    by_dm: bool  # as they like their hand
    about_id: int | None = None  # who joined, invited, or refused a pause
    sent: bool = False  # it is kept, so that it is never sent twice


class Departure(StrEnum):
    LEFT = auto()
    REMOVED = auto()
    ABSENT = auto()


@dataclass(frozen=True, slots=True)
class NameProof:
    """Ties a name to the fingerprint of a finished game."""

    salt: str | None  # None: the player has been forgotten
    hash: str


@dataclass(frozen=True, slots=True)
class Player:
    """Whom a seat belongs to. The engine knows only the seat, and `played_by` says who moves."""

    user_id: int | None  # None: a computer
    name: str
    computer: Difficulty | None = None
    preferences: Preferences = field(default_factory=Preferences)
    stand_in: Difficulty | None = None  # plays a person's seat while they are away
    missed: int = 0  # turns in a row
    is_back: bool = False  # they have taken their seat back since the last of those
    turns: int = 0  # in the whole game
    turns_missed: int = 0  # of those, the ones that were played for them
    is_out: bool = False  # knocked out: they keep their seat, and have no say in the game
    departure: Departure | None = None
    name_proof: NameProof | None = None  # once the game is over
    username: str = ""

    @property
    def played_by(self) -> Difficulty | None:
        """The computer that makes this seat's moves now. None: its person does."""
        return self.computer or self.stand_in

    @property
    def mostly_absent(self) -> bool:
        """Whether most of their turns were played for them."""
        return 2 * self.turns_missed > self.turns

    def notice(self, topic: Topic, about_id: int | None = None) -> TableNotice:
        assert self.user_id is not None
        return TableNotice(topic, self.user_id, self.preferences.hand is HandPlace.DM, about_id)
