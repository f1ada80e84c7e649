"""Release 2.0.0's `hard`, run from the project's history, as a player at today's tables."""

import importlib
import io
import re
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Sequence
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache, lru_cache
from pathlib import Path
from random import Random
from types import ModuleType
from typing import Any

from engine.events import Event
from engine.moves import TurnMove
from engine.rules import Rules
from engine.view import View

COMMIT = "9869ce9"
OLD, NEW = "released_engine", "engine"


@cache
def _unpacked() -> tempfile.TemporaryDirectory[str]:
    """Its engine and its random rules, with only the package's name changed."""
    command = ["git", "archive", "--format=zip", COMMIT, "engine", "tests/engine/random_games.py"]
    archive = subprocess.check_output(command, cwd=Path(__file__).parents[1])
    folder = tempfile.TemporaryDirectory()
    with zipfile.ZipFile(io.BytesIO(archive)) as files:
        for name in (name for name in files.namelist() if name.endswith(".py")):
            file = Path(folder.name, OLD, name.partition("engine/")[2])
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(
                re.sub(rb"(?m)^from engine\b", b"from " + OLD.encode(), files.read(name))
            )
    sys.path.append(folder.name)
    return folder


@cache
def module(name: str) -> ModuleType:
    _unpacked()
    return importlib.import_module(f"{OLD}.{name}")


@cache
def _twin(kind: type) -> tuple[type, list[str]]:
    """The class of this name in the other engine, and the fields that both have."""
    package, _, name = kind.__module__.partition(".")
    home = module(name) if package == NEW else importlib.import_module(f"{NEW}.{name}")
    twin = getattr(home, kind.__name__)
    own = {field.name for field in fields(kind)} if is_dataclass(kind) else set()
    return twin, [field.name for field in fields(twin) if field.name in own] if own else []


def translated(value: Any) -> Any:
    """A value of either engine as the other has it. What only one of them knows is dropped."""
    if type(value) is tuple:
        return tuple(map(translated, value))
    return value if value is None or type(value) in (int, bool, str) else _object(value)


def _made(value: Any) -> Any:
    twin, names = _twin(type(value))
    if isinstance(value, Enum):
        return twin(value.value)
    return twin(**{name: translated(getattr(value, name)) for name in names})


_object = lru_cache(maxsize=20_000, typed=True)(_made)


def knows(rules: Rules) -> bool:
    try:
        return translated(translated(rules)) == rules
    except ValueError:  # a choice that it did not have
        return False


def random_rules(rng: Random) -> Rules:
    return translated(module("random_games").random_rules(rng))


def hard(view: View, events: Sequence[Event], rng: Random) -> TurnMove:
    return translated(module("computers.hard").hard(_made(view), tuple(map(_object, events))))


def ratings(view: View, events: Sequence[Event], moves: Sequence[TurnMove]) -> list[float]:
    player, seen = module("computers.hard"), _made(view)
    position = player.Position(seen, tuple(map(_object, events)))
    return [player.rating(position, _object(move), player.weights_for(seen)) for move in moves]
