"""Rules as people name them, and when two names are the same."""

import unicodedata
from dataclasses import dataclass

from engine.computers.difficulty import Difficulty
from engine.rules import Rules


@dataclass(frozen=True, slots=True)
class RuleSet:
    name: str
    rules: Rules


def fold(name: str) -> str:
    """What a name is stored under."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().replace("-", " ").split())


def squeeze(name: str) -> str:
    """Names that differ only in case, spacing or hyphens are the same name."""
    return fold(name).replace(" ", "")


@dataclass(frozen=True, slots=True)
class SoloOptions:
    """As they were typed. None: left out."""

    rules: str | None = None
    length: str | None = None
    computers: int = 2
    difficulty: Difficulty = Difficulty.EASY
    partners: bool | None = None


@dataclass(frozen=True, slots=True)
class SoloChoice:
    """What someone last chose to play alone."""

    rules: Rules | None  # None: the usual ones, wherever they play
    computers: int
    difficulty: Difficulty
