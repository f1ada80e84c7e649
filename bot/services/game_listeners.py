"""Whoever follows the games, such as their timers and their messages."""

import logging
from collections.abc import Callable

from data.games import Game

log = logging.getLogger(__name__)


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
