"""Keeps the calls that count against Discord's global limit just under it."""

import asyncio
from collections.abc import Callable, Hashable
from enum import IntEnum

from bot.services.room import Clock

HEADROOM = 0.88  # with the burst, no second holds more than the limit
BURST_SECONDS = 0.08


class Priority(IntEnum):
    HAND_ON_TURN = 0
    TABLE = 1
    WAITING_HAND = 2
    CHORE = 3


class Pacer:
    """Calls are spread evenly, so that an urgent one never waits for a whole second to pass."""

    def __init__(self, per_second: float, now: Clock) -> None:
        self._gap = 1 / (per_second * HEADROOM)
        self._now = now
        self._free_at = 0.0
        self._queues: list[dict[Hashable, Callable[[], bool]]] = [{} for _ in Priority]
        self._timer: asyncio.Handle | None = None

    def __len__(self) -> int:
        return sum(map(len, self._queues))

    def request(self, key: Hashable, priority: Priority, go: Callable[[], bool]) -> None:
        """Asking again keeps one's place. `go` says whether it made a call after all."""
        if key not in self._queues[priority]:
            self.withdraw(key)
            self._queues[priority][key] = go
        if self._timer is None:
            self._timer = asyncio.get_running_loop().call_soon(self._release)

    def withdraw(self, key: Hashable) -> None:
        for queue in self._queues:
            queue.pop(key, None)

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
            while queue := next(filter(None, self._queues), None):
                now = self._now()
                # The clamp covers a system clock that has been set back.
                self._free_at = min(max(self._free_at, now), now + 1)
                if self._free_at - now > BURST_SECONDS:
                    break
                if queue.pop(next(iter(queue)))():
                    self._free_at += self._gap
        finally:
            self._timer = None
            if len(self):
                wait = max(self._free_at - BURST_SECONDS - self._now(), 0.001)
                self._timer = asyncio.get_running_loop().call_later(wait, self._release)
