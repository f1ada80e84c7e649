"""Keeps the calls that count against Discord's global limit just under it."""

import asyncio
from collections.abc import Hashable

from bot.delivery.waiting import Go, Priority, Waiting
from bot.services.room import Clock

HEADROOM = 0.88  # with the burst, no second holds more than the limit
BURST_SECONDS = 0.08


class Pacer:
    """Calls are spread evenly, so that an urgent one never waits for a whole second to pass."""

    def __init__(self, per_second: float, now: Clock) -> None:
        self._gap = 1 / (per_second * HEADROOM)
        self._now = now
        self._free_at = 0.0
        self.waiting = Waiting()
        self._timer: asyncio.Handle | None = None

    def request(self, key: Hashable, priority: Priority, go: Go) -> None:
        self.waiting.add(key, priority, go)
        if self._timer is None:
            self._timer = asyncio.get_running_loop().call_soon(self._release)

    async def turn(self, priority: Priority) -> None:
        granted = asyncio.get_running_loop().create_future()

        def go() -> bool:
            if not granted.cancelled():
                granted.set_result(None)
            return True

        self.request(granted, priority, go)
        await granted

    def _release(self) -> None:
        try:
            while self.waiting:
                now = self._now()
                # The clamp covers a system clock that has been set back.
                self._free_at = min(max(self._free_at, now), now + 1)
                if self._free_at - now > BURST_SECONDS:
                    break
                if self.waiting.take()():
                    self._free_at += self._gap
        finally:
            self._timer = None
            if self.waiting:
                wait = max(self._free_at - BURST_SECONDS - self._now(), 0.001)
                self._timer = asyncio.get_running_loop().call_later(wait, self._release)
