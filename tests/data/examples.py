"""Values made from type annotations alone, so that a new field is covered without being listed."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Literal, Union, get_args, get_origin, get_type_hints

from data.model.venue import LeagueId

_hints = cache(get_type_hints)

_PLAIN = {
    NoneType: lambda _: None,
    LeagueId: lambda rng: LeagueId(rng.randint(-(10**6), 10**6)),
    bool: lambda rng: rng.random() < 0.5,
    int: lambda rng: rng.randint(2, 10**6),
    float: lambda rng: rng.uniform(1, 2e9),
    str: lambda rng: f'é"{rng.getrandbits(24):x}',
}


def example(kind, rng):
    """Every field is drawn at random. The whole need not make sense as a game."""
    origin, inner = get_origin(kind), get_args(kind)
    if kind in _PLAIN:
        return _PLAIN[kind](rng)
    if origin is Annotated:
        return example(inner[0], rng)
    if origin is Literal:
        return rng.choice(inner)
    if origin in (Union, UnionType):
        filled = [each for each in inner if each is not NoneType]
        return example(rng.choice(inner if rng.random() < 0.4 else filled), rng)
    if origin is tuple and inner[-1] is not ...:
        return tuple(example(each, rng) for each in inner)
    if origin in (tuple, frozenset):
        return origin(example(inner[0], rng) for _ in range(rng.randint(2, 4)))
    if origin in (dict, Mapping):
        return {example(inner[0], rng): example(inner[1], rng) for _ in range(3)}
    if is_dataclass(kind):
        hints = _hints(kind)
        return kind(**{f.name: example(hints[f.name], rng) for f in fields(kind) if f.init})
    assert issubclass(kind, Enum), f"no example of {kind}"
    return rng.choice(list(kind))


def facts(value, path=""):
    """Each leaf by its path, with its type: text equals the enum member that it names."""
    if is_dataclass(value):
        path += f"<{type(value).__name__}>"
        parts = {f".{field.name}": getattr(value, field.name) for field in fields(value)}
    elif isinstance(value, tuple | Mapping):
        items = enumerate(value) if isinstance(value, tuple) else value.items()
        parts = {f"[{key!r}]": inner for key, inner in items}
    elif isinstance(value, frozenset):
        return {path: sorted(map(repr, value))}
    else:
        return {path: repr(value)}
    found = {path: type(value)}
    for step, inner in parts.items():
        found |= facts(inner, path + step)
    return found
