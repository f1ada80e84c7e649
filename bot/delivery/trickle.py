"""Lets writes that can wait give way to moves when the bot cannot keep up with both."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Hashable

BUSY_GAP_SECONDS = 0.01  # slowed and never stopped, so that every message is written in the end


class Trickle:
    """Starts one job in each pass of the event loop, which on an idle bot is no delay."""

    def __init__(self, is_busy: Callable[[], bool]) -> None:
        self._is_busy = is_busy
        self._queue: OrderedDict[Hashable, Callable[[], None]] = OrderedDict()
        self._timer: asyncio.Handle | None = None

    def __len__(self) -> int:
        return len(self._queue)

    def request(self, key: Hashable, go: Callable[[], None]) -> None:
        """Asking again keeps one's place."""
        self._queue[key] = go
        self._go_on()

    def withdraw(self, key: Hashable) -> None:
        self._queue.pop(key, None)

    def _go_on(self) -> None:
        if self._queue and self._timer is None:
            loop = asyncio.get_running_loop()
            if self._is_busy():
                self._timer = loop.call_later(BUSY_GAP_SECONDS, self._release)
            else:
                self._timer = loop.call_soon(self._release)

    def _release(self) -> None:
        self._timer = None
        if self._queue:
            _, go = self._queue.popitem(last=False)
            self._go_on()
            go()
