"""What an organiser has asked for, while a question about it is open."""

from dataclasses import dataclass

from data.model.night import RolePing
from engine.rules import Length


@dataclass(frozen=True, slots=True)
class PickedTime:
    """As the menus stand."""

    day: int | None = None  # as `date.toordinal` counts
    hour: int | None = None
    minute: int = 0


@dataclass(frozen=True, slots=True)
class NightDraft:
    """An option that is None was left out."""

    id: str
    channel_id: int
    night_id: str | None  # None for a new night
    needs_time: bool
    when: str | None = None  # as typed
    picked: PickedTime | None = None
    starts_at: float | None = None  # once it is certain
    zone: str | None = None  # of that time, which its text may have named
    timezone: str | None = None  # for the server to keep: as typed, or chosen from a menu
    rules: str | None = None
    length: Length | None = None
    rounds: int | None = None
    seats: int | None = None
    weekly: bool | None = None
    ping: RolePing | None = None
    listed: bool | None = None
    for_good: bool | None = None
