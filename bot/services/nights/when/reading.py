"""Accepting a time only when every way of reading the text agrees on it."""

import re
from dataclasses import replace
from functools import lru_cache
from itertools import product

from bot.services.core import cldr
from bot.services.core.refusals import TYPED_LENGTH, Refusal
from bot.services.league import zones
from bot.services.nights.refusals import (
    DAY_OR_MONTH,
    HOUR_OR_HOURS,
    NEEDS_ZONE,
    READS_SEVERAL_WAYS,
    UNREADABLE_TIME,
    WHICH_ZONE,
    WRONG_WEEKDAY,
)
from bot.services.nights.when import grammar, meaning, places, tokens
from bot.services.nights.when.grammar import Said
from bot.services.nights.when.meaning import Meaning
from bot.services.nights.when.moment import Moment, Now, Unclear
from bot.services.nights.when.tokens import Phrase

MOST_POSSIBLE = 4
MOST_PIECES = 24
_DAY_IN_DOUBT = (DAY_OR_MONTH, UNREADABLE_TIME, WRONG_WEEKDAY)
_TIMESTAMP = re.compile(r"<t:(\d{1,11})(?::[a-z])?>|(\d{10})")


def read(
    typed: str, now: float, zone: str | None, locale: str = "en-US", moving: float | None = None
) -> Moment:
    """Raises `Unclear` unless the text is certainly one time that can be planned."""
    text = cldr.fold(typed[: TYPED_LENGTH + 1])
    if stamp := _TIMESTAMP.fullmatch(text):
        return _settle([meaning.of_instant(float(stamp[1] or stamp[2]), Now(now, zone))], zone)
    if max(len(typed), len(text)) > TYPED_LENGTH or len(tokens.pieces(text)) > MOST_PIECES:
        raise Unclear(UNREADABLE_TIME, zone=zone)
    splits = list(places.splits(typed, Now(now, zone), locale))
    for is_sure, foreign in product((True, False), (False, True)):
        found = [
            (place, each)
            for split in splits
            if split.is_sure == is_sure
            for place in split.zones
            for each in _meanings(split.words, Now(now, place, moving), locale, foreign=foreign)
        ]
        if not found:
            continue
        at_home = [(place, each) for place, each in found if place == zone]
        if _instants(at_home) == _instants(found) != set():  # the other zones make no difference
            found = at_home
        named = {place for place, each in found if each.fits} or {found[0][0]}
        meanings = [each for _, each in found]
        if not is_sure:
            raise _unclear(UNREADABLE_TIME, meanings, None)
        if len(named) > 1 and any(each.moments for each in meanings):
            raise _unclear(WHICH_ZONE, meanings, None)
        return _settle(meanings, named.pop() if len(named) == 1 else None)
    raise Unclear(UNREADABLE_TIME, zone=zone)


def _instants(found: list[tuple[str | None, Meaning]]) -> set[float]:
    return {moment.at for _, each in found for moment in each.moments}


def _meanings(words: Phrase, now: Now, locale: str, *, foreign: bool) -> list[Meaning]:
    """In the locale's language and English, or else in any other."""
    own = cldr.language_of(locale)
    if foreign:
        others = (code for code in cldr.LANGUAGES if code not in (own, "en"))
        return [each for code in others for each in _in_foreign(words, now, code)]
    native = _ways(words, own) if own != "en" else []
    if not native:
        order = "md" if locale == "en-US" else "dm"
        return _interpret(_ways(words, "en"), now, order, english=True)
    order = "d" if tokens.language(own).day_first else "md"
    if order == "d" and zones.is_in_the_us(now.zone) and any("/" in word for word in words):
        order = "dm"
    as_native = _interpret(native, now, order)
    if not any(each.fits for each in as_native):
        return as_native  # a slip is not made good by reading it as English
    return _interpret(native + _ways(words, "en"), now, order)


def _in_foreign(words: Phrase, now: Now, code: str) -> list[Meaning]:
    """A short word, like "so" or "do", is too little to tell a language and a day by."""
    ways = _ways(words, code)
    is_clear = any(len(word) > 3 and word.isalpha() for word in words) or "uhr" in words
    if is_clear or not any(said.keys() & {"weekday", "date"} for said in ways):
        return _interpret(ways, now, "d")
    return [replace(each, doubt=UNREADABLE_TIME) for each in _interpret(ways, now, "dm")]


@lru_cache(maxsize=64)  # the same words are tried in each zone
def _ways(words: Phrase, code: str) -> list[Said]:
    language = tokens.language(code)
    found = grammar.parse(tokens.translate(words, language) or [])
    return [said for said in found if not ("month_first" in said and language.day_first)]


def _interpret(ways: list[Said], now: Now, order: str, *, english: bool = False) -> list[Meaning]:
    """`order` has a letter for each thing that may come first in "3/2": the day or the month."""
    waits = [said for said in ways if "hours" in said and grammar.is_bare_wait(said)]
    times = [said for said in ways if "time" in said]
    doubt = None
    if english and (whole := [said for said in ways if said.keys() >= {"days", "hours"}]):
        ways = whole  # "in 1 day 12 hrs" does not end at noon
    elif waits and times:  # "20h" is a time of day in much of the world
        length, is_exact = grammar.count(waits[0], "hours"), "odd_minutes" in waits[0]
        is_like_clock = 12 <= length < 24 or waits[0]["hours"].startswith("0")
        if is_like_clock and (is_exact or not english):
            ways = times
        elif english and length < 6 and not is_exact:
            ways = waits
        else:
            doubt = HOUR_OR_HOURS
    found = [meaning.of_words(said | {"order": order}, now, english=english) for said in ways]
    return [replace(each, doubt=doubt) if doubt and now.zone else each for each in found]


def _settle(found: list[Meaning], zone: str | None) -> Moment:
    fitting = [each for each in found if each.fits] or found
    doubts = [each.doubt for each in fitting if each.doubt]
    moments = _moments(fitting)
    if len(moments) == 1 and not doubts:
        return moments[0]
    reason = NEEDS_ZONE if NEEDS_ZONE in doubts else next(iter(doubts), READS_SEVERAL_WAYS)
    raise _unclear(reason, fitting, zone)


def _unclear(reason: Refusal, found: list[Meaning], zone: str | None) -> Unclear:
    moments = _moments(found)
    days = {day for each in found for day in each.days} | {each.local.date() for each in moments}
    is_known = zone and len(days) == 1 and reason not in _DAY_IN_DOUBT
    return Unclear(reason, tuple(moments[:MOST_POSSIBLE]), days.pop() if is_known else None, zone)


def _moments(found: list[Meaning]) -> list[Moment]:
    return list(dict.fromkeys(moment for each in found for moment in each.moments))
