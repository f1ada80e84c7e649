"""Cutting a text into numbers and words, and giving each word all its meanings in a language.

"ab Freitag 20 Uhr" becomes `<from>;<weekday=4>;20;<oclock>;`, which `grammar` reads.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from bot.services.core import cldr
from bot.services.nights.when.words import EVERYWHERE, TWO_DAYS, WORDS

# Commas, stops, brackets, quotes and the hyphens within a word carry no meaning.
_PIECE = re.compile(r"\d+(?:[:./,]\d+)*\.?|[^\W\d_]+|(?<![^\W\d])-|-(?![^\W\d])|[^\s,.'\"()!?_-]")
_LONGEST_PHRASE = 5
_COMPOUND = re.compile(r"\S*<(?:(?:week)?day=.*;\S*<period|shift=.*;\S*<number)=")

Phrase = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Language:
    code: str
    meanings: dict[Phrase, str]
    day_first: bool  # in a date of numbers alone


def pieces(folded: str) -> list[re.Match[str]]:
    return list(_PIECE.finditer(folded))


def translate(typed: Sequence[str], language: Language) -> list[str] | None:
    """None if the language lacks one of the words."""
    found, rest = [], tuple(typed)
    while rest:
        starts = (rest[:count] for count in range(_LONGEST_PHRASE, 0, -1))
        phrase = next((each for each in starts if each in language.meanings), rest[:1])
        if phrase[0][0] in "-–0123456789":
            found.append(phrase[0])
        elif meaning := language.meanings.get(phrase) or _compound(phrase[0], language):
            found += meaning.split(";")
        else:
            return None
        rest = rest[len(phrase) :]
    return found


def _compound(word: str, language: Language) -> str | None:
    """Such as "Freitagabend" and "полдевятого"."""
    for cut in range(3, len(word) - 2):
        both = ";".join(language.meanings.get((part,), "") for part in (word[:cut], word[cut:]))
        if _COMPOUND.match(both):
            return both
    return None


@cache
def language(code: str) -> Language:
    data = cldr.load(code)
    meanings: dict[Phrase, str] = {}
    table = WORDS.get(code) or "\n".join([TWO_DAYS.get(code, ""), *_waits(data)])
    for meaning, words in [*_listed(EVERYWHERE + table), *_from_babel(data)]:
        phrase = tuple(each[0] for each in pieces(cldr.fold(words)))
        token = "<" + meaning.replace("+", ">;<") + ">"
        if phrase and not re.search(r"\d", words) and token not in meanings.get(phrase, ""):
            meanings[phrase] = meanings.get(phrase, "") + token
    short_date = str(data["date_formats"].get("short", ""))
    return Language(code, meanings, day_first=short_date.startswith("d"))


def _listed(table: str) -> Iterator[tuple[str, str]]:
    for entry in filter(None, re.split(r" \| |\n(?! )", table)):
        meaning, _, listed = entry.partition(": ")
        for number, forms in enumerate(listed.split(","), 1):
            for words in forms.split("/"):
                yield f"number={number}" if meaning == "number" else meaning, words.strip()


def _from_babel(data: cldr.Data) -> Iterator[tuple[str, str]]:
    for meaning, key in (("weekday", "days"), ("month", "months")):
        for widths in data[key].values():
            for width in ("wide", "abbreviated"):
                names = widths.get(width)
                if isinstance(names, dict):  # and not an alias of another width
                    yield from ((f"{meaning}={value}", name) for value, name in names.items())


def _waits(data: cldr.Data) -> Iterator[str]:
    """Entries for a table, from patterns like "om {0} timmar" and "{0} saat sonra"."""
    for unit in ("hour", "minute"):
        for pattern in data["date_fields"].get(unit, {}).get("future", {}).values():
            before, _, after = pattern.partition("{0}")
            yield f"in: {before}\n{unit}s: {after}" if before else f"{unit}s+from_now: {after}"
