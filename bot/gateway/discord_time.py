"""The time, as Discord tells it. Setting the machine's own clock changes nothing."""

import logging
import time
from contextlib import suppress
from email.utils import parsedate_to_datetime
from functools import lru_cache

import aiohttp
import discord

log = logging.getLogger(__name__)

TOLERANCE_SECONDS = 3  # a `Date` header has whole seconds


class DiscordTime:
    """Starts from the system's time, runs steadily, and is corrected by Discord's responses.

    The first response is part of logging in, which comes before any game or season is read.
    """

    def __init__(self) -> None:
        self._offset: float | None = None

    def now(self) -> float:
        if self._offset is None:  # not sooner: a simulated Discord brings its own time
            self._offset = _system_time() - time.monotonic()
        return time.monotonic() + self._offset

    @property
    def in_doubt(self) -> bool:
        """As after the machine has slept, when only a response can settle it."""
        return abs(_system_time() - self.now()) > TOLERANCE_SECONDS

    async def follow(
        self, call: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType
    ) -> aiohttp.ClientResponse:
        asked_at = time.monotonic()
        response = await send(call)
        if response.ok:  # an error may be a proxy's own
            with suppress(ValueError):
                self._compare(_seconds(response.headers.get("Date", "")), asked_at)
        return response

    def _compare(self, told: float, asked_at: float) -> None:
        now, took = self.now(), time.monotonic() - asked_at
        if not now - took - TOLERANCE_SECONDS <= told <= now + TOLERANCE_SECONDS:
            log.info("The time was corrected by %+.0f s, to agree with Discord", told - now)
            self._offset = told - time.monotonic()


@lru_cache(maxsize=2)  # every response in one second has the same
def _seconds(date: str) -> float:
    return parsedate_to_datetime(date).timestamp()


def _system_time() -> float:
    return discord.utils.utcnow().timestamp()
