"""Calls that wait their turn, the most urgent first."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from enum import IntEnum

BeginCall = Callable[[], bool]  # says whether it made a call after all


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
