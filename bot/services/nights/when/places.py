"""Finding a zone among the words of a time."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.services.core import cldr
from bot.services.league import zones
from bot.services.nights.when import tokens
from bot.services.nights.when.moment import Moment

_LONGEST_NAME = 9  # in pieces
_IN = {"in", "en", "em", "w", "v", "в", "a"}
_INITIALS = re.compile(r"\w{1,2}[sd]t")
_AMERICAN = re.compile(r"[ecmp][sd]?t|(?:eastern|central|mountain|pacific)(?: time)?")
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_WRITTEN_OUT = re.compile(r"\d{4}.*\d:\d\d.*\(.*\)$")  # as a suggestion is


@dataclass(frozen=True, slots=True)
class Split:
    words: tokens.Phrase  # the numbers and words outside the zone's name
    zones: Sequence[str | None]
    is_sure: bool = True  # that the name is meant as a zone


def splits(typed: str, given: Moment, locale: str) -> Iterator[Split]:
    """The text as it is, and without each run of words that names a zone."""
    text = cldr.fold(typed)
    pieces = tokens.pieces(text)
    words = tuple(_word(text, each) for each in pieces)
    yield Split(words, [given.zone])
    reached = 0  # so that "UTC-3" is not also UTC, or -3
    for start in range(1, len(pieces)):
        if _ends_range(text, pieces[start]):
            continue
        follows_number = any(word[0].isdigit() for word in words[:start])
        for end in range(min(start + _LONGEST_NAME, len(pieces)), max(start, reached), -1):
            name = text[pieces[start].start() : pieces[end - 1].end()]
            if (follows_number or end == len(pieces)) and (found := _zones(name, given, locale)):
                is_sure = _is_meant_as_zone(name, typed, locale)
                before = words[: start - (words[start - 1] in _IN)]
                yield Split(before + words[end:], found, is_sure)
                reached = end
                break


def _zones(name: str, given: Moment, locale: str) -> Sequence[str | None]:
    found = zones.candidates(name, locale)
    if given.zone in found:  # in Chicago, CST is not China's
        return [given.zone] if _INITIALS.fullmatch(name) else found
    is_also_own = found and given.zone and _is_also_said_at_home(name, given)
    return [given.zone, *found] if is_also_own else found


def _is_also_said_at_home(name: str, given: Moment) -> bool:
    """PST is Manila's too, Mexico City has a Central time, and many in London say GMT all year."""
    # The zone data renamed Vancouver's time in 2026, but people there still call it Pacific.
    winters = (given.local.replace(year, 1, 1) for year in (2026, given.local.year))
    own = {str(each.tzname()).lower() for each in (given.local, *winters)}
    if _AMERICAN.fullmatch(name) and any(re.fullmatch(f"a?{name[0]}[sd]t", each) for each in own):
        return True
    return name in own or (name, given.zone) in {("bst", "Asia/Dhaka"), ("pt", "Europe/Lisbon")}


def _is_meant_as_zone(name: str, typed: str, locale: str) -> bool:
    """In French "et" is a word, and "ET" a zone."""
    if _WRITTEN_OUT.search(typed):
        return True
    if _AMERICAN.fullmatch(name) and name not in typed.lower():  # "čt" is Thursday
        return False
    is_word = (name,) in tokens.language(cldr.language_of(locale)).meanings
    return zones.is_only_a_zone(name, locale) and (not is_word or name.upper() in typed)


def _word(text: str, piece: re.Match[str]) -> str:
    """A dash that stands apart may also just part the day from the time."""
    is_apart = piece[0] == "-" and text[piece.start() - 1 : piece.end() + 1] == " - "
    return "–" if is_apart else piece[0]


def _ends_range(text: str, piece: re.Match[str]) -> bool:
    """In "12:00-14:00" and "12:00 - 14:00" there is no offset."""
    is_joined = text[piece.start() - 1] != " " and not _ISO_DATE.search(text)
    return piece[0] == "-" and (is_joined or _word(text, piece) == "–")
