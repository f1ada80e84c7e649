"""When a call may begin: under Discord's limits, and giving way to moves."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Callable, Hashable
from enum import IntEnum

BeginCall = Callable[[], bool]  # says whether it made a call after all

HEADROOM = 0.88  # with the burst, no second holds more than the limit
BURST_SECONDS = 0.08

log = logging.getLogger(__name__)

NEW_DM_BURST = 10  # a full table of newcomers
NEW_DM_BACK_OFF_SECONDS = (30, 60, 120, 300, 600)

BUSY_GAP_SECONDS = 0.01
IDLE_BATCH = 4  # about one move's worth: a click waits behind no more than this


class Priority(IntEnum):
    HAND_ON_TURN = 0
    TABLE = 1
    WAITING_HAND = 2
    BACKGROUND = 3


class CallQueue:
    def __init__(self) -> None:
        self._queues: list[OrderedDict[Hashable, BeginCall]] = [OrderedDict() for _ in Priority]
        self._priorities: dict[Hashable, Priority] = {}

    def __len__(self) -> int:
        return len(self._priorities)

    def __contains__(self, key: Hashable) -> bool:
        return key in self._priorities

    def add(self, key: Hashable, priority: Priority, begin: BeginCall) -> None:
        """Asking again keeps one's place."""
        if self._priorities.get(key) is not priority:
            self.withdraw(key)
            self._priorities[key] = priority
        self._queues[priority][key] = begin

    def withdraw(self, key: Hashable) -> None:
        if key in self._priorities:
            del self._queues[self._priorities.pop(key)][key]

    def take(self) -> BeginCall:
        key, begin = next(filter(None, self._queues)).popitem(last=False)
        del self._priorities[key]
        return begin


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


class NewDmLimiter(RateLimiter):
    def __init__(self, per_second: float) -> None:
        super().__init__(per_second, burst=NEW_DM_BURST)
        self._refusals = 0  # in a row

    def accepted(self) -> None:
        if not self.is_paused:
            self._refusals = 0

    def refused(self) -> None:
        """Every hand that waits for a DM backs off, and not only the one that was refused."""
        if self.is_paused:  # it was already in flight
            return
        seconds = NEW_DM_BACK_OFF_SECONDS[min(self._refusals, len(NEW_DM_BACK_OFF_SECONDS) - 1)]
        self._refusals += 1
        log.warning("Discord says that DMs are opened too quickly. None is, for %d s", seconds)
        self.pause(seconds)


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
