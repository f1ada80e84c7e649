"""A person: their name, how they like to play, and where their language is learnt from."""

from dataclasses import dataclass, field
from enum import StrEnum, auto

FORGOTTEN = ""  # the name of someone who asked to be forgotten; screens supply the words

SOURCE_LANGUAGE = "en"


def is_forgotten(user_id: int) -> bool:
    """What they leave behind is stored under a new number, below any that Discord gives out."""
    return user_id < 0


class HandPlace(StrEnum):
    DM = auto()
    CHANNEL = auto()


class Sort(StrEnum):
    SUIT = auto()
    RANK = auto()


class HandStyle(StrEnum):
    PICTURES = auto()
    WORDS = auto()  # for a screen reader


class Reminders(StrEnum):
    OFF = auto()
    LATE = auto()
    AT_ONCE = auto()


class Invitations(StrEnum):
    ON = auto()
    OFF = auto()


class ForcedMoves(StrEnum):
    ASK = auto()
    MAKE = auto()  # which shows the table that there was no choice


@dataclass(frozen=True, slots=True)
class Preferences:
    hand: HandPlace = HandPlace.DM
    sort: Sort = Sort.SUIT
    reminders: Reminders = Reminders.LATE
    forced: ForcedMoves = ForcedMoves.ASK
    cards: HandStyle = HandStyle.PICTURES
    invitations: Invitations = Invitations.ON

    @property
    def takes_invitations(self) -> bool:
        return self.invitations is Invitations.ON and self.reminders is not Reminders.OFF


@dataclass(frozen=True, slots=True)
class Person:
    id: int
    name: str
    username: str = field(default="", compare=False)  # tells people of one name apart


class LanguageSource(StrEnum):
    """What a language was learnt from, which also says what its id is of."""

    PERSON_CHOICE = auto()
    PERSON_LOCALE = auto()
    SERVER_CHOICE = auto()
    SERVER_LOCALE = auto()  # only a Community server has a true one
    CHANNEL_ORGANISER = auto()  # whoever last planned a night or monthly seasons there
