"""The days that a phrase can mean."""

from contextlib import suppress
from datetime import date, datetime, timedelta

from bot.services.nights.when.grammar import Said, count

SMALL_HOURS = 4  # until which it may still feel like the day before
SUNDAY = 6
WEEK = timedelta(weeks=1)


def named_by_count(said: Said, now: datetime, *, english: bool) -> list[date] | None:
    """By "tomorrow", "in 3 days" or a date, the likeliest first. None if there are none of them."""
    ways = []
    if "today" in said:
        ways.append([0])
    if "day" in said:
        ahead = int(said["day"])
        ways.append([ahead, ahead - 1] if ahead in (1, 2) and now.hour < SMALL_HOURS else [ahead])
    if "wait" in said:
        ahead = int(count(said, "weeks") * 7 + count(said, "days"))
        # "Dans 15 jours" and "in 8 Tagen" are also said for whole weeks.
        ways.append([ahead, ahead - 1] if ahead in (8, 15) and not english else [ahead])
    found = [[now.date() + timedelta(days=each) for each in way] for way in ways]
    if "date" in said:
        found.append(_dates(said, now.date()))
    return [day for day in found[0] if all(day in way for way in found)] if found else None


def _dates(said: Said, today: date) -> list[date]:
    day = int(said["date"])
    if "first" in said:
        pairs = {"d": (day, int(said["first"])), "m": (int(said["first"]), day)}
        wanted = [pairs[each] for each in said["order"]]
    elif "month" in said:
        wanted = [(int(said["month"]), day)]
    else:
        wanted = [((today.month - 1 + (day < today.day)) % 12 + 1, day)]
    written = said.get("year") or ("yy" in said and f"20{said['yy']}")
    found = []
    for month, number in dict.fromkeys(wanted):
        year = int(written or today.year + ((month, number) < (today.month, today.day)))
        with suppress(ValueError):
            found.append(date(year, month, number))
    return found


def agrees(said: Said, day: date, today: date) -> bool:
    """With any weekday and week that were typed."""
    if "week" in said and _monday(day) != _monday(today) + WEEK * ("next_week" in said):
        return False
    return int(said.get("weekday", day.weekday())) == day.weekday()


def named_by_weekday(said: Said, today: date) -> list[date]:
    """Of a weekday with "this", "next" or a week, the likeliest first."""
    weekday = int(said["weekday"])
    if "week" in said:
        day = _monday(today) + timedelta(days=weekday) + WEEK * ("next_week" in said)
        # Some begin the week on Sunday.
        other = day + WEEK * ((today.weekday() == SUNDAY) - (weekday == SUNDAY))
        return list(dict.fromkeys([day, other]))
    day = today + timedelta(days=(weekday - today.weekday()) % 7)
    if "this" in said:
        return [day]
    if day == today:
        return [day + WEEK, *[day] * ("coming" in said)]
    is_close = (
        _monday(day) == _monday(today) or (day - today).days <= 2 or today.weekday() == SUNDAY
    )
    return [day, day + WEEK] if "next" in said and is_close else [day]


def with_tonight(said: Said, times: list[int], now: datetime) -> list[int]:
    """Typed on a Friday evening, "Friday 1am" may be in a few hours."""
    if said.get("weekday") != str((now - timedelta(hours=SMALL_HOURS)).weekday()):
        return times
    return [*(each + 24 * 60 for each in times if each < SMALL_HOURS * 60), *times]


def named_in_a_move(said: Said, night: datetime, today: date, times: list[int]) -> list[date]:
    """An hour alone keeps the night's day. A weekday is the one nearest to it, or the next."""
    own = night.date()
    if "weekday" in said:
        weekday = int(said["weekday"])
        nearest = own + timedelta(days=(weekday - own.weekday() + 3) % 7 - 3)
        coming = today + timedelta(days=(weekday - today.weekday()) % 7)
        return list(dict.fromkeys([nearest, coming]))
    # Across midnight, the same evening is on another day.
    is_late = min(times) < SMALL_HOURS * 60
    across = own + timedelta(days=is_late - (night.hour < SMALL_HOURS))
    return list(dict.fromkeys([across, own]))


def _monday(day: date) -> date:
    return day - timedelta(days=day.weekday())
