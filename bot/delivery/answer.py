"""Answering one interaction, exactly once and in time."""

import asyncio
from collections.abc import Callable
from dataclasses import replace

import discord

from bot.delivery.discord_api import EPHEMERAL, SLOWEST_UPLOAD, TOKEN_SECONDS, DiscordApi, Token
from bot.screens.component_types import Form
from bot.screens.components import Screen
from bot.screens.table_answers import done

PATIENCE_SECONDS = 1.8  # of Discord's three
_DEFER_MESSAGE, _DEFER_UPDATE, _FORM = 5, 6, 9


class Answer:
    """If the work is slow this defers by itself, and the screens then take the later routes."""

    def __init__(
        self,
        api: DiscordApi,
        interaction: discord.Interaction,
        now: float,
        on_answered: Callable[[], None],
    ) -> None:
        self._api = api
        self._interaction = interaction
        self._on_answered = on_answered
        self.token = Token(interaction.token, now + TOKEN_SECONDS)
        self.has_shown_something = False  # until then, its token can post nothing
        self.follow_ups = 0
        self._begun = False
        self._thinking = False  # a private "thinking…" message awaits its content
        self._deferral: asyncio.Task[None] | None = None
        self._timer = asyncio.get_running_loop().call_later(PATIENCE_SECONDS, self._defer)

    async def update(self, screen: Screen) -> Token:
        """Rewrites the message that was clicked."""
        if await self._is_first():
            await self._api.respond_by_updating(self._interaction, screen)
            self._on_answered()
        else:
            await self._api.edit_by_token(self.token, screen)
        self.has_shown_something = True
        return self.token

    async def send(self, screen: Screen, private: bool = True) -> tuple[int, Token]:
        """Posts a message, and returns its id with a token that can edit it."""
        sent = await self._send(screen, private)
        self.has_shown_something = True
        return sent

    async def _send(self, screen: Screen, private: bool) -> tuple[int, Token]:
        if screen.upload_bytes > SLOWEST_UPLOAD and not self._begun:
            self._defer()
        if await self._is_first():
            message_id = await self._api.respond_with_message(self._interaction, screen, private)
            self._on_answered()
            return message_id, self.token
        if self._thinking:
            self._thinking = False
            if private:
                return await self._api.edit_by_token(self.token, screen), self.token
            await self._api.edit_by_token(self.token, done())
        self.follow_ups += 1
        message_id = await self._api.follow_up(self.token, screen, private)
        return message_id, replace(self.token, message_id=message_id)

    async def open_form(self, form: Form) -> None:
        """A form can only be the first answer."""
        if await self._is_first():
            await self._api.respond(self._interaction, _FORM, dict(form))
            self._on_answered()

    async def _is_first(self) -> bool:
        self._timer.cancel()
        first, self._begun = not self._begun, True
        if self._deferral:
            await self._deferral
        return first

    def _defer(self) -> None:
        self._begun = True
        self._thinking = self._interaction.message is None
        self._deferral = asyncio.create_task(self._send_deferral())

    async def _send_deferral(self) -> None:
        if self._thinking:
            await self._api.respond(self._interaction, _DEFER_MESSAGE, {"flags": EPHEMERAL})
        else:
            await self._api.respond(self._interaction, _DEFER_UPDATE, {})
        self._on_answered()
