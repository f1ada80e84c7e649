"""Brings every .po file in step with the source, and lists what a translator has left to do.

python -m scripts.translations [NEW_LANGUAGE]...
"""

import copy
import gettext
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer
from babel.messages import Catalog, Message
from babel.messages.pofile import read_po, write_po

from bot.gateway.commands import CHOICE, DESCRIPTION
from bot.screens.kit.catalogues import FOLDER
from scripts.messages import extract, fields

# The most characters that Discord takes, by a message's context or place.
LONGEST = {DESCRIPTION: 100, CHOICE: 100, "Button": 80, "Menu": 100, "Form": 45}
_KEPT = re.compile(r"`[^`]*`|\*\*|\n")
# Each file begins by saying which one word it has for each of these.
GLOSSARY = (
    *("play", "draw", "pass", "pass on", "match", "skip", "reverse", "deal", "go out"),
    *("call", "catch", "name a suit", "demand", "cancel a penalty", "step away", "pause"),
    *("wild", "penalty", "suit", "rank", "hand", "top card", "draw pile", "cost", "score"),
    *("turn", "round", "match of rounds", "league points", "ranked", "table", "host"),
)
_HEADERS = ("Language", "Plural-Forms", "MIME-Version", "Content-Type", "Content-Transfer-Encoding")


class _WithoutDates(Catalog):
    @property
    def mime_headers(self) -> list[tuple[str, str]]:
        return [header for header in super().mime_headers if header[0] in _HEADERS]


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, locale=path.stem, abort_invalid=True)


def write(path: Path, catalogue: Catalog) -> None:
    bare = _WithoutDates(path.stem, header_comment=catalogue.header_comment, fuzzy=False)
    for message in _messages(catalogue):
        bare[message.id] = message
    with path.open("wb") as file:
        write_po(file, bare, width=100)


def updated(path: Path, template: Catalog) -> Catalog:
    """A message that was reworded keeps its old translation, marked as fuzzy."""
    header = "\n# ".join(["# Crazy Eights. See docs/languages.md.", *map("{} =".format, GLOSSARY)])
    catalogue = read(path) if path.exists() else Catalog(path.stem, header_comment=header)
    catalogue.update(copy.deepcopy(template))
    return catalogue


def problems(catalogue: Catalog, template: Catalog) -> Iterator[str]:
    wanted = {(each.context, each.id) for each in _messages(template)}
    present = {(each.context, each.id) for each in _messages(catalogue)}
    yield from sorted(f"missing: {words!r}" for _, words in wanted - present)
    yield from sorted(f"stale: {words!r}" for _, words in present - wanted)
    for message in _messages(catalogue):
        yield from (f"{each}: {message.id!r}" for each in problems_of(message, catalogue))


def problems_of(message: Message, catalogue: Catalog) -> Iterator[str]:
    source = message.id[-1] if message.pluralizable else message.id
    forms = message.string if message.pluralizable else [message.string]
    if not all(forms) or (message.pluralizable and len(forms) != catalogue.num_plurals):
        yield "missing"
        return
    if message.fuzzy:
        yield "fuzzy"
    for index, form in enumerate(forms):
        spare = (
            {"count", "number"} if message.pluralizable and _only_one(catalogue, index) else set()
        )
        try:
            if not fields(source) - spare <= fields(form) <= fields(source):
                yield "other fields"
            form.format_map(dict.fromkeys(fields(form), ""))
        except (ValueError, LookupError, AttributeError):
            yield "broken braces"
        if Counter(_KEPT.findall(form)) != Counter(_KEPT.findall(source)):
            yield "other markup"
        if _misnames_a_button(source, form, catalogue):
            yield "another name for a button"
        for place in LONGEST.keys() & {message.context, *message.auto_comments}:
            if len(re.sub(r"\{\w+\}", "1000", form)) > LONGEST[place]:
                yield f"over {LONGEST[place]} characters"


def glossary_problems(catalogue: Catalog) -> Iterator[str]:
    words = dict(re.findall(r"(?m)^# (.+) = (.+)$", catalogue.header_comment))
    yield from (f"not in the glossary: {term!r}" for term in GLOSSARY if term not in words)
    shared = Counter(word.casefold() for word in words.values())
    yield from (f"twice in the glossary: {word!r}" for word, uses in shared.items() if uses > 1)


def _misnames_a_button(source: str, form: str, catalogue: Catalog) -> bool:
    named = (catalogue.get(label) for label in re.findall(r"\*\*([^*{]+)\*\*", source))
    buttons = (each for each in named if each and each.string and "Button" in each.auto_comments)
    return any(f"**{each.string}**" not in form for each in buttons)


def _only_one(catalogue: Catalog, form: int) -> bool:
    """Whether the form may leave the number out. Russian's first is also that of 21."""
    form_of = gettext.c2py(catalogue.plural_expr)
    return form_of(1) == form != form_of(21)


def _messages(catalogue: Catalog) -> list[Message]:
    return [message for message in catalogue if message.id]


def main(new_languages: Annotated[list[str] | None, typer.Argument()] = None) -> None:
    template = extract()
    FOLDER.mkdir(exist_ok=True)
    new = [FOLDER / f"{language}.po" for language in new_languages or ()]
    for path in sorted({*FOLDER.glob("*.po"), *new}):
        catalogue = updated(path, template)
        write(path, catalogue)
        found = [*glossary_problems(catalogue), *problems(catalogue, template)]
        print(f"{path.name}: {len(template)} messages, {len(found)} to do", *found[:20], sep="\n  ")


if __name__ == "__main__":
    typer.run(main)
