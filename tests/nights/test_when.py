from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from bot.services.nights import when
from bot.services.nights.refusals import (
    CLOCKS_CHANGE,
    DAY_OR_MONTH,
    HOUR_OR_HOURS,
    MORNING_OR_EVENING,
    NEEDS_ZONE,
    NO_TIME_OF_DAY,
    READS_SEVERAL_WAYS,
    TIME_IS_PAST,
    TIME_TOO_FAR,
    UNREADABLE_TIME,
    WHICH_ZONE,
    WRONG_WEEKDAY,
)

LONDON, NEW_YORK = "Europe/London", "America/New_York"


def stamp(text, zone="UTC"):
    return datetime.fromisoformat(text).replace(tzinfo=ZoneInfo(zone)).timestamp()


NOW = stamp("2026-12-31 19:03")  # a Thursday, and the last day of a month and a year


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("in 1 hour", "2026-12-31 20:03"),
        ("  In half an hour ", "2026-12-31 19:33"),
        ("1h30m", "2026-12-31 20:33"),
        ("in 1h30", "2026-12-31 20:33"),
        ("in 1.25h", "2026-12-31 20:18"),
        ("in 1 day 12 hrs", "2027-01-02 07:03"),
        ("in 20 hours", "2027-01-01 15:03"),
        ("8pm", "2026-12-31 20:00"),
        ("8.30 PM", "2026-12-31 20:30"),
        ("20h30", "2026-12-31 20:30"),
        ("6pm", "2027-01-01 18:00"),
        ("08:00", "2027-01-01 08:00"),
        ("midnight", "2027-01-01 00:00"),
        ("midnight tonight", "2027-01-01 00:00"),
        ("Friday at midnight", "2027-01-02 00:00"),
        ("Saturday 12:00-14:00", "2027-01-02 12:00"),
        ("tonight at 8pm", "2026-12-31 20:00"),
        ("tomorrow 8pm", "2027-01-01 20:00"),
        ("tmrw 8pm", "2027-01-01 20:00"),
        ("thurs 6pm", "2027-01-07 18:00"),
        ("Friday 20:00", "2027-01-01 20:00"),
        ("Thursday 20:00", "2026-12-31 20:00"),
        ("Thursday 18:00", "2027-01-07 18:00"),
        ("next Thursday 20:00", "2027-01-07 20:00"),
        ("2027-01-08 20:00", "2027-01-08 20:00"),
        ("2027-01-08T20:00:00Z", "2027-01-08 20:00"),
        ("2027-01-08T20:00+01:00", "2027-01-08 19:00"),
        ("8 January at 8pm", "2027-01-08 20:00"),
        ("13/02/2027 20:00", "2027-02-13 20:00"),
        ("the 2nd at 8pm", "2027-01-02 20:00"),
        ("Friday 8th 8pm", "2027-01-08 20:00"),
        ("2/13 8pm", "2027-02-13 20:00"),
        ("<t:1799438400:F>", "2027-01-08 20:00"),
        ("8pm EST", "2027-01-01 01:00"),
        ("Friday 8pm New York", "2027-01-02 01:00"),
        ("8pm CET", "2027-01-01 19:00"),
        ("8pm (CET)", "2027-01-01 19:00"),
        ("8pm Eastern Time", "2027-01-01 01:00"),
        ("20:00 São Paulo", "2026-12-31 23:00"),
        ("2027-01-08T20:00-05:00", "2027-01-09 01:00"),
        ("8pm UTC-3:30", "2026-12-31 23:30"),
    ],
)
def test_a_time_is_read_as_it_was_meant(typed, meant):
    assert when.read(typed, NOW, LONDON).at == stamp(meant)


@pytest.mark.parametrize(
    ("typed", "language", "meant"),
    [
        ("Freitag 20 Uhr", "de", "2027-01-01 20:00"),
        ("in einer Stunde", "de", "2026-12-31 20:03"),
        ("ce soir à 20h", "fr", "2026-12-31 20:00"),
        ("heute Abend 20 Uhr", "de", "2026-12-31 20:00"),
        ("el viernes a las 20:00", "es", "2027-01-01 20:00"),
        ("demain 20h", "fr", "2027-01-01 20:00"),
        ("dans 2h", "fr", "2026-12-31 21:03"),
        ("in 2h", "en", "2026-12-31 21:03"),
        ("vendredi 20h30", "fr", "2027-01-01 20:30"),
        ("dans 1h30", "fr", "2026-12-31 20:33"),
        ("demain à 20 heures", "fr", "2027-01-01 20:00"),
        ("20h demain", "fr", "2027-01-01 20:00"),
        ("Freitag 20.30 Uhr", "de", "2027-01-01 20:30"),
        ("amanhã 20h30", "pt", "2027-01-01 20:30"),
        ("às 20h", "pt", "2026-12-31 20:00"),
        ("mañana 20 horas", "es", "2027-01-01 20:00"),
        ("a las 20h", "es", "2026-12-31 20:00"),
        ("dentro de 2 horas", "es", "2026-12-31 21:03"),
        ("morgen om 20.00 uur", "nl", "2027-01-01 20:00"),
        ("over 2 uur", "nl", "2026-12-31 21:03"),
        ("zítra ve 20 hodin", "cs", "2027-01-01 20:00"),
        ("завтра в 20 часов", "ru", "2027-01-01 20:00"),
        ("через 2 часа", "ru", "2026-12-31 21:03"),
        ("2027-01-08 20:00", "fr", "2027-01-08 20:00"),
        ("Friday 8pm", "no such language", "2027-01-01 20:00"),
    ],
)
def test_the_organisers_language_is_read_too(typed, language, meant):
    assert when.read(typed, NOW, LONDON, language).at == stamp(meant)


