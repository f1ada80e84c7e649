"""Answering one interaction, exactly once and in time, and keeping its token for later."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

import discord

from bot.background import Timer
from bot.delivery.discord_api import (
    EPHEMERAL,
    SLOWEST_UPLOAD,
    TOKEN_SECONDS,
    Blocked,
    DiscordApi,
    Token,
)
from bot.screens.kit.component_types import Form
from bot.screens.kit.components import Screen
from bot.screens.table.answers import done
from data.model.venue import Address

PATIENCE_SECONDS = 1.8  # of Discord's three
_DEFER_MESSAGE, _DEFER_UPDATE, _FORM = 5, 6, 9

FOLLOW_UPS = 5  # the most that Discord allows one interaction, where the bot is not a member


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
        self._timer = Timer()
        self._timer.set(PATIENCE_SECONDS, self._defer)

    async def update(self, screen: Screen) -> Token:
        """Rewrites the message that was clicked."""
        if await self._is_first():
            with self._first_answer():
                await self._api.respond_by_updating(self._interaction, screen)
        else:
            await self._api.edit_by_token(self.token, screen)
        self.has_shown_something = True
        return self.token

    async def send(self, screen: Screen, *, private: bool = True) -> tuple[int, Token]:
        """Posts a message, and returns its id with a token that can edit it."""
        sent = await self._send(screen, private=private)
        self.has_shown_something = True
        return sent

    async def _send(self, screen: Screen, *, private: bool) -> tuple[int, Token]:
        if screen.upload_bytes > SLOWEST_UPLOAD and not self._begun:
            self._defer()
        if await self._is_first():
            with self._first_answer():
                message_id = await self._api.respond_with_message(
                    self._interaction, screen, private=private
                )
            return message_id, self.token
        if self._thinking:
            self._thinking = False
            if private:
                return await self._api.edit_by_token(self.token, screen), self.token
            await self._api.edit_by_token(self.token, done())
        self.follow_ups += 1
        message_id = await self._api.follow_up(self.token, screen, private=private)
        return message_id, replace(self.token, message_id=message_id)

    def post_no_more(self) -> None:
        """With this token, once the request is over."""
        self.follow_ups = FOLLOW_UPS

    async def open_form(self, form: Form) -> None:
        """A form can only be the first answer."""
        if await self._is_first():
            await self._api.respond(self._interaction, _FORM, dict(form))
            self._on_answered()

    @contextmanager
    def _first_answer(self) -> Iterator[None]:
        """One that AutoMod refuses is no answer, so another can take its place."""
        try:
            yield
        except Blocked as blocked:
            self._begun = blocked.hidden
            raise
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
