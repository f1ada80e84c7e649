"""A hint in words."""

from bot.screens.kit.card_words import card_name, ranks, suit_name
from bot.screens.kit.names import seat_name
from bot.screens.kit.translator import Translator, later
from bot.screens.kit.words import labelled
from data.model.table import Table
from engine.computers.hints import Hint, Reason
from engine.legality import allowed
from engine.moves import Call, Draw, Play, TurnMove
from engine.view import View

REASONS = {
    Reason.NOTHING_PLAYS: later("none of your cards can be played"),
    Reason.NO_ANSWER: later("none of your cards can stop the penalty"),
    Reason.NO_SKIP_ANSWER: later("none of your cards can pass the skip on"),
    Reason.SAVES_WILD: later("you could only play a wild, and this saves it"),
    Reason.HOLDS_BACK: later("keeping your cards looks best"),
    Reason.GOES_OUT: later("it empties your hand"),
    Reason.ANSWERS_PENALTY: later("it saves you drawing the penalty"),
    Reason.ANSWERS_SKIP: later("it passes the skip on"),
    Reason.LEAVES_MELEE: later("it makes you the attacker in the melee"),
    Reason.STARTS_MELEE: later("{player} must defend a melee"),
    Reason.MAKES_DRAW: later("{player} must draw a card"),
    Reason.DEMANDS_HELD: later("the others must follow a rank that you hold"),
    Reason.DROPS_WILD: later("{player} is close to going out, and a wild would cost you {cost}"),
    Reason.SHEDS_SEVERAL: later("it gets rid of several cards at once"),
    Reason.PENALISES: later("it puts a penalty on {player}"),
    Reason.SKIPS: later("{player} loses a turn"),
    Reason.THREATENS_SKIP: later("{player} must pass the skip on, or lose a turn"),
    Reason.PLAYS_AGAIN: later("you get another turn"),
    Reason.DREW_ON_SUIT: later("{player} had to follow {suit} and drew, so may have none"),
    Reason.ONLY_CARD: later("it is your only playable card"),
    Reason.LONGEST_SUIT: later("the next suit is {suit}, and you have no suit with more cards"),
    Reason.SHEDS_COST: later("apart from wilds, no card that you can play would cost you more"),
    Reason.KEEPS_WILD: later("it keeps your wild for later"),
    Reason.BEST_RATED: later("it looks best"),
    Reason.BLOCKS: later("it makes it harder for {player} to play"),
    Reason.KEEPS_PENALTY: later("it keeps your penalty card for later"),
    Reason.KEEPS_TOGETHER: later("your {ranks} stay together"),
    Reason.MORE_WAYS: later("it leaves you more ways to play next time"),
}


def hint_words(t: Translator, table: Table, view: View, hint: Hint) -> str:
    reason = t(
        REASONS[hint.reason],
        player="" if hint.seat is None else seat_name(t, table, hint.seat),
        suit=suit_name(t, hint.suit) if hint.suit else "",
        ranks=ranks(t, hint.rank) if hint.rank else "",
        cost=table.rules.cost(hint.move.cards[0]) if isinstance(hint.move, Play) else 0,
    )
    # Translators: {advice} is like “Play the 6 of hearts”, and “it” in a reason is that move.
    words = t("**{advice}**: {reason}.", advice=move_words(t, view, hint.move), reason=reason)
    call = t("First press **Last card!**") + " " if needs_call(view, hint) else ""
    return f"💡 {call}{words}"


def needs_call(view: View, hint: Hint) -> bool:
    seat = hint.move.seat
    leaves_one = isinstance(hint.move, Play) and len(view.hand) == len(hint.move.cards) + 1
    return (leaves_one or view.owes_call == seat) and allowed(view, Call(seat))


def move_words(t: Translator, view: View, move: TurnMove) -> str:
    if view.turns_owed and not isinstance(move, Play):
        return t("Accept skip")
    if not isinstance(move, Play):
        return t("Draw") if isinstance(move, Draw) else t("Pass")
    cards = ", ".join(card_name(t, card, as_object=True) for card in move.cards)
    if move.stands_for:
        cards = t("{the_cards} as {card}", the_cards=cards, card=card_name(t, move.stands_for))
    if move.suit:
        suit = suit_name(t, move.suit, as_object=True)
        return t("Play {the_cards} and name {the_suit}", the_cards=cards, the_suit=suit)
    if move.rank:
        demand = ranks(t, move.rank, as_object=True)
        return t("Play {the_cards} and demand {the_ranks}", the_cards=cards, the_ranks=demand)
    if len(move.cards) > 1:
        return labelled(t, t("Play several"), ", ".join(card_name(t, card) for card in move.cards))
    # Translators: A field that begins with “the_” is in its object form: “the queen of hearts”.
    return t("Play {the_cards}", the_cards=cards)
