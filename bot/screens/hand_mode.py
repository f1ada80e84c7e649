"""What a hand is showing besides the game. None of it is stored."""

from dataclasses import dataclass

from engine.cards import Cards


@dataclass(frozen=True, slots=True)
class HandMode:
    page: int = 0
    picked: Cards | None = None  # choosing several cards: those chosen so far
    naming: Cards = ()  # choosing the suit for these
    reading: bool = False  # the rules
    leaving: bool = False  # asked whether they mean it
    notice: str = ""  # why the last click changed nothing
    hint: str = ""  # it stays through the choices that lead to its move


DEFAULT_MODE = HandMode()
