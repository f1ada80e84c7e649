"""Why another move was better, in words."""

from bot.screens.kit.card_words import card_count, suit_name
from bot.screens.kit.names import seat_name
from bot.screens.kit.translator import Translator, later
from data.model.table import Table
from engine.review.reasons import Fact, Reason

FACTS = {
    Fact.GOES_OUT: later("You could have emptied your hand."),
    Fact.ANSWERS_PENALTY: later("You took a penalty of {own} with an answer in your hand."),
    Fact.ANSWERS_SKIP: later("You could have passed the skip on."),
    Fact.DROPS_WILD: later("{player} had only {cards}, and you kept a wild that costs {own}."),
    Fact.SPARES_PARTNER: later("Your move hit your own partner, {player}."),
    Fact.KEEPS_WILD: later("You spent a wild that you could have kept for when you are stuck."),
    Fact.SAVES_A_DRAW: later("You drew when you could have got rid of a card."),
    Fact.SAVES_A_PASS: later("You passed when you could have got rid of a card."),
    Fact.SHEDS_MORE: later("You could have got rid of more cards at once: {better}, not {own}."),
    Fact.KEEPS_WAY_OUT: later("You kept only cards that you may not go out on."),
    Fact.PENALISES: later("You could have put a penalty on {player}, who had {cards}."),
    Fact.SKIPS: later("You could have skipped {player}, who had {cards}."),
    Fact.PLAYS_AGAIN: later("You could have had another turn at once."),
    Fact.DREW_ON_SUIT: later(
        "{player} had drawn when {suit} had to be followed, and you could have left that suit."
    ),
    Fact.BLOCKS_RANK: later(
        "Going by the play so far, {player} was less likely to hold the better card's rank."
    ),
    Fact.BLOCKS: later(
        "Going by the play so far, the better move left {player} less chance to follow."
    ),
    Fact.HOLDS_DEMANDED: later("You could have demanded a rank that you held."),
    Fact.HOLDS_SUIT: later(
        "You left {suit} to follow and had none, when you could have left a suit that you held."
    ),
    Fact.LONGER_SUIT: later(
        "You could have kept more cards of the suit to follow, wilds aside: {better}, not {own}."
    ),
    Fact.KEEPS_PENALTY: later("You spent a penalty card that you could have kept for later."),
    Fact.SHEDS_COST: later("You kept a hand that costs {own}, when it could have cost {better}."),
    Fact.MORE_WAYS: later(
        "Wilds aside, your hand could then follow about {own}% of the unseen cards, and "
        "{better}% after the better move."
    ),
    Fact.ON_BALANCE: later("No one thing stands out, but that move tends to do better."),
}


def reason_words(t: Translator, table: Table, reason: Reason) -> str:
    return t(
        FACTS[reason.fact],
        better=reason.better,
        own=reason.own,
        cards=card_count(t, reason.better),
        player="" if reason.seat is None else seat_name(t, table, reason.seat),
        suit=suit_name(t, reason.suit) if reason.suit else "",
    )
