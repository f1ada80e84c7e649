"""The limits and refusals of stepping away, pausing and stopping."""

from bot.services.core.refusals import Refusal

PAUSE_DAYS = 14
PAUSES_PER_GAME = 3

NO_STAND_INS = Refusal("A computer cannot take your seat at a night's table, or in a solo game.")
NOTHING_TO_STEP_AWAY_FROM = Refusal("You are in no game where a computer could take your seat.")
ONLY_SLOW_GAMES_PAUSE = Refusal(
    "Only a slow game can be paused. `/eights away` has a computer play for you."
)
TOO_MANY_PAUSES = Refusal(
    "This game has had {pauses_per_game} pauses, which is the limit. `/eights away` has a "
    "computer play for you.",
    pauses_per_game=PAUSES_PER_GAME,
)
MODERATORS_ONLY = Refusal(
    "That takes the Manage Messages or Manage Server permission. You can play on: a player who "
    "keeps missing turns soon stops holding the game up."
)
NOT_YOURS_TO_STOP = Refusal(
    "You are not at this table, so you cannot stop it. Start yours in another channel or a "
    "thread, or play `/eights solo`."
)
OWN_GAME = Refusal(
    "You were dealt into this ranked game, so that takes another moderator. A player who "
    "keeps missing turns soon stops holding it up."
)
LEFT_OWN_GAME = Refusal(
    "You were dealt into this ranked game and left, so you cannot stop it. Start yours in another "
    "channel or a thread, or play `/eights solo`."
)
NO_VOTES_AT_NIGHT = Refusal(
    "A night's tables cannot be stopped by vote. `/eights leave` gives up your seat."
)
