"""When a weekly night comes round again."""

from datetime import datetime, time, timedelta

from bot.services.core.refusals import Refused
from bot.services.league import zones
from bot.services.nights.refusals import NEEDS_ZONE
from bot.services.nights.when import Moment
from data.model.night import Weekly


def weekly_from(moment: Moment) -> Weekly:
    if moment.zone is None:
        raise Refused(NEEDS_ZONE)
    local = datetime.fromtimestamp(moment.at, zones.clock(moment.zone))
    return Weekly(moment.zone, local.hour * 60 + local.minute)


def week_after(at: float, weekly: Weekly, not_before: float) -> float:
    """The same weekday and hour on the local clocks, however those have changed."""
    clock = zones.clock(weekly.zone)
    day = datetime.fromtimestamp(at, clock).date()
    while True:
        day += timedelta(weeks=1)
        at = datetime.combine(day, time(*divmod(weekly.minute_of_day, 60)), clock).timestamp()
        if at >= not_before:
            return at
