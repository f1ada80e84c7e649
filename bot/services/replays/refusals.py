"""The limits and refusals of replays."""

from bot.services.core.refusals import Refusal

STILL_PLAYING = Refusal("That game is not over, so its hands are still secret.")
NOTHING_TO_REPLAY = Refusal(
    "There is no finished game at a table to replay. For a solo game, give its id."
)
