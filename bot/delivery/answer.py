"""Answering one interaction, exactly once and in time."""

import asyncio
from collections.abc import Callable
from dataclasses import replace

import discord

from bot.delivery.wire import EPHEMERAL, SLOWEST_UPLOAD, TOKEN_SECONDS, Token, Wire
from bot.screens.parts import Screen
from bot.screens.personal import done

PATIENCE_SECONDS = 1.8  # of Discord's three
_THINK, _HOLD, _FORM = 5, 6, 9


class Answer:
    """If the work is slow this defers by itself, and the screens then take the later routes."""

    def __init__(
        self,
        wire: Wire,
        interaction: discord.Interaction,
        now: float,
        on_answered: Callable[[], None],
    ) -> None:
        self._wire = wire
        self._interaction = interaction
        self._on_answered = on_answered
        self.token = Token(interaction.token, now + TOKEN_SECONDS)
        self._begun = False
        self._thinking = False  # a private "thinking…" message awaits its content
        self._deferral: asyncio.Task[None] | None = None
        self._timer = asyncio.get_running_loop().call_later(PATIENCE_SECONDS, self._defer)

    async def update(self, screen: Screen) -> Token:
        """Rewrites the message that was clicked."""
        if await self._is_first():
            await self._wire.respond_by_updating(self._interaction, screen)
            self._on_answered()
        else:
            await self._wire.edit_by_token(self.token, screen)
        return self.token

    async def send(self, screen: Screen, private: bool = True) -> tuple[int, Token]:
        """Posts a message, and returns its id with a token that can edit it."""
        if screen.upload_bytes > SLOWEST_UPLOAD and not self._begun:
            self._defer()
        if await self._is_first():
            message_id = await self._wire.respond_with_message(self._interaction, screen, private)
            self._on_answered()
            return message_id, self.token
        if self._thinking:
            self._thinking = False
            if private:
                return await self._wire.edit_by_token(self.token, screen), self.token
            await self._wire.edit_by_token(self.token, done())
        message_id = await self._wire.follow_up(self.token, screen, private)
        return message_id, replace(self.token, message_id=message_id)

    async def ask(self, action: str, title: str, question: str, value: str) -> None:
        """Opens a form with one field. A form can only be the first answer."""
        field = {"type": 4, "custom_id": "value", "style": 1, "value": value, "max_length": 20}
        components = [{"type": 18, "label": question, "component": field}]
        if await self._is_first():
            form = {"custom_id": action, "title": title, "components": components}
            await self._wire.respond(self._interaction, _FORM, form)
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
            await self._wire.respond(self._interaction, _THINK, {"flags": EPHEMERAL})
        else:
            await self._wire.respond(self._interaction, _HOLD, {})
        self._on_answered()
