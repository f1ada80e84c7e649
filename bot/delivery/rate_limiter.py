"""Keeps the calls that count against Discord's global limit just under it."""

import asyncio
from collections.abc import Hashable

from bot.delivery.call_queue import BeginCall, CallQueue, Priority

HEADROOM = 0.88  # with the burst, no second holds more than the limit
BURST_SECONDS = 0.08


class RateLimiter:
    """Calls are spread evenly, so that an urgent one never waits for a whole second to pass."""

    def __init__(self, per_second: float, burst: int | None = None) -> None:
        """`burst`: how many calls may begin at once after a quiet spell."""
        self._gap = 1 / (per_second * HEADROOM)
        self._burst_seconds = (burst - 0.5) * self._gap if burst else BURST_SECONDS
        self._paused_until = 0.0
        self._now = asyncio.get_running_loop().time
        self._free_at = 0.0
        self.waiting = CallQueue()
        self._timer: asyncio.Handle | None = None

    @property
    def is_paused(self) -> bool:
        return self._now() < self._paused_until

    def pause(self, seconds: float) -> None:
        """No burst follows it."""
        self._paused_until = self._now() + seconds
        self._free_at = self._paused_until + self._burst_seconds

    def request(self, key: Hashable, priority: Priority, begin: BeginCall) -> None:
        self.waiting.add(key, priority, begin)
        if self._timer is None:
            self._timer = asyncio.get_running_loop().call_soon(self._release)

    async def acquire(self, priority: Priority) -> None:
        granted = asyncio.get_running_loop().create_future()

        def begin() -> bool:
            if not granted.cancelled():
                granted.set_result(None)
            return True

        self.request(granted, priority, begin)
        await granted

    def _release(self) -> None:
        try:
            while self.waiting:
                now = self._now()
                self._free_at = max(self._free_at, now)
                if self._free_at - now > self._burst_seconds:
                    break
                if self.waiting.take()():
                    self._free_at += self._gap
        finally:
            self._timer = None
            if self.waiting:
                wait = max(self._free_at - self._burst_seconds - self._now(), 0.001)
                self._timer = asyncio.get_running_loop().call_later(wait, self._release)
