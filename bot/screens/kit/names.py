"""What people typed, and their names, shown as text and nothing more."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby
from operator import attrgetter

from bot.screens.kit.translator import Translator
from data.model.people import FORGOTTEN, Person, is_forgotten
from data.model.table import Table

ROBOT = "🤖"
MOST_MARKS = 3

_MARKUP = re.compile(r"[\\*_~`|<>#\[\]():-]|\.(?=\S)|(?<=\d)\.")
_CONTROLS = re.compile(r"[\x00-\x1f\x7f\u2028-\u202e\u2066-\u2069]")
_BLANKS = "\u115f\u1160\u2800"  # letters that draw nothing
_RIGHT_TO_LEFT = {"R", "AL", "AN"}
_who = attrgetter("user_id", "name", "username")


@lru_cache(maxsize=4096)
def plain(typed: str) -> str:
    """What someone typed, with no power to format, link, ping or reorder its line."""
    one_line = _CONTROLS.sub(" ", _without_piled_marks(typed)).strip()
    shown = _MARKUP.sub(r"\\\g<0>", one_line).replace("@", "@\u200b")
    if any(unicodedata.bidirectional(letter) in _RIGHT_TO_LEFT for letter in shown):
        return f"\u2068{shown}\u2069"  # an isolate: its direction ends with it
    return shown


def person_name(t: Translator, name: str) -> str:
    return t("Former player") if name == FORGOTTEN else plain(name)


def seat_name(t: Translator, table: Table, seat: int) -> str:
    return _seat_names(t, tuple(map(_who, table.players)))[seat]


@lru_cache(maxsize=4096)  # one move's screens ask dozens of times
def _seat_names(t: Translator, seats: tuple[tuple[int | None, str, str], ...]) -> tuple[str, ...]:
    alike = Counter(_looks_like(name) for _, name, _ in seats)
    return tuple(
        f"{plain(name)} {ROBOT}"
        if user_id is None
        else _identified(t, Person(user_id, name, username), taken=alike[_looks_like(name)] > 1)
        for user_id, name, username in seats
    )


def names_in_list(t: Translator, people: Iterable[Person]) -> dict[int, str]:
    """By user id, for people who are shown together."""
    by_id = {person.id: person for person in people}
    alike = Counter(_looks_like(person.name) for person in by_id.values())
    return {
        user_id: _identified(t, person, taken=alike[_looks_like(person.name)] > 1)
        for user_id, person in by_id.items()
    }


def member_name(t: Translator, table: Table, user_id: int) -> str:
    seat = table.seat_of(user_id)
    assert seat is not None
    return seat_name(t, table, seat)


def is_visible(name: str) -> bool:
    return bool(_looks_like(name))


def _identified(t: Translator, person: Person, *, taken: bool) -> str:
    """A name that could be someone else's, or a computer's, is followed by the username."""
    name = person_name(t, person.name)
    if is_forgotten(person.id) or not (
        taken or ROBOT in person.name or not is_visible(person.name)
    ):
        return name
    return f"{name} ({plain(person.username) or f'…{person.id % 10_000:04}'})"


@lru_cache(maxsize=4096)
def _looks_like(name: str) -> str:
    """Equal for names that differ only in case, font, accents, spacing or invisible letters."""
    letters = unicodedata.normalize("NFKD", name).casefold()
    return "".join(
        letter
        for letter in letters
        if unicodedata.category(letter)[0] not in "CMZ" and letter not in _BLANKS
    )


def _without_piled_marks(typed: str) -> str:
    """No script puts more than a few marks on a letter, and a pile runs over the line above."""
    runs = groupby(typed, key=lambda letter: unicodedata.category(letter) in ("Mn", "Me"))
    return "".join("".join(run)[: MOST_MARKS if marks else None] for marks, run in runs)
