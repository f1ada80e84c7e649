"""How well a computer plays."""

from enum import StrEnum, auto


class Difficulty(StrEnum):
    EASY = auto()
    MEDIUM = auto()
    HARD = auto()
