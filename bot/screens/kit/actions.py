"""How an action becomes a `custom_id`, and is read back from one.

The id holds all that a click needs, so nothing is forgotten in a restart. Messages already posted
carry these ids: keep an action's word, and the order of its fields.
"""

from dataclasses import dataclass, fields
from enum import Flag, auto
from typing import Annotated, Any, ClassVar, dataclass_transform

from pydantic import BeforeValidator, TypeAdapter

from engine.cards import Cards

LONGEST_ID = 100
CHOICE = "choice"  # a field of this name is not in the id: it is what was chosen or typed

CardList = Annotated[Cards, BeforeValidator(lambda text: text.split("+") if text else ())]


class On(Flag):
    """The kinds of message that an action can be on."""

    TABLE = auto()
    HAND = auto()
    ANSWER = auto()  # any other message, which is not kept up to date


_BY_WORD: dict[str, type["Action"]] = {}


@dataclass_transform(frozen_default=True)
class Action:
    """Only the last field in the id may hold a colon."""

    word: ClassVar[str]
    on: ClassVar[On]
    in_id: ClassVar[tuple[str, ...]]
    adapter: ClassVar[TypeAdapter["Action"]]
    brings_back: ClassVar[bool] = True  # a player who is away, to their seat

    def __init_subclass__(cls, *, word: str, on: On) -> None:
        assert word not in _BY_WORD, word
        _BY_WORD[word] = cls
        cls.word, cls.on = word, on
        made: Any = dataclass(frozen=True)(cls)
        cls.in_id = tuple(field.name for field in fields(made) if field.name != CHOICE)
        cls.adapter = TypeAdapter(cls)

    @property
    def custom_id(self) -> str:
        return ":".join([self.word, *[_encoded(getattr(self, name)) for name in self.in_id]])


def parse(custom_id: str, choice: str | None = None) -> Action:
    """Raises ValueError for an id that no action makes."""
    word, _, rest = custom_id.partition(":")
    if word not in _BY_WORD:
        raise ValueError(word)
    kind = _BY_WORD[word]
    values = dict(zip(kind.in_id, rest.split(":", len(kind.in_id) - 1), strict=False))
    return kind.adapter.validate_python(values if choice is None else values | {CHOICE: choice})


def every_action() -> list[type[Action]]:
    return list(_BY_WORD.values())


def _encoded(value: object) -> str:
    if isinstance(value, tuple):
        return "+".join(value)
    return str(int(value) if isinstance(value, bool) else value)
