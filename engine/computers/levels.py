"""How well a computer plays."""

from enum import StrEnum, auto


class Level(StrEnum):
    EASY = auto()
    MEDIUM = auto()
    HARD = auto()
