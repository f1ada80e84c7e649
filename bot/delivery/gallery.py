"""The deck as application emojis: uploaded in the background, and only those that are missing."""

import asyncio
import logging

import discord

from bot.background import Background
from bot.delivery.pacer import Pacer
from bot.delivery.waiting import Priority
from bot.delivery.wire import Failure, Undelivered, checked
from bot.screens.art import TEXT_ONLY, Art
from bot.screens.deck import painters

log = logging.getLogger(__name__)

RETRY_SECONDS = 600


class Gallery:
    def __init__(self, client: discord.Client, pacer: Pacer, background: Background) -> None:
        self._client, self._pacer, self._background = client, pacer, background
        self.art = TEXT_ONLY
        self._retry: asyncio.TimerHandle | None = None

    async def hang(self) -> None:
        self._retry = None
        try:
            await self._pacer.turn(Priority.TABLE)
            emojis = await checked(self._client.fetch_application_emojis())
            ids = {emoji.name: emoji.id for emoji in emojis}
            self.art = Art(ids)
            for name in [name for name in painters() if name not in ids]:
                ids |= await self._upload(name)
                if self.art is not TEXT_ONLY:
                    self.art = Art(ids)
        except Undelivered as error:
            log.warning("Some cards stay as text for now: their upload failed (%s)", error)
            self._try_later()

    def refused(self) -> None:
        """Discord has rejected one of the emojis; it may have been deleted."""
        if self.art is not TEXT_ONLY:
            log.warning("Discord refused a card emoji, so cards are shown as text for a while")
            self.art = TEXT_ONLY
            self._try_later()

    async def _upload(self, name: str) -> dict[str, int]:
        image = await asyncio.to_thread(painters()[name])
        await self._pacer.turn(Priority.CHORE)
        try:
            emoji = await checked(self._client.create_application_emoji(name=name, image=image))
        except Undelivered as error:
            if error.failure is not Failure.BAD_BODY:
                raise
            log.warning("Discord refused the emoji %s, so that card stays as text", name)
            return {}
        return {name: emoji.id}

    def _try_later(self) -> None:
        self._retry = self._retry or asyncio.get_running_loop().call_later(
            RETRY_SECONDS, lambda: self._background.start(self.hang())
        )
