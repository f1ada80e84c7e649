"""The private note that tells someone that they are waiting, which goes once they are not."""

from contextlib import suppress

from cachetools import TTLCache

from bot.background import Background
from bot.delivery.discord_api import TOKEN_SECONDS, DiscordApi, Token, Undelivered
from bot.services.core.context import Context
from data.model.game import Game


class QueueNotes:
    """Only its token can delete such a message, so an older one stays until it is pressed."""

    def __init__(self, context: Context, api: DiscordApi, background: Background) -> None:
        self._context, self._api, self._background = context, api, background
        self._by_game: TTLCache[str, dict[int, Token]] = TTLCache(
            10_000, TOKEN_SECONDS, context.now
        )
        context.listeners.add(self._changed)

    def keep(self, game_id: str, user_id: int, token: Token) -> None:
        notes = self._by_game.get(game_id, {})
        if older := notes.get(user_id):
            self._background.start(self._delete(older))
        self._by_game[game_id] = notes | {user_id: token}

    def forget(self, game_id: str, user_id: int) -> None:
        """For a note that is about to be rewritten."""
        self._by_game.get(game_id, {}).pop(user_id, None)

    def _changed(self, game: Game) -> None:
        notes = self._by_game.get(game.table.id, {})
        for user_id in [each for each in notes if each not in game.table.queued]:
            self._background.start(self._delete(notes.pop(user_id)))

    async def _delete(self, token: Token) -> None:
        if token.expires_at > self._context.now():
            with suppress(Undelivered):
                await self._api.delete_by_token(token)
