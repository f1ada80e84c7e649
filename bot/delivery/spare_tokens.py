"""The tokens of answered clicks and commands, with which further messages can be posted."""

from dataclasses import dataclass

from bot.delivery.discord_api import Token
from data.messages import Address

FOLLOW_UPS = 5  # the most that Discord allows one interaction, where the bot is not a member


@dataclass(slots=True)
class SpareToken:
    token: Token
    posts_left: int
    is_public: bool  # its messages can be shown to everyone


class SpareTokens:
    """Each person's latest. Only their own can post what only they may see."""

    def __init__(self) -> None:
        self._by_user: dict[int, SpareToken] = {}

    def keep(self, user_id: int, spare: SpareToken) -> None:
        kept = self._by_user.get(user_id)
        if kept is None or kept.token.secret != spare.token.secret:
            self._by_user[user_id] = spare

    def find(self, address: Address, now: float) -> Token | None:
        """The one that will last longest, of those that can post this message."""
        spare = self._best(address)
        return spare.token if spare and spare.token.expires_at > now else None

    def take(self, address: Address) -> Token:
        spare = self._best(address)
        assert spare is not None
        spare.posts_left -= 1
        return spare.token

    def drop(self, token: Token) -> None:
        for spare in self._by_user.values():
            if spare.token is token:
                spare.posts_left = 0

    def _best(self, address: Address) -> SpareToken | None:
        usable = (
            spare
            for user_id, spare in self._by_user.items()
            if spare.posts_left > 0
            and (user_id == address.user_id if address.ephemeral else spare.is_public)
        )
        return max(usable, key=lambda spare: spare.token.expires_at, default=None)
