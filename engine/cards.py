"""Cards, and their two-letter notation: `8S`, `TH`, and `XX` for a joker."""

from collections.abc import Iterable
from enum import StrEnum


class Suit(StrEnum):
    CLUBS = "C"
    DIAMONDS = "D"
    SPADES = "S"
    HEARTS = "H"


class Rank(StrEnum):
    ACE = "A"
    TWO = "2"
    THREE = "3"
    FOUR = "4"
    FIVE = "5"
    SIX = "6"
    SEVEN = "7"
    EIGHT = "8"
    NINE = "9"
    TEN = "T"
    JACK = "J"
    QUEEN = "Q"
    KING = "K"
    JOKER = "X"


SUITS = tuple(Suit)
RANKS = tuple(rank for rank in Rank if rank is not Rank.JOKER)
RED = (Suit.DIAMONDS, Suit.HEARTS)
NUMBER = {rank: number for number, rank in enumerate(Rank, start=1)}


class _Face(StrEnum):
    def __init__(self, notation: str) -> None:
        self.rank = Rank(notation[0])
        self.suit = None if self.rank is Rank.JOKER else Suit(notation[1])


class Card(_Face):
    """One member for each face. Two decks hold the same member twice."""

    _ignore_ = "notation"
    for notation in [rank + suit for suit in SUITS for rank in RANKS] + ["XX"]:
        vars()[notation] = notation


JOKER = Card("XX")

Cards = tuple[Card, ...]


def cards(notation: str) -> Cards:
    return tuple(Card(word) for word in notation.split())


def is_run(played: Cards) -> bool:
    """Of cards that go together: whether they are a run, and not of one rank."""
    return len(played) > 1 and played[0].rank is not played[1].rank


def without(hand: Iterable[Card], played: Iterable[Card]) -> Cards:
    """The hand less one copy of each played card. Raises ValueError if one is not held."""
    left = list(hand)
    for card in played:
        left.remove(card)
    return tuple(left)
