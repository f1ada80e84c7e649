"""The commands and clicks that are being handled, so that a stop can wait for them."""

import asyncio
from typing import Any

# With the two seconds for background work, this stays under Docker's ten.
FINISH_SECONDS, LAST_WORD_SECONDS = 4.0, 1.5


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
