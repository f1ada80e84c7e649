"""The pace at which DMs are opened. Discord may quarantine a bot that opens many at once."""

import logging

from bot.delivery.rate_limiter import RateLimiter

log = logging.getLogger(__name__)

BURST = 10  # a full table of newcomers
BACK_OFF_SECONDS = (30, 60, 120, 300, 600)


class NewDmLimiter(RateLimiter):
    def __init__(self, per_second: float) -> None:
        super().__init__(per_second, burst=BURST)
        self._refusals = 0  # in a row

    def accepted(self) -> None:
        if not self.is_paused:
            self._refusals = 0

    def refused(self) -> None:
        """Every hand that waits for a DM backs off, and not only the one that was refused."""
        if self.is_paused:  # it was already in flight
            return
        seconds = BACK_OFF_SECONDS[min(self._refusals, len(BACK_OFF_SECONDS) - 1)]
        self._refusals += 1
        log.warning("Discord says that DMs are opened too quickly. None is, for %d s", seconds)
        self.pause(seconds)
