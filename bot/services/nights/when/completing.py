"""Whole times to suggest for one that is still being typed."""

import math
import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice

from bot.services.core import cldr
from bot.services.core.refusals import TYPED_LENGTH
from bot.services.league import zones
from bot.services.nights.refusals import NO_TIME_OF_DAY, UNREADABLE_TIME
from bot.services.nights.when import tokens
from bot.services.nights.when.moment import Moment, Unclear
from bot.services.nights.when.reading import read

MOST_TRIED = 8
ZONES_OFFERED = 4
_USUAL = ("today 20:00", "tomorrow 20:00", "Friday 20:00", "Saturday 20:00", "in 1 hour")
_EVENING = ("20:00", "19:00", "21:00", "18:00")
_DAYTIME = ("15:00", "10:00 am")
_LAST_WORD = re.compile(r"[^\W\d]+$")
_LAST_NUMBER = re.compile(r"[:.-]?\d*$")
_WORTH_COMPLETING = re.compile("<(day|weekday|month|period|clock|half|oclock|hours|minutes)[=>]")


def completions(
    typed: str, now: float, places: list[str], locale: str, moving: float | None = None
) -> list[Moment]:
    """To the whole minute, in the first few of the zones that the organiser may be in."""
    typed = typed[:TYPED_LENGTH]
    found: list[Moment] = []
    for place in places[:ZONES_OFFERED]:
        read_here = partial(read, now=now, zone=place, locale=locale, moving=moving)
        here = _readings(typed, read_here)
        if not here:
            others = islice(_continued(cldr.fold(typed), locale), MOST_TRIED)
            here = [each for other in others for each in _readings(other, read_here)]
        found += here
    return list(dict.fromkeys(Moment(math.ceil(each.at / 60) * 60, each.zone) for each in found))


def _readings(text: str, read_here: Callable[[str], Moment]) -> list[Moment]:
    try:
        return [read_here(text)]
    except Unclear as unclear:
        if unclear.reason is UNREADABLE_TIME:
            return []  # what it might be is a long shot, like the island in "8pm christmas"
        if unclear.reason is not NO_TIME_OF_DAY or unclear.possible:
            return list(unclear.possible)
    for usual in (_EVENING, _DAYTIME):
        texts = [f"{text} {hour}" for hour in usual]
        if found := [each for other in texts for each in _whole(other, read_here)]:
            return found
    return []


def _whole(text: str, read_here: Callable[[str], Moment]) -> tuple[Moment, ...]:
    try:
        return (read_here(text),)
    except Unclear as unclear:
        return unclear.possible


def _continued(text: str, locale: str) -> Iterator[str]:
    if not text:
        yield from _USUAL
        return
    if begun := _LAST_WORD.search(text):
        before, words = text[: begun.start()], {}
        for code in (cldr.language_of(locale), "en"):
            for phrase, meaning in tokens.language(code).meanings.items():
                if phrase[0].startswith(begun[0]) and _WORTH_COMPLETING.search(meaning):
                    words[code, meaning] = " ".join(phrase)
        yield from (before + word for word in words.values())
        if before and len(begun[0]) > 2 and not zones.candidates(begun[0], locale):
            yield from (before + zone for zone in zones.matching(begun[0], locale))
        yield before or f"{text} 1 h"
    else:
        yield from (f"{text} h", f"{text} min", _LAST_NUMBER.sub("", text))
