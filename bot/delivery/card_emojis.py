"""The deck as application emojis: uploaded in the background, and only those that are missing."""

import asyncio
import logging

import discord

from bot.background import Background, Timer
from bot.delivery.discord_api import Failure, Undelivered, checked
from bot.delivery.pacing import Priority, RateLimiter
from bot.screens.kit.art import TEXT_ONLY, Art
from bot.screens.kit.card_images import painters

log = logging.getLogger(__name__)

RETRY_SECONDS = 600
LOOK_SECONDS = 20  # for cards that another process is uploading


class CardEmojis:
    def __init__(
        self,
        client: discord.Client,
        limiter: RateLimiter,
        background: Background,
        *,
        uploads: bool = True,
    ) -> None:
        self._client, self._limiter, self._background = client, limiter, background
        self._uploads = uploads
        self.art = TEXT_ONLY
        self._retry = Timer()

    async def upload_missing(self) -> None:
        try:
            await self._limiter.acquire(Priority.TABLE)
            emojis = await checked(self._client.fetch_application_emojis())
            ids = {emoji.name: emoji.id for emoji in emojis}
            self.art = Art(ids)
            missing = [name for name in painters() if name not in ids]
            if missing and not self._uploads:
                self._try_later(LOOK_SECONDS)
                return
            for name in missing:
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
        await self._limiter.acquire(Priority.BACKGROUND)
        try:
            emoji = await checked(self._client.create_application_emoji(name=name, image=image))
        except Undelivered as error:
            if error.failure is not Failure.BAD_BODY:
                raise
            log.warning("Discord refused the emoji %s, so that card stays as text", name)
            return {}
        return {name: emoji.id}

    def _try_later(self, seconds: float = RETRY_SECONDS) -> None:
        if not self._retry.is_set():
            self._retry.set(seconds, lambda: self._background.start(self.upload_missing()))
