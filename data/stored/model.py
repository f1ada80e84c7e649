"""What every stored model has in common."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from pydantic import ConfigDict, TypeAdapter, with_config
from pydantic_core import from_json
from typing_extensions import TypedDict  # pydantic refuses the standard one before Python 3.12

FORMAT = 2

Current = TypeVar("Current")
First = TypeVar("First")


@with_config(ConfigDict(extra="forbid", hide_input_in_errors=True))
class Model(TypedDict):
    """No key has a default and no other key is allowed, so a renamed one cannot pass unseen."""


class NewerFormat(ValueError):
    """A later release wrote it."""


class Document(Generic[Current]):
    """A whole JSON text. Every format after the first gives its number under `format`."""

    def __init__(
        self, current: type[Current], first: type[First], upgrade: Callable[[First], Current]
    ) -> None:
        self._current = TypeAdapter(current)
        self._first: TypeAdapter[Any] = TypeAdapter(first)
        self._upgrade = upgrade

    def write(self, stored: Current, indent: int | None = None) -> str:
        return self._current.dump_json(stored, indent=indent).decode()

    def read(self, text: str | bytes) -> Current:
        """Raises ValueError for a text that is in no known format."""
        found = from_json(text)
        number = found.get("format", 1) if isinstance(found, dict) else None
        if isinstance(number, int) and number > FORMAT:
            raise NewerFormat
        if number == 1:
            return self._upgrade(self._first.validate_python(found))
        return self._current.validate_python(found)
