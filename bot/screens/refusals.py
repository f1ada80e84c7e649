"""Each refusal in words: what stood in the way, and where possible what to do."""

from bot.screens.names import plain
from bot.screens.translator import Translator, later, later_in_context
from bot.services import limits
from bot.services.refusals import Problem, Refused
from engine.conflicts import Conflict
from engine.house_rules import COSTS
from engine.legality import Illegal
from engine.rules import MAX_PLAYERS, MIN_PLAYERS, MIN_STOCK, TARGETS

FAULT = later("Something went wrong on my side. Please try again.")

# The fields that any of these messages may use, beside `detail`.
LIMITS = {name.lower(): value for name, value in vars(limits).items() if name.isupper()} | {
    "min_players": MIN_PLAYERS,
    "max_players": MAX_PLAYERS,
    "min_stock": MIN_STOCK,
    "min_target": TARGETS[0],
    "max_target": TARGETS[-1],
    "max_cost": COSTS[-1],
}

WORDS: dict[Problem | Illegal | Conflict, str] = {
    Illegal.GAME_OVER: later("That game is over."),
    Illegal.ROUND_OVER: later("That round is over."),
    Illegal.ROUND_NOT_OVER: later("This round is still being played."),
    Illegal.NO_SEAT_TO_ADD: later("This game has no room for another player."),
    Illegal.NOT_IN_GAME: later("You are no longer in this game."),
    Illegal.NOT_YOUR_TURN: later("It is not your turn."),
    Illegal.NOT_IN_HAND: later("You do not hold that card."),
    Illegal.NO_MATCH: later("That card matches neither the suit nor the rank to follow."),
    Illegal.ANSWER_THE_PENALTY: later("Answer the penalty or draw it first."),
    Illegal.ANSWER_THE_SKIP: later("Pass the skip on, or accept it."),
    Illegal.RANK_DEMANDED: later("Only the rank demanded plays now, or a card that demands one."),
    Illegal.WILD_ON_ITSELF: later("In these rules one wild cannot go on another."),
    Illegal.NO_GOING_OUT: later("In these rules you cannot go out on that card."),
    Illegal.ONE_CARD_ONLY: later("In these rules you play one card at a time."),
    Illegal.MIXED_RANKS: later("Cards played together must be of one rank."),
    Illegal.NOT_A_RUN: later("A run is in one suit, in order and with no gap."),
    Illegal.NO_RUN_NOW: later("A run cannot answer a penalty, a skip or a demand."),
    Illegal.CANNOT_NAME_RANK: later("That play cannot demand that rank."),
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
    Conflict.COUNTDOWN_RESHUFFLES: later(
        "Countdown always reshuffles, so it cannot go with *no reshuffle*."
    ),
    Conflict.COUNTDOWN_NEEDS_LOW_CARDS: later(
        "Countdown needs twos to sixes, and this deck has none."
    ),
    Conflict.NOT_IN_DECK: later("This deck does not have that card."),
    Conflict.JOKER_NOT_WILD: later("A joker has no suit, so it must be wild and name one."),
    Conflict.NO_STARTER: later("No card could start the pile. Leave at least one with no job."),
    Conflict.NO_WAY_OUT: later("Nobody could ever go out. Let at least one card be the last."),
    Conflict.NOTHING_COSTS: later("No card costs anything, so the match could never end."),
    Conflict.STOCK_TOO_SMALL: later(
        "That deal to that many players would leave under {min_stock} cards in the stock. The "
        "host can choose a smaller deal under **House rules**."
    ),
    Problem.NO_GAME_HERE: later("There is no game in this channel. `/eights start` opens one."),
    Problem.UNKNOWN_GAME: later("I know no such game here."),
    Problem.UNREADABLE_GAME: later(
        "That game's record is damaged. `/eights start` opens a new one."
    ),
    Problem.CHANNEL_BUSY: later(
        "This channel already has a game. `/eights stop` ends it, and another channel or a thread"
        " can have its own."
    ),
    Problem.TOO_MANY_TABLES: later(
        "You already sit at {tables_per_person} tables, which is the limit. Leave one first."
    ),
    Problem.SERVER_FULL: later(
        "This server has {tables_per_server} open tables, which is the limit. Try again when one "
        "ends."
    ),
    Problem.TABLE_FULL: later("The table is full: it seats {max_players}."),
    Problem.ALREADY_SEATED: later("You are already at this table."),
    Problem.NOT_SEATED: later("You are not at this table."),
    Problem.PLAYER_NOT_SEATED: later("That person is not at this table."),
    Problem.ALREADY_DEALT: later("The cards are already dealt."),
    Problem.NOT_DEALT: later("The cards are not dealt yet."),
    Problem.TOO_FEW_PLAYERS: later("It takes two. Wait for someone to join, or add a computer 🤖."),
    Problem.NO_COMPUTER: later("There is no computer at this table."),
    Problem.HOST_ONLY: later("Only the host, {detail}, can do that."),
    Problem.WAIT_FOR_HOST: later(
        "Only the host, {detail}, can for now. If they do nothing for {host_minutes} minutes, any "
        "player can."
    ),
    Problem.WAIT_FOR_SLOW_HOST: later(
        "Only the host, {detail}, can for now. If they do nothing for {slow_host_hours} hours, any "
        "player can."
    ),
    Problem.HOST_REMOVES_OTHERS: later("To give up your own seat, press **Leave**."),
    Problem.BARRED_FROM_TABLE: later(
        "You were removed from this table, so you cannot join it again."
    ),
    Problem.QUEUE_FULL: later(
        "The queue is full: it holds {queue_length}. Another channel can have its own game."
    ),
    Problem.NOT_QUEUED: later("You are not in this table's queue."),
    Problem.NO_LATECOMERS_AT_NIGHT: later("This table is part of a night. Join the night instead."),
    Problem.NO_STAND_INS: later(
        "A computer cannot take your seat at a night's table, or in a solo game."
    ),
    Problem.NOTHING_TO_STEP_AWAY_FROM: later(
        "You are in no game where a computer could take your seat."
    ),
    Problem.ONLY_SLOW_GAMES_PAUSE: later(
        "Only a slow game can be paused. `/eights away` has a computer play for you."
    ),
    Problem.PAUSED: later("The game is paused."),
    Problem.TOO_MANY_PAUSES: later(
        "This game has had {pauses_per_game} pauses, which is the limit."
    ),
    Problem.NOT_A_GAME_CHANNEL: later("That channel is not on the list."),
    Problem.TOO_MANY_GAME_CHANNELS: later(
        "The list holds {game_channels} channels, which is the limit."
    ),
    Problem.ONLY_FROM_THE_CHANNEL: later(
        "I cannot do that from here just now. Try it in the game's channel."
    ),
    Problem.CHANNEL_CLOSED_TO_YOU: later("You cannot use that game's channel at the moment."),
    Problem.MODERATORS_ONLY: later("That takes the Manage Messages or Manage Server permission."),
    Problem.OWN_GAME: later(
        "You were dealt into this ranked game, so that takes another moderator. A player who "
        "keeps missing turns soon stops holding it up."
    ),
    Problem.LEFT_OWN_GAME: later(
        "You were dealt into this ranked game and left, so you cannot stop it."
    ),
    Problem.MANAGERS_ONLY: later("That takes the Manage Server permission."),
    Problem.OLD_HAND: later("The game had already moved on, so that click changed nothing."),
    Problem.NO_HINTS: later("Ranked games have no hints."),
    Problem.TOO_FAST: later("That is over {clicks_per_second} clicks a second. Wait a moment."),
    Problem.NOT_STORED: later(
        "I could not reach my database, so nothing has changed. Try again, and tell whoever hosts"
        " me if it goes on."
    ),
    Problem.THREAD_LOCKED: later(
        "I cannot post in a locked thread. Ask a moderator to unlock it, or use another channel."
    ),
    Problem.NOT_IN_THREAD: later(
        "I am not in this private thread. To add me, mention me in a message here, then try again."
    ),
    Problem.MISSING_PERMISSIONS: later(
        "I need these permissions here first: {detail}. A server admin can grant them."
    ),
    Problem.WRONG_KIND_OF_CHANNEL: later(
        "That works in a server's text channels, threads and voice chats."
    ),
    Problem.ONLY_SOLO_HERE: later(
        "A table needs a server or a chat with friends. Here you can play `/eights solo`."
    ),
    Problem.NO_EXTERNAL_APPS: later(
        "Only you would see that table: posting it here takes the Use External Apps and Send "
        "Messages permissions. You can still join someone else's, or play `/eights solo`."
    ),
    Problem.UNKNOWN_BUTTON: later(
        "I do not know that button. `/eights table` posts the table afresh."
    ),
    Problem.NO_SUCH_RULES: later("I know no rules of that name. On offer here: {detail}."),
    Problem.ONLY_NEAREST: later(
        "No preset plays that game. **{detail}** is only the nearest: choose it, and change what "
        "differs under **House rules**."
    ),
    Problem.DAMAGED_CODE: later(
        "That rules code is damaged: a character is wrong or missing. Copy all of it again, from "
        "`C8` on."
    ),
    Problem.NEWER_CODE: later(
        "That rules code comes from a newer version of me. Ask whoever hosts me to update."
    ),
    Problem.BAD_COST: later("A cost must be a whole number from 0 to {max_cost}."),
    Problem.COUNTDOWN_HAS_NO_LENGTH: later(
        "Countdown ends when someone goes out at level 1, so leave out `length`."
    ),
    Problem.BAD_TARGET: later(
        "The target must be a whole number from {min_target} to {max_target}."
    ),
    Problem.BAD_NAME: later("A name takes 1 to {name_length} characters."),
    Problem.NAME_TAKEN: later("There is already a season called {detail}."),
    Problem.PRESET_NAME: later("That name is built in, so it cannot be saved over or deleted."),
    Problem.SEASON_IS_NO_DEFAULT: later(
        "A season's ranked rules are the default already, while they are fixed."
    ),
    Problem.FIXED_BY_SEASON: later(
        "This season ranks only {detail}, so it cannot be saved over or deleted. Use another "
        "name, or change `/league rules` first."
    ),
    Problem.TOO_MANY_RULE_SETS: later(
        "A server can save {saved_rule_sets} rule sets. `/houserules delete` frees a place."
    ),
    Problem.NOTHING_TO_SAVE: later(
        "I save the rules of this channel's table, and it has none. Open one with `/eights start`"
        " or **Rematch**, and set its **House rules** first."
    ),
    Problem.NO_SUCH_SEASON: later("I know no season of that name. The latest are: {detail}."),
    Problem.SEASON_ENDED: later("That season has already ended."),
    Problem.BOARD_HAS_NO_SEASONS: later(
        "That board runs across all seasons, so leave out `season`."
    ),
    Problem.NO_SUCH_RESULT: later("This server has no result for a game called {detail}."),
    Problem.ALREADY_VOID: later("That game is already void."),
    Problem.NOT_VOID: later("That game is not void."),
    Problem.GAME_OR_PLAYER: later(
        "Give either a `game`, or a `player` and perhaps someone else as `opponent`."
    ),
    Problem.NO_SUCH_PLAYER: later("This league knows nobody called {detail}. Pick from the list."),
    Problem.SEVERAL_PLAYERS: later("Several people are called {detail}. Pick one from the list."),
    Problem.NOTHING_TO_VOID: later("There are no such games, or they are all void already."),
    Problem.NOTHING_TO_RESTORE: later(
        "Their games were not voided together. `game` restores one at a time."
    ),
    Problem.ALREADY_HIDDEN: later("That person is already off the boards."),
    Problem.NOT_HIDDEN: later("That person is not kept off the boards."),
    Problem.STILL_PLAYING: later("That game is not over, so its hands are still secret."),
    Problem.NOTHING_TO_REPLAY: later(
        "There is no finished game at a table to replay. For a solo game, give its id."
    ),
    Problem.ALREADY_WORKING: later("I am still working on this server's last export or rebuild."),
    Problem.UNREADABLE_TIME: later(
        "I could not read that time. Try `in 1 hour`, `Friday 8pm` or `2027-01-08 20:00`."
    ),
    Problem.NO_TIME_OF_DAY: later("That gives no time of day. Add one, like `8pm` or `20:00`."),
    Problem.MORNING_OR_EVENING: later("That could be morning or evening. Add `am` or `pm`."),
    Problem.DAY_OR_MONTH: later("That date reads two ways. Name the month, like `8 January`."),
    Problem.HOUR_OR_HOURS: later(
        "That could be a time of day or a wait. Write it like `20:00` or `in 20 hours`."
    ),
    Problem.CLOCKS_CHANGE: later("The clocks change then, so that time comes twice or not at all."),
    Problem.TIME_IS_PAST: later("That time is past. For a night right away, try `in 5 minutes`."),
    Problem.TIME_TOO_FAR: later(
        "That is over {night_days_ahead} days away, or a date that has passed this year."
    ),
    Problem.NEEDS_ZONE: later(
        "I don't know this server's time zone yet. Add `timezone`, and I will remember it."
    ),
    Problem.UNKNOWN_ZONE: later(
        "I can't tell which time zone {detail} is. Choose a city under `timezone`, like `London`."
    ),
    Problem.ORGANISERS_ONLY: later("That takes the Manage Events or Manage Server permission."),
    Problem.NIGHT_NEEDS_TEXT_CHANNEL: later(
        "A night makes a thread for each table, so plan it in an ordinary text channel."
    ),
    Problem.CHANNEL_HAS_NIGHT: later(
        "This channel already has a night. `/night show` shows it, and `/night cancel` ends it."
    ),
    Problem.TOO_MANY_NIGHTS: later(
        "This server has {nights_per_server} nights planned, which is the limit."
    ),
    Problem.NO_NIGHT_HERE: later("There is no night in this channel. `/night plan` plans one."),
    Problem.NIGHT_OVER: later("That night is over."),
    Problem.NIGHT_HAS_BEGUN: later("The night has already begun."),
    Problem.NIGHT_FULL: later("The night is full: it seats {night_players}."),
    Problem.TOO_FEW_FOR_NIGHT: later(
        "A night takes {fewest_at_night} players. For fewer, `/eights start` opens a table."
    ),
    Problem.NOT_SIGNED_UP: later("You are not signed up for this night."),
    Problem.ONLY_FINAL_LEFT: later(
        "The last round is dealt, so it is too late to join. You can still watch."
    ),
    Problem.BARRED_FROM_NIGHT: later("A moderator removed you from this night."),
    Problem.NO_VOTES_AT_NIGHT: later(
        "A night's tables cannot be stopped by vote. `/eights leave` gives up your seat."
    ),
}


_PERMISSIONS = {
    "view_channel": later_in_context("Discord permission", "View Channel"),
    "send_messages": later_in_context("Discord permission", "Send Messages"),
    "send_messages_in_threads": later_in_context("Discord permission", "Send Messages in Threads"),
    "connect": later_in_context("Discord permission", "Connect"),
}


def refusal_words(t: Translator, refused: Refused) -> str:
    detail = refused.detail[:800]
    if refused.code is Problem.MISSING_PERMISSIONS:
        detail = ", ".join(t(_PERMISSIONS[name]) for name in detail.split())
    return t(WORDS[refused.code], detail=plain(detail), **LIMITS)
