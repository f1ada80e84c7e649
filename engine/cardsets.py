"""Sets of cards as the bits of an integer, so that counting an overlap takes one step.

Each face has four bits, one for each copy: two decks hold four jokers.
"""

from collections.abc import Iterable

from engine.cards import SUITS, Card, Rank

CardSet = int

FACE = {card: 0b1111 << 4 * index for index, card in enumerate(Card)}
OF_SUIT = {suit: sum(FACE[card] for card in Card if card.suit is suit) for suit in SUITS}
OF_RANK = {rank: sum(FACE[card] for card in Card if card.rank is rank) for rank in Rank}
ANY_CARD = sum(FACE.values())


def adding(held: CardSet, cards: Iterable[Card]) -> CardSet:
    """The set with one more copy of each of these."""
    for card in cards:
        free = FACE[card] & ~held
        held |= free & -free
    return held


def removing(held: CardSet, cards: Iterable[Card]) -> CardSet:
    """The set with one copy fewer of each of these."""
    for card in cards:
        copies = FACE[card] & held
        held ^= copies & -copies
    return held
