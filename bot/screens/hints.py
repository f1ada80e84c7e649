"""A hint in words."""

from bot.screens.words import SUIT_NAMES, card_name, listed, name_of
from data.tables import Table
from engine.computers.hints import Hint, Reason
from engine.moves import Draw, Play

REASONS = {
    Reason.NOTHING_PLAYS: "nothing in your hand plays",
    Reason.NO_ANSWER: "nothing in your hand answers the penalty",
    Reason.SAVES_WILD: "only a wild plays, and this saves it",
    Reason.HOLDS_BACK: "holding your cards back looks best on balance",
    Reason.GOES_OUT: "it empties your hand",
    Reason.ANSWERS_PENALTY: "it saves you drawing the penalty",
    Reason.DROPS_WILD: "{player} is close to going out, and a wild would cost you 50",
    Reason.SHEDS_SEVERAL: "it sheds several cards at once",
    Reason.PENALISES: "it puts a penalty on {player}",
    Reason.SKIPS: "{player} loses a turn",
    Reason.PLAYS_AGAIN: "you get another turn",
    Reason.DREW_ON_SUIT: "{player} drew on {suit}, and has played none since",
    Reason.ONLY_CARD: "it is your only playable card",
    Reason.LONGEST_SUIT: "it leaves {suit} to follow, a longest suit of yours",
    Reason.SHEDS_COST: "it sheds your costliest playable card, wilds aside",
    Reason.KEEPS_WILD: "it keeps your wild for later",
    Reason.BEST_RATED: "it looks best on balance",
}


def hint_words(table: Table, hint: Hint) -> str:
    move = hint.move
    if isinstance(move, Play):
        named = f" and name {SUIT_NAMES[move.suit]}" if move.suit else ""
        play = "Play several:" if len(move.cards) > 1 else "Play"
        advice = f"{play} {listed(map(card_name, move.cards), 'then')}{named}"
    else:
        advice = "Draw" if isinstance(move, Draw) else "Pass"
    reason = REASONS[hint.reason].format(
        player="" if hint.seat is None else name_of(table.players[hint.seat]),
        suit=SUIT_NAMES[hint.suit] if hint.suit else "",
    )
    return f"💡 **{advice}**: {reason}."
