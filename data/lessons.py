"""The rules that solo games teach."""

from enum import StrEnum, auto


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
