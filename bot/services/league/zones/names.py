"""From a name to its zones, and back."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache

from babel.core import get_global

from bot.services.core import cldr
from bot.services.core.refusals import TYPED_LENGTH, Refused
from bot.services.league.refusals import SEVERAL_ZONES, UNKNOWN_ZONE
from bot.services.league.zones import clocks, known

MOST_LIKELY = 24
MOST_NAMED = 6  # in a refusal
_WORD_FOR_TIME = re.compile(
    r"^(?:(?:hora|horario|heure|ora|orario)(?: d[eio]| du)?|czasu|по) |^heure d'"
    r"| (?:time ?zone|time|zeit|ortszeit|tijd|время)$"
)
_FROM_SUGGESTION = re.compile(" · .*")  # some clients send its name, and not its value

_Index = dict[str, tuple[str, ...]]


@dataclass(frozen=True, slots=True)
class _Names:
    cities: dict[str, str]  # by zone
    zones: _Index


def candidates(typed: str, locale: str) -> list[str]:
    """Every zone that the text can mean, the likeliest first. One is certain."""
    text = _FROM_SUGGESTION.sub("", typed[:TYPED_LENGTH])
    if offset := clocks.offset_named(cldr.fold(text)):
        return [offset]
    own = _own_languages(locale)
    for key in _keys(text):
        found = _listed().get(key) or _in(own, key) or _in(cldr.LANGUAGES, key)
        if found:
            home = _at_home(locale)
            return clocks.distinct(sorted(found, key=lambda zone: zone not in home))
    return []


def is_only_a_zone(typed: str, locale: str) -> bool:
    """Whether it can stand in a sentence and mean nothing else, as "christmas" could."""
    keys, found = _keys(typed), candidates(typed, locale)
    if not found or "/" in typed or clocks.offset_named(cldr.fold(typed)):
        return bool(found)
    if keys[0] in _also_words():
        return False
    if any(key in _listed() for key in keys):
        return True
    return any(_in(_own_languages(locale), key) for key in keys) and _is_well_known(found[0])


def find(typed: str, locale: str) -> str:
    found = candidates(typed, locale)
    if not found:
        raise Refused(UNKNOWN_ZONE, typed)
    if len(found) > 1:
        names = [label(zone, locale) for zone in found[:MOST_NAMED]]
        raise Refused(SEVERAL_ZONES, ", ".join(names + ["…"] * (len(found) > MOST_NAMED)))
    return found[0]


def likely(locale: str) -> list[str]:
    """For a menu, when nothing was typed."""
    home = clocks.distinct(_at_home(locale))[: MOST_LIKELY // 2]
    return clocks.distinct([*home, *_ranks()])[:MOST_LIKELY]


def matching(typed: str, locale: str) -> list[str]:
    """What the text means, and then what it may be the start of."""
    if not (wanted := _key(typed[:TYPED_LENGTH])):
        return likely(locale)
    indexes = [_listed(), *(_names(language).zones for language in _own_languages(locale))]
    begun = {
        zone
        for index in indexes
        for name, zones in index.items()
        if f" {wanted}" in f" {name}"
        for zone in zones
    }
    home = _at_home(locale)
    others = sorted(begun, key=lambda zone: (zone not in home, _rank(zone), zone))
    return list(dict.fromkeys([*candidates(typed, locale), *others]))


def label(zone: str, locale: str) -> str:
    """Its city, unless typing that could give another zone."""
    city = _names(cldr.language_of(locale)).cities.get(zone) or _city(zone)
    found = candidates(city, locale)
    is_clear = len(found) == 1 and len(clocks.distinct([zone, *found])) == 1
    return city if is_clear else zone.replace("_", " ")


def _own_languages(locale: str) -> tuple[str, str]:
    return cldr.language_of(locale), "en"


def _in(languages: Iterable[str], key: str) -> tuple[str, ...]:
    return tuple(zone for each in languages for zone in _names(each).zones.get(key, ()))


def _keys(text: str) -> list[str]:
    return [_key(text), _key(_WORD_FOR_TIME.sub("", cldr.fold(text)))]


def _key(name: str) -> str:
    return " ".join(re.sub(r"[-_.,'()]", " ", cldr.fold(name)).split())


def _city(zone: str) -> str:
    return zone.rpartition("/")[2].replace("_", " ")


def _index(pairs: Iterable[tuple[str, Iterable[str]]]) -> _Index:
    found: _Index = {}
    for name, zones in pairs:
        key = _key(name)
        found[key] = tuple(dict.fromkeys((*found.get(key, ()), *zones)))
    return found


def _rows() -> Iterator[tuple[str, list[str]]]:
    for row in re.split(r"\n(?! )", known.PLACES.strip()):
        zone, _, names = row.partition(":")
        yield zone, names.split(",")


@cache
def _listed() -> _Index:
    """The names that are the same in every language."""
    places = [(name, [zone]) for zone, names in _rows() for name in names]
    countries = [
        (name, _of_country(code))
        for code, names in known.COUNTRIES.items()
        for name in names.split(",")
    ]
    return _index([*places, *countries, *((zone, [zone]) for zone in clocks.places())])


@cache
def _names(language: str) -> _Names:
    data, places = cldr.load(language), set(clocks.places())
    cities = {
        zone: names["city"]
        for source in (cldr.load("root"), data)
        for zone, names in source["time_zones"].items()
        if "city" in names and zone in places
    }
    named = [(city, [zone]) for zone, city in cities.items()]
    if language == "en":
        named += [(_city(zone), [zone]) for zone in sorted(places, key=_rank)]
    named += [(name, _of_country(code)) for code, name in data["territories"].items()]
    regions = get_global("meta_zones")  # such as "Eastern Time"
    chief = {regions.get(zone): zone for zone in sorted(places, key=_rank, reverse=True)}
    for region, names in data["meta_zones"].items():
        if region in chief:
            named += [(name, [chief[region]]) for name in names.get("long", {}).values()]
    return _Names(cities, _index(each for each in named if each[1]))


@cache
def _ranks() -> dict[str, int]:
    return {zone: n for n, zone in enumerate(dict(_rows()))}


@cache
def _countries() -> dict[str, str]:
    return {zone: code for code, zones in clocks.by_country().items() for zone in zones}


def _rank(zone: str) -> tuple[int, bool, str]:
    """A name that is in no country is an old one, like Asia/Calcutta."""
    return _ranks().get(zone, len(_ranks())), zone not in _countries(), zone


def _is_well_known(zone: str) -> bool:
    """The small islands have names like Christmas, Easter and Wake."""
    return zone in _ranks() or not zone.startswith(("Atlantic/", "Indian/", "Pacific/"))


@cache
def _also_words() -> frozenset[str]:
    return frozenset(map(_key, known.ALSO_WORDS.split(",")))


def _of_country(code: str) -> list[str]:
    zones = clocks.by_country().get(code, [])
    return sorted(zones, key=lambda zone: _rank(zone)[0])


@cache
def _at_home(locale: str) -> list[str]:
    usual = get_global("likely_subtags").get(cldr.language_of(locale), "")
    codes = known.SPOKEN_IN.get(locale) or (locale.partition("-")[2] or usual.split("_")[-1])
    zones = [zone for code in codes.split() for zone in _of_country(code)]
    return sorted(zones, key=lambda zone: zone not in _ranks())
