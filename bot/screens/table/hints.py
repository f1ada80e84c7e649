"""A hint in words."""

from bot.screens.kit.card_words import card_name, ranks, suit_name
from bot.screens.kit.names import seat_name
from bot.screens.kit.translator import Translator, later
from data.model.table import Table
from engine.computers.hints import Hint, Reason
from engine.moves import Draw, Play

REASONS = {
    Reason.NOTHING_PLAYS: later("nothing in your hand plays"),
    Reason.NO_ANSWER: later("nothing in your hand answers the penalty"),
    Reason.NO_SKIP_ANSWER: later("nothing in your hand passes the skip on"),
    Reason.SAVES_WILD: later("only a wild plays, and this saves it"),
    Reason.HOLDS_BACK: later("holding your cards back looks best on balance"),
    Reason.GOES_OUT: later("it empties your hand"),
    Reason.ANSWERS_PENALTY: later("it saves you drawing the penalty"),
    Reason.ANSWERS_SKIP: later("it passes the skip on"),
    Reason.DEMANDS_HELD: later("the others must follow a rank that you hold"),
    Reason.DROPS_WILD: later("{player} is close to going out, and a wild would cost you {cost}"),
    Reason.SHEDS_SEVERAL: later("it sheds several cards at once"),
    Reason.PENALISES: later("it puts a penalty on {player}"),
    Reason.SKIPS: later("{player} loses a turn"),
    Reason.THREATENS_SKIP: later("{player} must pass the skip on, or lose a turn"),
    Reason.PLAYS_AGAIN: later("you get another turn"),
    Reason.DREW_ON_SUIT: later("{player} drew on {suit}, and has played none since"),
    Reason.ONLY_CARD: later("it is your only playable card"),
    Reason.LONGEST_SUIT: later("it leaves {suit} to follow, a longest suit of yours"),
    Reason.SHEDS_COST: later("it sheds your costliest playable card, wilds aside"),
    Reason.KEEPS_WILD: later("it keeps your wild for later"),
    Reason.BEST_RATED: later("it looks best on balance"),
    Reason.BLOCKS: later("it gives {player} less chance of playing than your next best move"),
    Reason.KEEPS_PENALTY: later("it keeps your penalty card for later"),
    Reason.KEEPS_TOGETHER: later("it keeps your {ranks} together"),
    Reason.MORE_WAYS: later("it leaves you more ways to follow than your next best move"),
}


def hint_words(t: Translator, table: Table, hint: Hint) -> str:
    reason = t(
        REASONS[hint.reason],
        player="" if hint.seat is None else seat_name(t, table, hint.seat),
        suit=suit_name(t, hint.suit) if hint.suit else "",
        ranks=ranks(t, hint.rank) if hint.rank else "",
        cost=table.rules.cost(hint.move.cards[0]) if isinstance(hint.move, Play) else 0,
    )
    # Translators: {advice} is like “Play 6 of hearts”, and “it” in a reason is that move.
    return "💡 " + t("**{advice}**: {reason}.", advice=_advice(t, hint), reason=reason)


def _advice(t: Translator, hint: Hint) -> str:
    move = hint.move
    if hint.reason is Reason.NO_SKIP_ANSWER:
        return t("Accept skip")
    if not isinstance(move, Play):
        return t("Draw") if isinstance(move, Draw) else t("Pass")
    cards = ", ".join(card_name(t, card) for card in move.cards)
    if move.suit:
        return t("Play {cards} and name {suit}", cards=cards, suit=suit_name(t, move.suit))
    if move.rank:
        return t("Play {cards} and demand {ranks}", cards=cards, ranks=ranks(t, move.rank))
    if len(move.cards) > 1:
        return t("Play several: {cards}", cards=cards)
    # Translators: {cards} are cards' names, like “queen of hearts”.
    return t("Play {cards}", cards=cards)
