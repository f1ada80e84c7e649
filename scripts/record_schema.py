"""Writes down every stored key and its type, as the format under way has them.

python -m scripts.record_schema
"""

import json
from collections.abc import Iterator
from typing import Any

from data.stored import codec
from tests.data.corpus import FORMATS, RECORDED

FILE = FORMATS / str(codec.FORMAT) / "schema.txt"


def lines() -> list[str]:
    """By path, so renaming a class changes nothing. Each value of an enum has a line."""
    found = set()
    for name, each in vars(codec).items():
        if isinstance(each, codec.Codec):
            schema = each.adapter.json_schema(mode="serialization")
            found.update(_lines(name.lower(), schema, schema["$defs"], {}))
    return sorted(found)


def _lines(path: str, schema: Any, classes: Any, seen: dict[str, str]) -> Iterator[str]:
    if name := schema.get("$ref", "").rpartition("/")[2]:
        if seen.setdefault(name, path) != path:
            yield f"{path}: as {seen[name]}"
            return
        schema = classes[name]
    if options := schema.get("anyOf") or schema.get("oneOf"):
        for option in options:
            yield from _lines(path, option, classes, seen)
    elif properties := schema.get("properties"):
        tag = properties.get("kind", {}).get("const")
        for key, inner in sorted(properties.items()):
            yield from _lines(f"{path}{f'<{tag}>' if tag else ''}.{key}", inner, classes, seen)
    elif schema["type"] == "array":
        for at, inner in list(enumerate(schema.get("prefixItems", ()))) or [("", schema["items"])]:
            yield from _lines(f"{path}[{at}]", inner, classes, seen)
    elif values := schema.get("enum"):
        yield from (f"{path}: {json.dumps(value)}" for value in values)
    else:
        yield f"{path}: {schema['type']}"


def main() -> None:
    if str(codec.FORMAT) in RECORDED:
        raise SystemExit(
            f"Format {codec.FORMAT} is released. Begin the next: see docs/architecture.md."
        )
    FILE.parent.mkdir(exist_ok=True)
    FILE.write_text("\n".join([*lines(), ""]), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
