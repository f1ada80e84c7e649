"""What an organiser is asked when a command leaves something in doubt."""

from dataclasses import dataclass
from datetime import date, datetime, time

from bot.services.core.refusals import Refused
from bot.services.league import zones
from bot.services.nights.when import Moment
from data.model.night import NightPlan
from data.model.night_draft import NightDraft, PickedTime


@dataclass(frozen=True, slots=True)
class WhichZone:
    draft: NightDraft
    zones: list[str]
    now: float
    unknown: bool = False  # what they typed names none


@dataclass(frozen=True, slots=True)
class WhichTime:
    draft: NightDraft
    zone: str
    now: float
    why: Refused | None = None
    readings: tuple[Moment, ...] = ()  # of what they typed

    @property
    def picked(self) -> PickedTime:
        return self.draft.picked or PickedTime()

    @property
    def today(self) -> date:
        return datetime.fromtimestamp(self.now, zones.clock(self.zone)).date()

    @property
    def at(self) -> float | None:
        """Once both the day and the hour are chosen."""
        picked = self.picked
        if picked.day is None or picked.hour is None:
            return None
        day, hour = date.fromordinal(picked.day), time(picked.hour, picked.minute)
        return datetime.combine(day, hour, zones.clock(self.zone)).timestamp()


@dataclass(frozen=True, slots=True)
class WhichWeeks:
    draft: NightDraft
    plan: NightPlan  # this week's, as it would be


Question = WhichZone | WhichTime | WhichWeeks
