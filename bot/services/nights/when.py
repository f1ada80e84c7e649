"""Reading a night's time as people type it. This blocks, so call it in a thread."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta
from typing import Any

from bot.services.core.refusals import Refused
from bot.services.league import zones
from bot.services.league.refusals import UNKNOWN_ZONE
from bot.services.nights.refusals import (
    CLOCKS_CHANGE,
    DAY_OR_MONTH,
    HOUR_OR_HOURS,
    MORNING_OR_EVENING,
    NEEDS_ZONE,
    NIGHT_DAYS_AHEAD,
    NO_TIME_OF_DAY,
    TIME_IS_PAST,
    TIME_TOO_FAR,
    UNREADABLE_TIME,
)

_TIMESTAMP = re.compile(r"<t:(\d{1,11})(?::[a-zA-Z])?>|(\d{10})")
_ISO_DATE = re.compile(r"\d{4}[-/.]\d\d?[-/.]\d\d?")
_DAY_AND_MONTH = re.compile(r"(?<![\d:])(\d\d?)(?:/(\d\d?)|[.-](\d\d?)[.-]|-(\d\d?) )")
_HALF_OF_DAY = re.compile(r"(?<![a-z])[ap]\.?m\b")
_EITHER_HALF = re.compile(r"(?<![\d:./-])([1-9]|1[01])[:.]\d\d(?![\d.])")
# "20h" and "20 uur" are a time of day in much of the world, where the library sees only a wait.
_HOURS = re.compile(
    r"(?<![\d:.,])(?P<hour>\d\d?)(?:[:.](?P<minute>\d\d))?"
    r" ?(?:h|hs|hrs|u|uur|horas?|heures?|hod(?:in)?|час(?:а|ов)?)(?P<after>\d\d| \d\d$)?\b"
)
_AT = re.compile(r"(?:^| )(?:at|à|às|as|a las?|alle|um|om|o|v|ve|в)$")
_DAYS = re.compile(r"\d ?d(?:ays?)?$")
_ATTACHED_ZONE = re.compile(r"(?<=:\d\d)(z|[+-]\d\d:?\d\d)$")
_SPAN = re.compile(r"(\d\d?:\d\d)-\d\d?:\d\d$")
_AROUND_ZONE = re.compile(r"[()]| time\)?$")
_MIDNIGHT = re.compile(r"\b(12 )?midnight\b")
_REWORDINGS = {
    r"\bhalf an hour\b": "30 minutes",
    r"\bthurs?\b": "thursday",
    r"\btmrw?\b": "tomorrow",
    r"\bce soir\b": "aujourd'hui",
    r"\bheute abend\b": "heute",
    r"^el ": "",
    r"\b(\d\d?)[:.](\d\d) ?uhr\b": r"\1:\2",
    r"\b(\d\d?) ?uhr\b": r"\1:00",
    r"\b(\d\d?):(\d\d):00\b": r"\1:\2",
}
_MOMENT = timedelta(seconds=1)


@dataclass(frozen=True, slots=True)
class Moment:
    at: float
    zone: str | None  # the one in the text, or else the one given


def read(typed: str, now: float, zone: str | None, language: str = "en") -> Moment:
    """`language` is tried as well as English."""
    text = " ".join(typed.split())
    if stamp := _TIMESTAMP.fullmatch(text):
        at = float(stamp[1] or stamp[2])
    else:
        text, named = _without_zone(text.lower())
        zone = named or zone
        at = _read_words(text, now, zone, language)
    if at <= now:
        raise Refused(TIME_IS_PAST)
    if at > now + NIGHT_DAYS_AHEAD * 24 * 3600:
        raise Refused(TIME_TOO_FAR)
    return Moment(at, zone)


def _without_zone(text: str) -> tuple[str, str | None]:
    if not _ISO_DATE.search(text):
        text = _SPAN.sub(r"\1", text)  # "12:00-14:00" ends in no offset
    words = _AROUND_ZONE.sub(" ", _ATTACHED_ZONE.sub(r" \1", text)).split()
    for count in (2, 1):
        if (
            len(words) > count
            and len(found := zones.candidates(" ".join(words[-count:]), "en")) == 1
        ):
            return " ".join(words[:-count]), found[0]
    return text, None


def _read_words(text: str, now: float, zone: str | None, language: str) -> float:
    if _MIDNIGHT.search(text):  # "Friday midnight" ends Friday, and the library's begins it
        return _read_words(_MIDNIGHT.sub("23:59", text), now, zone, language) + 60
    for pattern, wording in _REWORDINGS.items():
        text = re.sub(pattern, wording, text)
    clock = zones.clock(zone) if zone else UTC
    # The library is asked from midnight: left to pass midnight itself, it can lose the month.
    today = datetime.combine(datetime.fromtimestamp(now, clock), time())
    text = _with_plain_hours(text, today, language)
    found, period = _parse(text, today, language)
    if found is None:
        raise Refused(UNREADABLE_TIME)
    if found.tzinfo:  # the library knows a short name that stands for several zones
        raise Refused(UNKNOWN_ZONE, text.split()[-1].upper())
    if period != "time":
        raise Refused(NO_TIME_OF_DAY)
    if _parse(text, today + _MOMENT, language)[0] == found + _MOMENT:  # counted from now
        return now + (found - today).total_seconds()
    if abs(found.year - today.year) > 1:  # and it may be beyond the calendar's arithmetic
        raise Refused(TIME_TOO_FAR if found > today else TIME_IS_PAST)
    _check_one_meaning(text)
    if _has_month_but_no_day(text, today, language):
        raise Refused(DAY_OR_MONTH)
    if zone is None:
        raise Refused(NEEDS_ZONE)
    for local in _readings(text, found, today, language):
        at = local.replace(tzinfo=clock).timestamp()
        if at > now:
            break
    if at != local.replace(tzinfo=clock, fold=1).timestamp():
        raise Refused(CLOCKS_CHANGE)
    return at


def _with_plain_hours(text: str, today: datetime, language: str) -> str:
    """Rewrites "20h30" as a time of day or as a wait, by the words around it."""
    if not (found := _HOURS.search(text)):
        return text
    before, behind = text[: found.start()].strip(), text[found.end() :].strip()
    hour, minute = found["hour"], found["minute"] or (found["after"] or "").strip()
    rest = f"{_AT.sub('', before)} {behind}".strip()
    day, period = _parse(rest, today, language) if rest else (None, "")
    if _AT.search(before) or (day and period != "time" and not _DAYS.search(before)):
        return f"{rest} {hour}:{minute or '00'}".strip()
    if rest:
        return f"{before} {hour}h {minute}min" if found["after"] and not behind else text
    if minute and (found["minute"] or int(hour) >= 12):
        return f"{hour}:{minute}"
    if minute or 13 <= int(hour) <= 23:
        raise Refused(HOUR_OR_HOURS)
    return text


def _has_month_but_no_day(text: str, today: datetime, language: str) -> bool:
    """The library takes "the 8th" for August, and fills in the day of the month itself."""
    one, other = (_parse(text, today.replace(month=n, day=n), language)[0] for n in (3, 7))
    return bool(one and other and one.month == other.month and (one.day, other.day) == (3, 7))


def _readings(text: str, found: datetime, today: datetime, language: str) -> list[datetime]:
    """Earliest first: "8pm" is today's or tomorrow's, and "Friday" may be today."""
    day, week = timedelta(days=1), timedelta(weeks=1)
    if _parse(text, today - day, language)[0] == found - week and "next" not in text:
        return [found - week, found]
    mid_month = today.replace(day=15) + _MOMENT
    last, coming = (_parse(text, mid_month, language, way)[0] for way in ("past", "future"))
    names_no_day = last is not None and last + day == coming
    return [found, found + day] if names_no_day else [found]


def _check_one_meaning(text: str) -> None:
    if _ISO_DATE.search(text):
        return
    if date := _DAY_AND_MONTH.search(text):
        first, second = int(date[1]), int(date[2] or date[3] or date[4])
        if first != second and max(first, second) <= 12:
            raise Refused(DAY_OR_MONTH)
    if _EITHER_HALF.search(text) and not _HALF_OF_DAY.search(text):
        raise Refused(MORNING_OR_EVENING)


def _parse(
    text: str, base: datetime, language: str, prefer: str = "future"
) -> tuple[datetime | None, str]:
    # Imported here, since it would slow every start of the bot.
    from dateparser.data.languages_info import language_order
    from dateparser.date import DateDataParser

    settings: Any = {
        "RELATIVE_BASE": base,
        "PREFER_DATES_FROM": prefer,
        "RETURN_TIME_AS_PERIOD": True,
        "TIMEZONE": "UTC",  # not the host's
    }
    if _ISO_DATE.search(text):
        settings["DATE_ORDER"] = "YMD"
    languages = ["en", language] if language != "en" and language in language_order else ["en"]
    try:
        found = DateDataParser(languages, use_given_order=True, settings=settings).get_date_data(
            text
        )
    except (ValueError, OverflowError):
        return None, ""
    return found.date_obj, found.period or ""
