"""Limits, all set above real use."""

from collections import Counter

TABLES_PER_PERSON = 10
TABLES_PER_SERVER = 100
CLICKS_PER_SECOND = 10
REPOST_SECONDS = 10
SAVED_RULE_SETS = 15  # with a season's rules, they fit one Discord menu
NAME_LENGTH = 32
REASON_LENGTH = 200
MISSED_TURNS = 3
MISSED_SLOW_TURNS = 2
QUEUE_LENGTH = 10
BARRED_PER_TABLE = 25
JOIN_NOTICES = 20  # to the host of one lobby
HOST_MINUTES = 5  # until any player may start or close a lobby
SLOW_HOST_HOURS = 12
PAUSE_DAYS = 14
PAUSES_PER_GAME = 3
GAME_CHANNELS = 25
DAYS_KEPT_AFTER_REMOVAL = 30
DAYS_KEPT_IDLE = 7  # a game with no clock running
NIGHTS_PER_SERVER = 5
FEWEST_AT_NIGHT = 4
NIGHT_PLAYERS = 200
NIGHT_ROUNDS = 6
NIGHT_DAYS_AHEAD = 90
DAYS_NIGHT_DETAILS_KEPT = 7
DAYS_CHAT_KEPT = 365  # from its last game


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
