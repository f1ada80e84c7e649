"""What every service works with."""

from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from bot.services.core.game_store import GameLocks, GameStore
from bot.services.core.hooks import GameListeners, Hooks
from bot.services.core.languages import Languages
from bot.services.core.open_games import OpenGames
from bot.services.core.peers import Peers, Question
from data.db.database import Database

Own = TypeVar("Own")


class Context:
    """At start-up it is given to the `register` function of each service module that has one."""

    def __init__(self, db: Database, now: Callable[[], float]) -> None:
        self.db = db
        self.now = now
        self.hooks = Hooks()
        self.peers = Peers()
        self.answers: dict[Question, Callable[..., Awaitable[object]]] = {}  # to other processes
        self.open_games = OpenGames()
        self.locks = GameLocks()
        self.listeners = GameListeners()
        self.languages = Languages(db, now)
        self.games = GameStore(db, now, self.open_games, self.locks, self.listeners, self.hooks)
        self._own: dict[object, Any] = {}

    def __getitem__(self, kind: Callable[["Context"], Own]) -> Own:
        """What a feature keeps in memory: the one object of that class, made on first use."""
        if kind not in self._own:
            self._own[kind] = kind(self)
        own: Own = self._own[kind]
        return own
