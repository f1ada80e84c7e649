"""The zones that there are, and their clocks."""

import re
import zoneinfo
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from functools import cache
from importlib import resources
from pathlib import Path

import tzdata

_OFFSET = re.compile(r"(?:utc|gmt)? ?([+-]) ?(0?\d|1[0-4])(?::?([0-5]\d))?")


@cache
def _use_newest_data() -> None:
    """Python reads the system's zones before the package's, however old they are."""
    newer = [each for each in zoneinfo.TZPATH if _release(Path(each)) > tzdata.IANA_VERSION]
    zoneinfo.reset_tzpath(newer)
    zoneinfo.ZoneInfo.clear_cache()


def _release(folder: Path) -> str:
    """Such as "2025b". Linux names it in the first of these files, and macOS in the second."""
    files = [*folder.glob("tzdata.zi"), *folder.glob("+VERSION")]
    found = files and re.search(rb"\d{4}[a-z]+", files[0].read_bytes()[:40])
    return found[0].decode() if found else ""


@cache
def places() -> list[str]:
    """Reads the disk the first time."""
    _use_newest_data()
    regions = re.compile("(Africa|America|Asia|Atlantic|Australia|Europe|Indian|Pacific|US)/")
    return [*sorted(filter(regions.match, zoneinfo.available_timezones())), "UTC"]


def clock(name: str) -> tzinfo:
    if offset := _OFFSET.fullmatch(name.lower()):
        sign, hours, minutes = offset.groups("0")
        return timezone(timedelta(hours=int(sign + hours), minutes=int(sign + minutes)))
    _use_newest_data()
    return zoneinfo.ZoneInfo(name)


def offset_named(folded: str) -> str | None:
    """The name to store for "gmt+2" or "-03:30"."""
    if not (offset := _OFFSET.fullmatch(folded)):
        return None
    sign, hours, minutes = offset.groups("00")
    return f"UTC{sign}{int(hours):02}:{minutes}"


@cache
def by_country() -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for line in (resources.files(tzdata) / "zoneinfo" / "zone.tab").read_text("utf-8").splitlines():
        if not line.startswith("#"):
            country, _, zone, *_ = line.split("\t")
            found.setdefault(country, []).append(zone)
    return found


def is_in_the_us(zone: str | None) -> bool:
    return zone in by_country()["US"] or str(zone).startswith("US/")


def distinct(zones: Iterable[str]) -> list[str]:
    """The first of each group whose clocks agree."""
    first: dict[int, str] = {}
    for zone in zones:
        first.setdefault(_year_of_offsets(zone), zone)
    return list(first.values())


@cache
def _year_of_offsets(zone: str) -> int:
    """Of the year after the data's release, which has every change that it knows of."""
    start, local = datetime(int(tzdata.IANA_VERSION[:4]) + 1, 1, 1, tzinfo=UTC), clock(zone)
    days = (start + timedelta(days=n) for n in range(365))
    return hash(tuple(day.astimezone(local).utcoffset() for day in days))
