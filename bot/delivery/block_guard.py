"""One pause for every call to Discord, while it blocks this address or is about to ban it."""

import asyncio
import logging
import math
from bisect import bisect
from collections import deque
from collections.abc import Callable, Mapping

import aiohttp

from bot.background import Timer
from bot.delivery.discord_api import Failure, Undelivered

log = logging.getLogger(__name__)

INVALID_STATUSES = (401, 403, 429)
WINDOW_SECONDS = 600
# Discord bans at 10,000 in the window, and other programs may share the address.
BRAKE_AT, RESUME_AT = 5000, 4000
UNSTATED_BLOCK_SECONDS = 60


class BlockGuard:
    def __init__(self, processes: int = 1, replaced: Callable[[], bool] = lambda: False) -> None:
        """`replaced`: whether another process may have taken over, and drawn newer screens."""
        self._brake_at, self._resume_below = BRAKE_AT // processes, RESUME_AT // processes
        self._replaced = replaced
        self._invalid_at: deque[float] = deque()
        self._resume_timer = Timer()
        self._resume_at = 0.0
        self._clock: Callable[[], float] = lambda: 0  # the loop's, once there has been a response
        self.on_pause: list[Callable[[], None]] = []
        self.on_resume: list[Callable[[], None]] = []

    @property
    def is_paused(self) -> bool:
        return self._resume_timer.is_set()

    @property
    def invalid_responses(self) -> int:
        """In the last ten minutes. The metrics server asks from a thread of its own."""
        times = list(self._invalid_at)
        return len(times) - bisect(times, self._clock() - WINDOW_SECONDS)

    async def watch(
        self, call: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType
    ) -> aiohttp.ClientResponse:
        """At the socket, so that the library's own calls and retries are covered too."""
        if (self.is_paused or self._replaced()) and not _finds_gateway(call):
            raise Undelivered(Failure.TEMPORARY, "calls are paused")
        response = await send(call)
        self.note_response(response.status, response.headers)
        return response

    def note_response(self, status: int, headers: Mapping[str, str]) -> None:
        if status not in INVALID_STATUSES:
            return
        if status == 429 and "Content-Type" not in headers:  # a rate-limiting proxy's own
            return
        self._clock = asyncio.get_running_loop().time
        now, times = self._clock(), self._invalid_at
        times.append(now)
        while times[0] <= now - WINDOW_SECONDS:
            times.popleft()
        if status == 429 and _is_block(headers):
            self._pause(_retry_after(headers), "Discord has blocked this address")
        if len(times) >= self._brake_at:
            seconds = times[-self._resume_below] + WINDOW_SECONDS - now
            self._pause(seconds, "Discord has refused so many calls that it may ban this address")

    def _pause(self, seconds: float, reason: str) -> None:
        was_paused, resume_at = self.is_paused, self._clock() + seconds
        if was_paused and resume_at <= self._resume_at:
            return
        self._resume_at = resume_at
        self._resume_timer.set(seconds, self._resume)
        if not was_paused:
            log.warning("%s. No call is made for %.0f s, and clocks stand still", reason, seconds)
            for listener in self.on_pause:
                listener()

    def _resume(self) -> None:
        log.info("Calls to Discord go on")
        for listener in self.on_resume:
            listener()


def _finds_gateway(call: aiohttp.ClientRequest) -> bool:
    """The library could not handle our error on its way there."""
    return "Upgrade" in call.headers or call.url.path.endswith("/gateway/bot")


def _is_block(headers: Mapping[str, str]) -> bool:
    """An ordinary rate limit is JSON, and has come through Discord's own proxy."""
    return "Via" not in headers or "json" not in headers.get("Content-Type", "")


def _retry_after(headers: Mapping[str, str]) -> float:
    try:
        seconds = float(headers.get("Retry-After", ""))
    except ValueError:
        return UNSTATED_BLOCK_SECONDS
    return max(seconds, 1) if math.isfinite(seconds) else UNSTATED_BLOCK_SECONDS
