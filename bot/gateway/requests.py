"""The commands and clicks that are being handled, and how many each person may make."""

import asyncio
from collections import Counter
from typing import Any

from bot.services.core.refusals import CLICKS_PER_SECOND

# With the two seconds for background work, this stays under Docker's ten.
FINISH_SECONDS, LAST_WORD_SECONDS = 4.0, 1.5


class ClickCounter:
    """Counts each person's clicks in the current second."""

    def __init__(self) -> None:
        self.limit: float = CLICKS_PER_SECOND
        self._second = 0
        self._clicks: Counter[int] = Counter()

    def admit(self, user_id: int, now: float) -> bool:
        if int(now) != self._second:
            self._second = int(now)
            self._clicks.clear()
        self._clicks[user_id] += 1
        return self._clicks[user_id] <= self.limit

    def forgive(self, user_id: int) -> None:
        """After a move that was accepted: the game itself paces those."""
        self._clicks.pop(user_id, None)


class RequestsUnderWay:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[Any]] = set()
        self.stopping = False

    def add_current(self) -> asyncio.Task[Any]:
        """The library gives each interaction a task of its own."""
        task = asyncio.current_task()
        assert task is not None
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def stop(self) -> None:
        """Those that do not finish in time are cancelled, and get a moment to say so."""
        self.stopping = True
        if begun := set(self._tasks):
            _, unfinished = await asyncio.wait(begun, timeout=FINISH_SECONDS)
            for task in unfinished:
                task.cancel()
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=LAST_WORD_SECONDS)
