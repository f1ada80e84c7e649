"""Limits, all set above real use."""

from collections import Counter

TABLES_PER_PERSON = 10
TABLES_PER_SERVER = 100
CLICKS_PER_SECOND = 10
REPOST_SECONDS = 10
SAVED_RULE_SETS = 15  # with the presets, they fit one Discord menu
NAME_LENGTH = 32
REASON_LENGTH = 200
MISSED_TURNS = 3
DAYS_KEPT_AFTER_REMOVAL = 30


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
