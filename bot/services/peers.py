"""What a process asks of the others, when several share the database."""

from enum import StrEnum, auto
from typing import Any

QUICK_SECONDS = 0.7  # a click waits on it


class Question(StrEnum):
    """Two releases talk during an upgrade, so add to these and change none.

    One that awaits an answer may be asked twice, which must do no harm.
    """

    CLICK = auto()
    PRESENT = auto()
    PLAYABLE = auto()
    COUNT_TABLES = auto()
    FIND_SOLO = auto()
    GIVE_UP_SOLO = auto()
    STEP_AWAY = auto()
    TAKE_PREFERENCES = auto()
    TAKE_LANGUAGE = auto()
    WHO_IS_PLAYING = auto()
    FORGET = auto()
    ASK_AGAIN = auto()


class Peers:
    """A process that is alone has none. `bot.processes.link` reaches real ones."""

    async def ask(
        self, question: Question, *details: object, seconds: float = QUICK_SECONDS
    ) -> dict[int, Any]:
        """Each one's answer, by its part. One that is down, late or fails is left out."""
        return {}
