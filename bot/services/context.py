"""What every service works with."""

from collections.abc import Callable

from bot.services.game_listeners import GameListeners
from bot.services.game_locks import GameLocks
from bot.services.game_store import GameStore
from bot.services.languages import Languages
from bot.services.nights.store import NightStore
from bot.services.open_games import OpenGames
from bot.services.peers import Peers
from data.database import Database

Clock = Callable[[], float]


class Context:
    def __init__(self, db: Database, now: Clock) -> None:
        self.db = db
        self.now = now
        self.peers = Peers()
        self.open_games = OpenGames()
        self.locks = GameLocks()
        self.listeners = GameListeners()
        self.languages = Languages(db, now)
        self.nights = NightStore(db, now)
        self.games = GameStore(db, now, self.open_games, self.locks, self.listeners, self.nights)
