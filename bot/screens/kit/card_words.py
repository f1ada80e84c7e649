"""Cards, ranks and suits, in words and in signs."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import groupby

from bot.screens.kit.translator import Translator, later
from engine.cards import NUMBER, SUITS, Card, Rank, Suit

# The selector after each asks for the text glyph: as emoji, ♠ and ♣ vanish on a dark ground.
SUIT_SIGNS = {suit: f"{sign}\ufe0e" for suit, sign in zip(SUITS, "♣♦♠♥", strict=True)}

_SUITS = {
    # Translators: Suits and ranks fill fields in many messages, always in this one form.
    Suit.CLUBS: later("clubs"),
    Suit.DIAMONDS: later("diamonds"),
    Suit.SPADES: later("spades"),
    Suit.HEARTS: later("hearts"),
}
_NUMBER_CARDS = {
    # Translators: {rank} is a number from 2 to 10.
    Suit.CLUBS: later("{rank} of clubs"),
    Suit.DIAMONDS: later("{rank} of diamonds"),
    Suit.SPADES: later("{rank} of spades"),
    Suit.HEARTS: later("{rank} of hearts"),
}
# In Czech the suit is an adjective, which takes the gender of the rank.
_NAMED_CARDS = {
    Card("AC"): later("ace of clubs"),
    Card("JC"): later("jack of clubs"),
    Card("QC"): later("queen of clubs"),
    Card("KC"): later("king of clubs"),
    Card("AD"): later("ace of diamonds"),
    Card("JD"): later("jack of diamonds"),
    Card("QD"): later("queen of diamonds"),
    Card("KD"): later("king of diamonds"),
    Card("AS"): later("ace of spades"),
    Card("JS"): later("jack of spades"),
    Card("QS"): later("queen of spades"),
    Card("KS"): later("king of spades"),
    Card("AH"): later("ace of hearts"),
    Card("JH"): later("jack of hearts"),
    Card("QH"): later("queen of hearts"),
    Card("KH"): later("king of hearts"),
}
_NAMED_RANKS = {
    Rank.ACE: later("ace"),
    Rank.JACK: later("jack"),
    Rank.QUEEN: later("queen"),
    Rank.KING: later("king"),
    Rank.JOKER: later("joker"),
}
_ALL_OF_A_RANK = {
    Rank.ACE: later("aces"),
    Rank.TWO: later("twos"),
    Rank.THREE: later("threes"),
    Rank.FOUR: later("fours"),
    Rank.FIVE: later("fives"),
    Rank.SIX: later("sixes"),
    Rank.SEVEN: later("sevens"),
    Rank.EIGHT: later("eights"),
    Rank.NINE: later("nines"),
    Rank.TEN: later("tens"),
    Rank.JACK: later("jacks"),
    Rank.QUEEN: later("queens"),
    Rank.KING: later("kings"),
    Rank.JOKER: later("jokers"),
}


@cache
def suit_name(t: Translator, suit: Suit) -> str:
    return t(_SUITS[suit])


def rank_name(t: Translator, rank: Rank) -> str:
    return t(_NAMED_RANKS[rank]) if rank in _NAMED_RANKS else str(NUMBER[rank])


@cache
def ranks(t: Translator, rank: Rank) -> str:
    return t(_ALL_OF_A_RANK[rank])


@cache
def card_name(t: Translator, card: Card) -> str:
    """As a screen reader should say it."""
    if card in _NAMED_CARDS:
        return t(_NAMED_CARDS[card])
    rank = rank_name(t, card.rank)
    return t(_NUMBER_CARDS[card.suit], rank=rank) if card.suit else rank


@cache
def card_count(t: Translator, number: int) -> str:
    return t.plural("{count} card", "{count} cards", number)


def rank_sign(rank: Rank) -> str:
    return "10" if rank is Rank.TEN else rank.value


@cache
def card_sign(t: Translator, card: Card) -> str:
    if card.suit:
        return rank_sign(card.rank) + SUIT_SIGNS[card.suit]
    return card_name(t, card).capitalize()


@cache
def by_suit(card: Card) -> tuple[int, int]:
    return SUITS.index(card.suit) if card.suit else len(SUITS), NUMBER[card.rank]


def by_rank(card: Card) -> tuple[int, int]:
    return by_suit(card)[::-1]


def signs(t: Translator, cards: Sequence[Card]) -> str:
    """In a code span, where Discord leaves the suits as text."""
    return f"`{' '.join([card_sign(t, card) for card in cards])}`" if cards else ""


def whole_hand(t: Translator, cards: Iterable[Card]) -> str:
    """Every card, suit by suit. A long hand names each suit once, so that it stays short."""
    hand = sorted(cards, key=by_suit)
    if len(hand) <= 8:
        return signs(t, hand)
    suits = (
        f"{SUIT_SIGNS[suit]} " + " ".join(rank_sign(card.rank) for card in same)
        if suit
        else " ".join(card_sign(t, card) for card in same)
        for suit, same in groupby(hand, key=lambda card: card.suit)
    )
    return " ".join(f"`{each}`" for each in suits)
