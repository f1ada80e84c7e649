"""Work that runs on after the call that began it."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Coroutine, Hashable, Sequence
from typing import Any

log = logging.getLogger(__name__)


class Background:
    """Holds its tasks, which asyncio would otherwise be free to drop, and logs their faults."""

    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[Any]] = set()
        self._closed = False

    def start(self, work: Coroutine[Any, Any, Any]) -> None:
        if self._closed:
            work.close()
            return
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)

    async def close(self, patience: float = 0) -> None:
        self._closed = True
        if self._tasks and patience:
            await asyncio.wait(self._tasks, timeout=patience)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("Background work failed", exc_info=error)


class Timer:
    """One call waits under each key, and setting it again replaces it. Most need only one key."""

    __slots__ = ("_waiting",)

    def __init__(self) -> None:
        self._waiting: dict[Hashable, asyncio.TimerHandle] = {}

    def set(self, seconds: float, call: Callable[[], object], key: Hashable = None) -> None:
        self.cancel(key)
        self._waiting[key] = asyncio.get_running_loop().call_later(seconds, self._fire, call, key)

    def is_set(self, key: Hashable = None) -> bool:
        return key in self._waiting

    def cancel(self, key: Hashable = None) -> None:
        if handle := self._waiting.pop(key, None):
            handle.cancel()

    def cancel_all(self) -> None:
        for key in list(self._waiting):
            self.cancel(key)

    def _fire(self, call: Callable[[], object], key: Hashable) -> None:
        del self._waiting[key]
        call()


class KeyedJobs:
    """A request during a run, or the pause after it, brings one more run. So does a failure."""

    def __init__(
        self,
        name: str,
        work: Callable[[str], Awaitable[None]],
        background: Background,
        expected: tuple[type[Exception], ...],
        waits: Sequence[float],
        pause: float = 0,
    ) -> None:
        """`waits` follow each failure in a row, and the last is repeated."""
        self._name, self._work, self._background = name, work, background
        self._expected, self._waits, self._pause = expected, waits, pause
        self._again: dict[str, bool] = {}  # has the keys that are running or pausing
        self._failures: Counter[str] = Counter()
        self._timer = Timer()

    def request(self, key: str) -> None:
        busy = key in self._again
        self._again[key] = busy
        if not busy:
            self._background.start(self._run(key))

    async def _run(self, key: str) -> None:
        try:
            await self._work(key)
        except self._expected as error:
            log.warning("%s %s: %s", self._name, key, error)
            wait = self._failed(key)
        except Exception:
            log.exception("%s %s: a fault", self._name, key)
            wait = self._failed(key)
        else:
            del self._failures[key]
            wait = self._pause
        self._timer.set(wait, lambda: self._finish(key), key)

    def _failed(self, key: str) -> float:
        self._again[key] = True
        self._failures[key] += 1
        return self._waits[min(self._failures[key], len(self._waits)) - 1]

    def _finish(self, key: str) -> None:
        if self._again.pop(key):
            self.request(key)
