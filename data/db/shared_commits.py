"""Writes that arrive during one commit share the next.

Otherwise the disk's time for a sync would cap the moves in a second, and each hiccup of the disk
would leave a long queue behind it.
"""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

MOST_AT_ONCE = 32

T = TypeVar("T")


class SharedCommits(Generic[T]):
    def __init__(self, write: Callable[[list[T]], Awaitable[None]]) -> None:
        """`write` stores all that it is given, or raises and stores nothing."""
        self._write = write
        self._turn = asyncio.Lock()
        self._next: tuple[list[T], asyncio.Task[None]] | None = None  # it can still take more

    async def save(self, item: T) -> None:
        """Returns once it is committed."""
        if self._next is None or len(self._next[0]) == MOST_AT_ONCE:
            items: list[T] = []
            self._next = items, asyncio.create_task(self._commit(items))
        items, commit = self._next
        items.append(item)
        try:
            await asyncio.shield(commit)
        except asyncio.CancelledError:
            items.remove(item)
            raise
        except Exception:
            if len(items) == 1:
                raise
            await self._write([item])  # alone, since the fault may be another's

    async def _commit(self, items: list[T]) -> None:
        async with self._turn:
            if self._next and self._next[0] is items:
                self._next = None
            if items:
                await self._write(list(items))
