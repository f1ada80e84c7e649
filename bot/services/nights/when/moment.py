"""What comes of reading a time."""

from dataclasses import dataclass
from datetime import UTC, date, datetime

from bot.services.core.refusals import Refusal, Refused
from bot.services.league import zones
from bot.services.nights.refusals import NIGHT_DAYS_AHEAD, TIME_IS_PAST, TIME_TOO_FAR


@dataclass(frozen=True, slots=True)
class Moment:
    at: float
    zone: str | None  # the one in the text, or else the one given

    @property
    def local(self) -> datetime:
        return datetime.fromtimestamp(self.at, zones.clock(self.zone) if self.zone else UTC)

    @property
    def plain_zone(self) -> str:
        """What to write after the local time. In an hour that comes twice, only an offset tells."""
        local = self.local
        if local.replace(fold=1 - local.fold).utcoffset() == local.utcoffset():
            return self.zone or "UTC"
        return f"UTC{local.isoformat()[-6:]}"


@dataclass(frozen=True, slots=True)
class Now(Moment):
    """When and where a time was typed."""

    moving: float | None = None  # the start of the night that it is to move


class Unclear(Refused):
    """The text is not certainly one time that can be planned."""

    def __init__(
        self,
        reason: Refusal,
        possible: tuple[Moment, ...] = (),
        day: date | None = None,
        zone: str | None = None,
    ) -> None:
        super().__init__(reason)
        self.possible = possible  # up to four that can be planned, the likeliest first
        self.day, self.zone = day, zone  # where they are certain


def out_of_reach(at: float, now: float) -> Refusal | None:
    if at <= now:
        return TIME_IS_PAST
    return TIME_TOO_FAR if at > now + NIGHT_DAYS_AHEAD * 24 * 3600 else None
