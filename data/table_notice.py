"""Something that a table has to tell one person, who may not be looking at it."""

from dataclasses import dataclass
from enum import StrEnum, auto


class Topic(StrEnum):
    REMATCH = auto()  # to a player of the last game
    GAME_OVER = auto()  # to someone in the queue
    LOBBY_OPEN = auto()  # likewise
    JOINED = auto()  # to the host of a slow lobby
    PAUSE = auto()  # to those who have yet to agree


@dataclass(frozen=True, slots=True)
class TableNotice:
    topic: Topic
    user_id: int
    by_dm: bool  # as they like their hand
    about_id: int = 0  # who joined
    sent: bool = False  # it is kept, so that it is never sent twice
