"""Time zones, as people name them."""

import re
import unicodedata
import zoneinfo
from datetime import timedelta, timezone, tzinfo
from functools import cache
from pathlib import Path

import tzdata

from bot.services.core.refusals import Refused
from bot.services.league.refusals import UNKNOWN_ZONE

# People write EST all the year round, so a short name stands for a place and not for an offset.
_SHORT_NAMES = {
    "America/New_York": "et est edt",
    "America/Chicago": "ct cdt",
    "America/Denver": "mt mdt",
    "America/Los_Angeles": "pt pst pdt",
    "America/Sao_Paulo": "brt",
    "Europe/London": "bst",
    "Europe/Paris": "cet cest",
    "Europe/Athens": "eet eest",
    "Europe/Moscow": "msk",
    "Asia/Tokyo": "jst",
    "Asia/Seoul": "kst",
    "UTC": "utc gmt z",
}
_OFFSET = re.compile(r"(?:utc|gmt)? ?([+-])(0?\d|1[0-4])(?::?([0-5]\d))?")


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


@cache
def _by_name() -> dict[str, str]:
    cities = {_fold(name.rpartition("/")[2]): name for name in places()}
    short = {each: name for name, names in _SHORT_NAMES.items() for each in names.split()}
    return cities | {_fold(name): name for name in places()} | short


def look_up(typed: str) -> str | None:
    """The name to store for "Europe/London", "new york", "CET" or "UTC+5:30"."""
    if offset := _OFFSET.fullmatch(_fold(typed)):
        sign, hours, minutes = offset.groups("00")
        return f"UTC{sign}{int(hours):02}:{minutes}"
    return _by_name().get(_fold(typed))


def find(typed: str) -> str:
    if name := look_up(typed):
        return name
    raise Refused(UNKNOWN_ZONE, typed)


def matching(typed: str) -> list[str]:
    wanted = _fold(typed)
    found = [look_up(typed), *(name for name in places() if wanted in _fold(name))]
    return list(dict.fromkeys(filter(None, found)))


def clock(name: str) -> tzinfo:
    if offset := _OFFSET.fullmatch(name.lower()):
        sign, hours, minutes = offset.groups("0")
        return timezone(timedelta(hours=int(sign + hours), minutes=int(sign + minutes)))
    _use_newest_data()
    return zoneinfo.ZoneInfo(name)


def _fold(name: str) -> str:
    """The zones' own names have no accents."""
    bare = "".join(c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c))
    return " ".join(bare.replace("_", " ").lower().split())
