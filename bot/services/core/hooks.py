"""How the core lets features follow what happens, without naming them."""

import logging
from collections.abc import Callable
from typing import Any, Generic, TypeVar

from data.model.game import Game

log = logging.getLogger(__name__)

Follower = TypeVar("Follower")


class Hook(Generic[Follower]):
    """A moment, declared beside the code that reaches it, with the type of what follows it."""


class Hooks:
    """No follower may count on running before another."""

    def __init__(self) -> None:
        self._followers: dict[object, list[Any]] = {}

    def __getitem__(self, hook: Hook[Follower]) -> list[Follower]:
        return self._followers.setdefault(hook, [])


class GameListeners:
    def __init__(self) -> None:
        self._listeners: list[Callable[[Game], None]] = []

    def add(self, listener: Callable[[Game], None]) -> None:
        self._listeners.append(listener)

    def notify(self, game: Game) -> None:
        """The change is already stored, so a listener's fault must not undo or hide it."""
        for listener in self._listeners:
            try:
                listener(game)
            except Exception:
                log.exception("game %s: a change could not be followed up", game.table.id)
