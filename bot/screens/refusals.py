"""Each refusal in words: what stood in the way, and where possible what to do."""

from bot.screens.words import plain
from bot.services import limits
from bot.services.refusals import No, Refused
from engine.house_rules import TARGETS, Conflict
from engine.legality import Refusal
from engine.rules import MAX_PLAYERS, MIN_PLAYERS, MIN_STOCK

FAULT = "Something went wrong on my side. Please try again."

WORDS: dict[No | Refusal | Conflict, str] = {
    Refusal.GAME_OVER: "That game is over.",
    Refusal.ROUND_OVER: "That round is over.",
    Refusal.ROUND_NOT_OVER: "This round is still being played.",
    Refusal.NOT_IN_GAME: "You are no longer in this game.",
    Refusal.NOT_YOUR_TURN: "It is not your turn.",
    Refusal.NOT_IN_HAND: "You do not hold that card.",
    Refusal.NO_MATCH: "That card matches neither the suit nor the rank to follow.",
    Refusal.ANSWER_THE_PENALTY: "Answer the penalty or draw it first.",
    Refusal.WILD_ON_ITSELF: "In these rules one wild cannot go on another.",
    Refusal.NO_GOING_OUT: "In these rules you cannot go out on that card.",
    Refusal.ONE_CARD_ONLY: "In these rules you play one card at a time.",
    Refusal.MIXED_RANKS: "Cards played together must be of one rank.",
    Refusal.NAME_A_SUIT: "Name a suit for your wild.",
    Refusal.NO_SUIT_TO_NAME: "That play names no suit.",
    Refusal.MUST_PLAY: "You can play, so you must.",
    Refusal.MUST_DRAW: "You can pass only once your draws are used up.",
    Refusal.NO_DRAWS_LEFT: "You have used this turn's draws.",
    Refusal.STOCK_EMPTY: "There is nothing left to draw.",
    Refusal.ALREADY_CALLED: "You have already called last card.",
    Refusal.NO_CALL_DUE: "There is no last card for you to call now.",
    Refusal.NOBODY_TO_CATCH: "Nobody to catch: they called, or it is too late. No harm done.",
    Conflict.UNKNOWN_RULES: "That choice is not on offer for these rules.",
    Conflict.PLAYER_COUNT: f"A game takes {MIN_PLAYERS} to {MAX_PLAYERS} players.",
    Conflict.COUNTDOWN_RESHUFFLES: (
        "Countdown always reshuffles, so it cannot go with *no reshuffle*."
    ),
    Conflict.COUNTDOWN_NEEDS_LOW_CARDS: "Countdown needs twos to sixes, and this deck has none.",
    Conflict.NO_TWOS: "This deck has no twos.",
    Conflict.STOCK_TOO_SMALL: (
        f"That deal to that many players would leave under {MIN_STOCK} cards in the stock. "
        "The host can choose a smaller deal under **House rules**."
    ),
    No.NO_GAME_HERE: "There is no game in this channel. `/eights start` opens one.",
    No.UNKNOWN_GAME: "I know no such game on this server.",
    No.UNREADABLE_GAME: "That game's record is damaged. `/eights start` opens a new one.",
    No.CHANNEL_BUSY: (
        "This channel already has a game. `/eights stop` ends it, and another channel or a "
        "thread can have its own."
    ),
    No.TOO_MANY_TABLES: (
        f"You already sit at {limits.TABLES_PER_PERSON} tables, which is the limit. Leave one "
        "first."
    ),
    No.SERVER_FULL: (
        f"This server has {limits.TABLES_PER_SERVER} open tables, which is the limit. "
        "Try again when one ends."
    ),
    No.TABLE_FULL: f"The table is full: it seats {MAX_PLAYERS}.",
    No.ALREADY_SEATED: "You are already at this table.",
    No.NOT_SEATED: "You are not at this table.",
    No.PLAYER_NOT_SEATED: "That person is not at this table.",
    No.ALREADY_DEALT: "The cards are already dealt.",
    No.NOT_DEALT: "The cards are not dealt yet.",
    No.TOO_FEW_PLAYERS: "It takes two. Wait for someone to join, or add a computer 🤖.",
    No.NO_COMPUTER: "There is no computer at this table.",
    No.HOST_ONLY: "Only the host, {}, can do that.",
    No.MODERATORS_ONLY: "That takes the Manage Messages or Manage Server permission.",
    No.OWN_GAME: (
        "You play in this ranked game, so that takes another moderator. "
        f"A player who misses {limits.MISSED_TURNS} turns in a row is out anyway."
    ),
    No.MANAGERS_ONLY: "That takes the Manage Server permission.",
    No.OLD_HAND: "The game had already moved on, so that click changed nothing.",
    No.NO_HINTS: "Ranked games have no hints.",
    No.TOO_FAST: f"That is over {limits.CLICKS_PER_SECOND} clicks a second. Wait a moment.",
    No.NOT_STORED: (
        "I could not reach my database, so nothing has changed. Try again, and tell whoever "
        "hosts me if it goes on."
    ),
    No.MISSING_PERMISSIONS: (
        "I need these permissions here first: {}. A server admin can grant them."
    ),
    No.WRONG_KIND_OF_CHANNEL: "That works in a server's text channels, threads and voice chats.",
    No.UNKNOWN_BUTTON: "I do not know that button. `/eights table` posts the table afresh.",
    No.NO_SUCH_RULES: "I know no rules of that name. This server has: {}.",
    No.COUNTDOWN_HAS_NO_LENGTH: (
        "Countdown ends when someone goes out at level 1, so leave out `length`."
    ),
    No.BAD_TARGET: f"The target must be a whole number from {TARGETS[0]} to {TARGETS[-1]}.",
    No.BAD_NAME: f"A name takes 1 to {limits.NAME_LENGTH} characters.",
    No.NAME_TAKEN: "There is already a season called {}.",
    No.PRESET_NAME: "That name is built in, so it cannot be saved over or deleted.",
    No.SEASON_IS_NO_DEFAULT: (
        "A season's ranked rules are the default already, while they are fixed."
    ),
    No.TOO_MANY_RULE_SETS: (
        f"A server can save {limits.SAVED_RULE_SETS} rule sets. `/houserules delete` frees a place."
    ),
    No.NOTHING_TO_SAVE: (
        "I save the rules of this channel's table, and it has none. Open one with `/eights start` "
        "or **Rematch**, and set its **House rules** first."
    ),
    No.NO_SUCH_SEASON: "I know no season of that name. The latest are: {}.",
    No.SEASON_ENDED: "That season has already ended.",
    No.BOARD_HAS_NO_SEASONS: "That board runs across all seasons, so leave out `season`.",
    No.NO_SUCH_RESULT: "This server has no result for a game called {}.",
    No.ALREADY_VOID: "That game is already void.",
    No.NOT_VOID: "That game is not void.",
    No.STILL_PLAYING: "That game is not over, so its hands are still secret.",
    No.NOTHING_TO_REPLAY: "There is no finished game to replay.",
    No.ALREADY_WORKING: "I am still working on this server's last export or rebuild.",
}


def refusal_words(refused: Refused) -> str:
    return WORDS[refused.code].format(plain(refused.detail[:800]))
