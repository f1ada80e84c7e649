"""Why the bot says no, or cannot answer: what stood in the way, and what to do."""

from bot.screens.kit.components import Screen, link, note
from bot.screens.kit.names import plain
from bot.screens.kit.translator import Translator, later, later_in_context
from bot.services.core.refusals import MISSING_PERMISSIONS, Refusal, Refused
from engine.conflicts import Conflict
from engine.legality import Illegal
from engine.rules import MAX_PLAYERS, MIN_PLAYERS, MIN_STOCK

FAULT = later("Something went wrong on my side. Please try again.")

LIMITS = {"min_players": MIN_PLAYERS, "max_players": MAX_PLAYERS, "min_stock": MIN_STOCK}

WORDS: dict[Illegal | Conflict, str] = {
    Illegal.GAME_OVER: later("That game is over."),
    Illegal.ROUND_OVER: later("That round is over."),
    Illegal.ROUND_NOT_OVER: later("This round is still being played."),
    Illegal.NO_SEAT_TO_ADD: later("This game has no room for another player."),
    Illegal.NOT_IN_GAME: later("You are no longer in this game."),
    Illegal.NOT_YOUR_TURN: later("It is not your turn."),
    Illegal.NOT_IN_HAND: later("You do not hold that card."),
    Illegal.NO_MATCH: later("That card does not have the suit or rank to follow."),
    Illegal.ANSWER_THE_PENALTY: later("First draw the penalty, or pass it on."),
    Illegal.ANSWER_THE_SKIP: later("Pass the skip on, or accept it."),
    Illegal.PLAY_OR_PASS: later("Play a card that goes here, or pass."),
    Illegal.RANK_DEMANDED: later("Play the rank that was demanded, or a card that demands one."),
    Illegal.WILD_ON_ITSELF: later("In these rules one wild cannot go on another."),
    Illegal.NO_GOING_OUT: later("In these rules you cannot go out on that card."),
    Illegal.ONE_CARD_ONLY: later("In these rules you play one card at a time."),
    Illegal.MIXED_RANKS: later("Cards played together must be of one rank."),
    Illegal.NOT_A_RUN: later("A run is in one suit, in order and with no gap."),
    Illegal.NO_RUN_NOW: later(
        "You cannot play a run while you face a penalty, a skip or a demand."
    ),
    Illegal.CANNOT_NAME_RANK: later("That play cannot demand that rank."),
    Illegal.NAME_A_CARD: later("A joker can stand only for a card that could be played."),
    Illegal.NAME_A_SUIT: later("Name a suit for that card."),
    Illegal.NO_SUIT_TO_NAME: later("That play names no suit."),
    Illegal.MUST_PLAY: later("You can play, so you must."),
    Illegal.MUST_DRAW: later("You can pass only once your draws are used up."),
    Illegal.NO_DRAWS_LEFT: later("You have used this turn's draws."),
    Illegal.STOCK_EMPTY: later("There is nothing left to draw."),
    Illegal.ALREADY_CALLED: later("You have already called last card."),
    Illegal.NO_CALL_DUE: later("There is no last card for you to call now."),
    Illegal.NOBODY_TO_CATCH: later(
        "Nobody to catch: they called, or it is too late. No harm done."
    ),
    Conflict.UNKNOWN_RULES: later("That choice is not on offer for these rules."),
    Conflict.PLAYER_COUNT: later("A game takes {min_players} to {max_players} players."),
    Conflict.NEEDS_PAIRS: later("Partners takes 4, 6, 8 or 10 players."),
    Conflict.PARTNERS_CANNOT_PLAY_ON: later(
        "With partners a round ends when anyone goes out, so they cannot go with Countdown or "
        "playing on for places."
    ),
    Conflict.COUNTDOWN_RESHUFFLES: later(
        "Countdown always reshuffles, so it cannot go with *no reshuffle*."
    ),
    Conflict.COUNTDOWN_NEEDS_LOW_CARDS: later(
        "Countdown needs twos to sixes, and this deck has none."
    ),
    Conflict.JOKER_NOT_WILD: later("A joker has no suit, so it must be wild and name one."),
    Conflict.TWO_WAYS_ON: later(
        "A card can play again, take any card on top or start a melee, but only one of those."
    ),
    Conflict.NO_STARTER: later("No card could start the pile. Leave at least one with no job."),
    Conflict.NO_WAY_OUT: later("Nobody could ever go out. Let at least one card be the last."),
    Conflict.NOTHING_COSTS: later("No card costs anything, so the match could never end."),
    Conflict.STOCK_TOO_SMALL: later(
        "That deal to that many players would leave under {min_stock} cards to draw. The "
        "host can choose a smaller deal under **House rules**."
    ),
}


_PERMISSIONS = {
    "view_channel": later_in_context("Discord permission", "View Channel"),
    "send_messages": later_in_context("Discord permission", "Send Messages"),
    "send_messages_in_threads": later_in_context("Discord permission", "Send Messages in Threads"),
    "connect": later_in_context("Discord permission", "Connect"),
}


def refusal_words(t: Translator, refused: Refused) -> str:
    reason, detail = refused.reason, refused.detail[:800]
    if not isinstance(reason, Refusal):
        return t(WORDS[reason], **LIMITS)
    if reason is MISSING_PERMISSIONS:
        detail = ", ".join(t(_PERMISSIONS[name]) for name in detail.split())
    words = t(reason.words, detail=plain(detail), **reason.limits)
    return "\n".join([words, *(f"- <#{channel_id}>" for channel_id in refused.channel_ids)])


def stopping(t: Translator) -> Screen:
    return note(t("I am going offline, so that changed nothing. Try again when I am back."))


def cut_short(t: Translator) -> Screen:
    return note(t("I am going offline, so that may not have finished. Check when I am back."))


def not_on_server(t: Translator, invite_url: str) -> Screen:
    return note(
        t("This server has my commands, but not me. Someone with Manage Server can add me."),
        link(t("Add the bot"), invite_url),
    )
