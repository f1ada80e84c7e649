"""What cards, ranks and suits are called.

Each has two forms: by itself, and as the object of a verb such as "play", where a language may
need an article or another ending.
"""

from bot.screens.kit.translator import later, later_in_context
from engine.cards import JOKER, Card, Rank, Suit

SUIT_NAMES = {
    Suit.CLUBS: (later("clubs"), later_in_context("object", "clubs")),
    Suit.DIAMONDS: (later("diamonds"), later_in_context("object", "diamonds")),
    Suit.SPADES: (later("spades"), later_in_context("object", "spades")),
    Suit.HEARTS: (later("hearts"), later_in_context("object", "hearts")),
}
ALL_OF_A_RANK = {
    Rank.ACE: (later("aces"), later_in_context("object", "aces")),
    Rank.TWO: (later("twos"), later_in_context("object", "twos")),
    Rank.THREE: (later("threes"), later_in_context("object", "threes")),
    Rank.FOUR: (later("fours"), later_in_context("object", "fours")),
    Rank.FIVE: (later("fives"), later_in_context("object", "fives")),
    Rank.SIX: (later("sixes"), later_in_context("object", "sixes")),
    Rank.SEVEN: (later("sevens"), later_in_context("object", "sevens")),
    Rank.EIGHT: (later("eights"), later_in_context("object", "eights")),
    Rank.NINE: (later("nines"), later_in_context("object", "nines")),
    Rank.TEN: (later("tens"), later_in_context("object", "tens")),
    Rank.JACK: (later("jacks"), later_in_context("object", "jacks")),
    Rank.QUEEN: (later("queens"), later_in_context("object", "queens")),
    Rank.KING: (later("kings"), later_in_context("object", "kings")),
    Rank.JOKER: (later("jokers"), later_in_context("object", "jokers")),
}
RANK_NAMES = {
    Rank.ACE: later("ace"),
    Rank.JACK: later("jack"),
    Rank.QUEEN: later("queen"),
    Rank.KING: later("king"),
    Rank.JOKER: later("joker"),
}
NUMBER_CARDS = {
    # Translators: {rank} is a number from 2 to 10, and {the_rank} your form of it as an object.
    Suit.CLUBS: (later("{rank} of clubs"), later("the {the_rank} of clubs")),
    Suit.DIAMONDS: (later("{rank} of diamonds"), later("the {the_rank} of diamonds")),
    Suit.SPADES: (later("{rank} of spades"), later("the {the_rank} of spades")),
    Suit.HEARTS: (later("{rank} of hearts"), later("the {the_rank} of hearts")),
}
NUMBERS_AS_OBJECTS = {
    # Translators: Fills {the_rank} in “the 7 of clubs”. It may stay a figure, or be “l’otto”.
    Rank.TWO: later_in_context("object", "2"),
    Rank.THREE: later_in_context("object", "3"),
    Rank.FOUR: later_in_context("object", "4"),
    Rank.FIVE: later_in_context("object", "5"),
    Rank.SIX: later_in_context("object", "6"),
    Rank.SEVEN: later_in_context("object", "7"),
    Rank.EIGHT: later_in_context("object", "8"),
    Rank.NINE: later_in_context("object", "9"),
    Rank.TEN: later_in_context("object", "10"),
}
# In Czech the suit is an adjective, which takes the gender of the rank.
NAMED_CARDS = {
    Card("AC"): (later("ace of clubs"), later("the ace of clubs")),
    Card("JC"): (later("jack of clubs"), later("the jack of clubs")),
    Card("QC"): (later("queen of clubs"), later("the queen of clubs")),
    Card("KC"): (later("king of clubs"), later("the king of clubs")),
    Card("AD"): (later("ace of diamonds"), later("the ace of diamonds")),
    Card("JD"): (later("jack of diamonds"), later("the jack of diamonds")),
    Card("QD"): (later("queen of diamonds"), later("the queen of diamonds")),
    Card("KD"): (later("king of diamonds"), later("the king of diamonds")),
    Card("AS"): (later("ace of spades"), later("the ace of spades")),
    Card("JS"): (later("jack of spades"), later("the jack of spades")),
    Card("QS"): (later("queen of spades"), later("the queen of spades")),
    Card("KS"): (later("king of spades"), later("the king of spades")),
    Card("AH"): (later("ace of hearts"), later("the ace of hearts")),
    Card("JH"): (later("jack of hearts"), later("the jack of hearts")),
    Card("QH"): (later("queen of hearts"), later("the queen of hearts")),
    Card("KH"): (later("king of hearts"), later("the king of hearts")),
    JOKER: (later("joker"), later("a joker")),
}