@pytest.mark.parametrize(
    ("typed", "problem"),
    [
        ("soonish", UNREADABLE_TIME),
        ("", UNREADABLE_TIME),
        ("in 99999999999 hours", UNREADABLE_TIME),
        ("Friday", NO_TIME_OF_DAY),
        ("tomorrow at 8", MORNING_OR_EVENING),
        ("8", NO_TIME_OF_DAY),
        ("Friday 8:00", MORNING_OR_EVENING),
        ("01/02/2027 20:00", DAY_OR_MONTH),
        ("8.1.2027 20:00", DAY_OR_MONTH),
        ("02-01 20:00", DAY_OR_MONTH),
        ("Friday 9th 8pm", WRONG_WEEKDAY),
        ("next Friday 8pm", READS_SEVERAL_WAYS),
        ("20h", HOUR_OR_HOURS),
        ("1h30", HOUR_OR_HOURS),
        ("8pm IST", WHICH_ZONE),
        ("8pm CST", WHICH_ZONE),
        ("today 6pm", TIME_IS_PAST),
        ("yesterday 8pm", TIME_IS_PAST),
        ("2 hours ago", TIME_IS_PAST),
        ("now", TIME_IS_PAST),
        ("<t:1000>", TIME_IS_PAST),
        ("30 December 8pm", TIME_TOO_FAR),
        ("9999-12-31 23:59", TIME_TOO_FAR),
        ("2027-03-28 01:30", CLOCKS_CHANGE),
    ],
)
def test_a_time_that_cannot_be_used_is_refused_for_its_cause(typed, problem):
    with pytest.raises(when.Unclear) as refused:
        when.read(typed, NOW, LONDON)
    assert refused.value.reason is problem


def test_only_a_time_of_day_needs_a_zone():
    for typed in ("in 1 hour", "<t:1799438400>", "8pm UTC"):
        assert when.read(typed, NOW, None).at > NOW
    with pytest.raises(when.Unclear) as refused:
        when.read("8pm", NOW, None)
    assert refused.value.reason is NEEDS_ZONE


@pytest.mark.parametrize("zone", [NEW_YORK, "Pacific/Auckland"])
def test_the_next_8pm_and_the_next_friday_are_right_around_every_months_end(zone):
    for month in range(1, 13):
        for hours in (-30, -9, -3, 2):
            first = datetime(2027, month, 1, tzinfo=ZoneInfo(zone))
            now = first + timedelta(hours=hours)
            evenings = [now.replace(hour=20) + timedelta(days=days) for days in range(8)]
            coming = [each for each in evenings if each > now]
            friday = next(each for each in coming if each.weekday() == 4)
            assert when.read("8pm", now.timestamp(), zone).at == coming[0].timestamp()
            assert when.read("fri 8pm", now.timestamp(), zone).at == friday.timestamp()


def test_est_in_summer_means_new_yorks_clocks():
    read = when.read("8pm EST", stamp("2027-07-01 12:00"), None)
    assert read.at == stamp("2027-07-01 20:00", NEW_YORK)


@pytest.mark.parametrize(
    ("night", "typed", "meant"),
    [
        ("01-08 20:00", "9pm", ["01-08 21:00"]),
        ("01-08 20:00", "midnight", ["01-09 00:00"]),
        ("01-08 20:00", "tomorrow 9pm", ["01-01 21:00"]),
        ("01-08 20:00", "in 2 hours", ["12-31 21:03"]),
        ("01-08 20:00", "2 hours from now", ["12-31 21:03"]),
        ("01-08 20:00", "an hour later", ["01-08 21:00"]),
        ("01-08 20:00", "a week later at 9pm", ["01-15 21:00"]),
        ("01-08 20:00", "30m", ["01-08 20:30", "12-31 19:33"]),
        ("01-08 20:00", "Wednesday 9pm", ["01-06 21:00"]),
        ("01-08 20:00", "Saturday 9pm", ["01-09 21:00", "01-02 21:00"]),
        ("01-08 23:00", "1am", ["01-09 01:00", "01-08 01:00"]),
        ("01-09 01:00", "11pm", ["01-08 23:00", "01-09 23:00"]),
        ("12-31 23:00", "1am", ["01-01 01:00"]),
        ("01-01 20:00", "Tuesday 9pm", ["01-05 21:00"]),
    ],
)
def test_a_move_is_read_from_the_nights_own_day(night, typed, meant):
    moving = stamp(f"{2026 if night > '12' else 2027}-{night}")
    try:
        found = [when.read(typed, NOW, LONDON, moving=moving)]
    except when.Unclear as unclear:
        found = unclear.possible
        assert len(found) > 1
    assert [f"{each.local:%m-%d %H:%M}" for each in found] == meant
