"""How long the hand on turn has been kept from its player, by us or by Discord."""

LONGEST_HOLD_UP = 1800  # seconds for which a hand that cannot be written keeps its turn open


class TurnDelay:
    def __init__(self) -> None:
        self._turn_began = 0.0
        self._outdated_since: float | None = None
        self._longest = 0.0

    def turn_began(self, now: float) -> None:
        self._turn_began = now
        self.clock_restarted(now)

    def clock_restarted(self, now: float) -> None:
        self._outdated_since, self._longest = now, 0

    def hand_outdated(self, now: float) -> None:
        if self._outdated_since is None:
            self._outdated_since = now

    def hand_caught_up(self, now: float) -> None:
        self._longest, self._outdated_since = self._seconds(now), None

    def seconds_owed(self, turn_seconds: float, now: float) -> float:
        """Nothing, unless it has cost the player a third of their time."""
        seconds = self._seconds(now)
        too_long_ago = now > self._turn_began + turn_seconds + LONGEST_HOLD_UP
        return 0 if too_long_ago or seconds <= turn_seconds / 3 else seconds

    def _seconds(self, now: float) -> float:
        current = 0 if self._outdated_since is None else now - self._outdated_since
        return max(self._longest, current)
