"""Cards, ranks and suits, in words and in signs.

A field whose name begins with `the_` takes the form that `as_object` gives.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import groupby

from bot.screens.kit.card_names import (
    ALL_OF_A_RANK,
    NAMED_CARDS,
    NUMBER_CARDS,
    NUMBERS_AS_OBJECTS,
    RANK_NAMES,
    SUIT_NAMES,
)
from bot.screens.kit.translator import Translator
from engine.cards import NUMBER, SUITS, Card, Rank, Suit

# The selector after each asks for the text glyph: as emoji, ♠ and ♣ vanish on a dark ground.
SUIT_SIGNS = {suit: f"{sign}\ufe0e" for suit, sign in zip(SUITS, "♣♦♠♥", strict=True)}


@cache
def suit_name(t: Translator, suit: Suit, *, as_object: bool = False) -> str:
    return t(SUIT_NAMES[suit][as_object])


def rank_name(t: Translator, rank: Rank) -> str:
    return t(RANK_NAMES[rank]) if rank in RANK_NAMES else str(NUMBER[rank])


@cache
def ranks(t: Translator, rank: Rank, *, as_object: bool = False) -> str:
    return t(ALL_OF_A_RANK[rank][as_object])


@cache
def card_name(t: Translator, card: Card, *, as_object: bool = False) -> str:
    if card in NAMED_CARDS:
        return t(NAMED_CARDS[card][as_object])
    assert card.suit is not None
    words = NUMBER_CARDS[card.suit][as_object]
    return t(words, rank=NUMBER[card.rank], the_rank=t(NUMBERS_AS_OBJECTS[card.rank]))


@cache
def card_count(t: Translator, number: int) -> str:
    return t.plural("{count} card", "{count} cards", number)


def rank_sign(rank: Rank) -> str:
    return "10" if rank is Rank.TEN else rank.value


@cache
def card_sign(t: Translator, card: Card) -> str:
    if card.suit and not t.spoken:
        return rank_sign(card.rank) + SUIT_SIGNS[card.suit]
    name = card_name(t, card)
    return name[:1].upper() + name[1:]


@cache
def by_suit(card: Card) -> tuple[int, int]:
    return SUITS.index(card.suit) if card.suit else len(SUITS), NUMBER[card.rank]


def by_rank(card: Card) -> tuple[int, int]:
    return by_suit(card)[::-1]


def signs(t: Translator, cards: Sequence[Card], *, as_object: bool = False) -> str:
    """In a code span, where Discord leaves the suits as text."""
    if t.spoken:
        return t.all_of(card_name(t, card, as_object=as_object) for card in cards)
    return f"`{' '.join([card_sign(t, card) for card in cards])}`" if cards else ""


def whole_hand(t: Translator, cards: Iterable[Card], *, as_object: bool = False) -> str:
    """Every card, suit by suit. A long hand names each suit once, so that it stays short."""
    hand = sorted(cards, key=by_suit)
    if len(hand) <= 8 or t.spoken:
        return signs(t, hand, as_object=as_object)
    suits = (
        f"{SUIT_SIGNS[suit]} " + " ".join(rank_sign(card.rank) for card in same)
        if suit
        else " ".join(card_sign(t, card) for card in same)
        for suit, same in groupby(hand, key=lambda card: card.suit)
    )
    return " ".join(f"`{each}`" for each in suits)
