"""Lets writes that can wait give way to moves when the bot cannot keep up with both."""

import asyncio
from collections.abc import Callable, Hashable

from bot.delivery.call_queue import BeginCall, CallQueue, Priority

BUSY_GAP_SECONDS = 0.01
IDLE_BATCH = 4  # about one move's worth: a click waits behind no more than this


class LoadThrottle:
    """On an idle bot this is no delay. On a busy one, the most urgent go first, slowly."""

    def __init__(self, is_busy: Callable[[], bool]) -> None:
        self._is_busy = is_busy
        self.waiting = CallQueue()
        self._timer: asyncio.Handle | None = None

    @property
    def is_open(self) -> bool:
        """Whether a write may start without asking."""
        return not (self._timer or self._is_busy())

    def request(self, key: Hashable, priority: Priority, begin: BeginCall) -> None:
        self.waiting.add(key, priority, begin)
        self._plan_release()

    def _plan_release(self) -> None:
        if self._timer is None and self.waiting:
            loop = asyncio.get_running_loop()
            if self._is_busy():
                self._timer = loop.call_later(BUSY_GAP_SECONDS, self._release)
            else:
                self._timer = loop.call_soon(self._release)

    def _release(self) -> None:
        calls = 1 if self._is_busy() else IDLE_BATCH
        try:
            while calls and self.waiting:
                calls -= self.waiting.take()()
        finally:
            self._timer = None
            self._plan_release()
