"""One change at a time to each game."""

import asyncio
from weakref import WeakValueDictionary


class GameLocks:
    def __init__(self) -> None:
        self.seating = asyncio.Lock()  # so that the limits on tables hold under a rush
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def of(self, game_id: str) -> asyncio.Lock:
        return self._locks.setdefault(game_id, asyncio.Lock())

    @property
    def busy(self) -> bool:
        """Changes are queuing to be stored. A game's lock exists only while one is under way."""
        return len(self._locks) > 2
