"""The refusals of the review."""

from bot.services.core.refusals import Refusal

NOT_A_PLAYER = Refusal("A review is only for those who played that game. **Replay** is for all.")
