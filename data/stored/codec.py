"""Values as JSON, laid out as their dataclasses are, after the number of the format."""

import json
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter, ValidationInfo
from pydantic_core import SchemaValidator, core_schema, from_json

from data.model.game import Game, Replay
from data.model.night import Night
from data.model.night_draft import NightDraft
from data.model.people import Preferences
from data.stored import to_format2, to_format3
from data.stored.code_slots import settings_after
from engine.rules import Rules

FORMAT = 3
# Of each older format. Its rules get the first value of every setting that came later.
_LAST_SETTING = {1: "last_card_penalty", 2: "last_card_penalty"}

Value = TypeVar("Value")
Upgrade = Callable[[dict[str, Any]], dict[str, Any]]


class NewerFormat(ValueError):
    """A later release wrote it."""


class Codec(Generic[Value]):
    def __init__(
        self, kind: type[Value], upgrades: Mapping[int, Upgrade], *, numbered: bool = False
    ) -> None:
        """`upgrades` has the step to each format in which the value changed.

        Unless it was always `numbered`, a text that gives no number is in format 1.
        """
        self.adapter = TypeAdapter(kind)
        self._reader = SchemaValidator(_exact(self.adapter.core_schema))
        self._upgrades, self._unnumbered = upgrades, None if numbered else 1

    def plain(self, value: Value) -> dict[str, Any]:
        return dict(self.adapter.dump_python(value, mode="json"))

    def dump(self, value: Value) -> str:
        return f'{{"format":{FORMAT},{self.adapter.dump_json(value).decode()[1:]}'

    def dump_readable(self, value: Value) -> str:
        return json.dumps({"format": FORMAT} | self.plain(value), indent=1, ensure_ascii=False)

    def parse(self, text: str | bytes) -> Value:
        """Raises ValueError for a text that is in no known format. Its words can quote a hand."""
        found = from_json(text)
        number = found.pop("format", self._unnumbered) if isinstance(found, dict) else None
        if not isinstance(number, int) or number < 1:
            raise ValueError("it names no format")
        if number > FORMAT:
            raise NewerFormat
        try:
            for later in range(number + 1, FORMAT + 1):
                found = self._upgrades.get(later, dict)(found)
        except KeyError as missing:
            raise ValueError(f"{missing} is missing") from None
        except (TypeError, AttributeError, IndexError):
            raise ValueError(f"it is not laid out as format {number}") from None
        added = settings_after(_LAST_SETTING[number]) if number < FORMAT else {}
        value: Value = self._reader.validate_python(found, context=added)
        return value


def _exact(schema: Any) -> Any:
    """With no defaults and no other keys, so that a renamed one cannot pass unseen."""
    if isinstance(schema, list | tuple):
        return type(schema)(map(_exact, schema))
    if not isinstance(schema, dict):
        return schema
    if schema.get("type") == "default":
        return _exact(schema["schema"])
    exact = {key: _exact(inner) for key, inner in schema.items()}
    if exact.get("type") == "dataclass-args":
        exact["extra_behavior"] = "forbid"
    if exact.get("cls") is Rules:
        return core_schema.with_info_wrap_validator_function(
            _read_rules, exact, ref=exact.pop("ref", None)
        )
    return exact


def _read_rules(plain: Any, read: Callable[[Any], Rules], info: ValidationInfo) -> Rules:
    added: Any = info.context
    return _shared(read(plain | added if isinstance(plain, dict) else plain))


@lru_cache(maxsize=256)
def _shared(rules: Rules) -> Rules:
    """Games with equal rules hold one copy, and work out its cards once."""
    return rules


GAME = Codec(Game, {2: to_format2.game, 3: to_format3.game})
REPLAY = Codec(Replay, {2: to_format2.replay, 3: to_format3.replay}, numbered=True)
RULES = Codec(Rules, {2: to_format2.saved_rules, 3: to_format3.saved_rules})
PREFERENCES = Codec(Preferences, {2: to_format2.saved_preferences, 3: to_format3.saved_preferences})
NIGHT = Codec(Night, {3: to_format3.night}, numbered=True)
NIGHT_DRAFT = Codec(NightDraft, {}, numbered=True)
