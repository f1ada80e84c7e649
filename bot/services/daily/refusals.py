"""The limits and refusals of the daily deal."""

from bot.services.core.refusals import Refusal

DAYS_TRY_KEPT = 62  # enough for last month's board

STILL_SECRET = Refusal("That daily deal can still be played, so its cards are secret.")
