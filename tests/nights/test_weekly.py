from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from bot.services.nights import when
from bot.services.nights.weekly import week_after, weekly_from
from tests.nights.test_when import NEW_YORK, stamp


def test_a_weekly_night_keeps_its_local_hour_for_a_year():
    for hour in ("20:00", "02:30"):  # the second does not exist on one Sunday
        at = stamp(f"2027-01-03 {hour}", NEW_YORK)
        weekly, shown = weekly_from(when.Moment(at, NEW_YORK)), []
        for _ in range(52):
            at = week_after(at, weekly, not_before=at)
            shown.append(f"{datetime.fromtimestamp(at, ZoneInfo(NEW_YORK)):%a %H:%M}")
        assert shown.count(f"Sun {hour}") == (52 if hour == "20:00" else 51)
        assert datetime.fromtimestamp(at, UTC).year == 2028
