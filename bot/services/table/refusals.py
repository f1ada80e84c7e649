"""The limits and refusals of any table."""

from bot.services.core.refusals import Refusal
from engine.rules import MAX_PLAYERS

MOVES_PER_GAME = 10_000  # plays, draws, passes and deals
MISSED_TURNS = 3
MISSED_SLOW_TURNS = 2
BARRED_PER_TABLE = 25
HOST_MINUTES = 5  # until any player may start or close a lobby
SLOW_HOST_HOURS = 12
DAYS_KEPT_IDLE = 7  # a solo game
DAYS_KEPT_UNTOLD = 90  # a game in a chat, whose turn could not be announced
DAYS_CHAT_KEPT = 365  # from its last game

TABLE_FULL = Refusal(
    "The table is full: it seats {max_players}. Another channel can have its own game.",
    max_players=MAX_PLAYERS,
)
TOO_FEW_PLAYERS = Refusal("It takes two. Wait for someone to join, or add a computer 🤖.")
NOT_SEATED = Refusal("You are not at this table.")
NOT_DEALT = Refusal("The cards are not dealt yet.")
PAUSED = Refusal("The game is paused. To go on sooner, press **Resume**.")
OLD_HAND = Refusal("The game had already moved on, so that click changed nothing.")
ONLY_PARTNER_TO_CATCH = Refusal("You cannot catch your own partner.")
NO_HINTS = Refusal("Ranked games have no hints.")
KNOCKED_OUT = Refusal("You are knocked out, so that is up to those who are still in.")
