"""Prints the screens of a whole game, and the other main ones, as text for a translator to read.

python -m scripts.screens LANGUAGE
"""

import asyncio
import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

import typer
from discord import Locale

from bot.screens.kit import catalogues
from bot.screens.kit.card_words import card_name, ranks, suit_name
from bot.screens.kit.translator import Translator
from engine.cards import Card, Rank, Suit
from tests import reading
from tests.languages.tour import NAMES, Tour
from tests.simulated_server import Member, ShownMessage, open_server

_PICTURES_AND_LINKS = re.compile(r"<:\w+:\d+> ?|(?<=\])\(https://[^)]*\)")


def discord_locale(language: str) -> str:
    if language not in catalogues.languages():
        raise typer.BadParameter(f"Choose from {', '.join(catalogues.languages())}.")
    return next(each.value for each in Locale if catalogues.language_of(each.value) == language)


def lines_of(seen: ShownMessage) -> Iterator[str]:
    yield from seen.message.content.splitlines()
    for part in reading.walk(seen.components):
        yield from _PICTURES_AND_LINKS.sub("", part.get("content", "")).splitlines()
        if "options" in part:
            yield f"<{part['placeholder']}> " + " | ".join(map(_option, part["options"]))
        elif labels := [each["label"] for each in part.get("components", ()) if "label" in each]:
            yield " ".join(f"[{label}]" for label in labels)


def _option(option: dict[str, Any]) -> str:
    return " - ".join(filter(None, (option["label"], option.get("description"))))


def what_varies(t: Translator) -> re.Pattern[str]:
    words = [*NAMES, *(card_name(t, card) for card in Card)]
    words += [*(ranks(t, rank) for rank in Rank), *(suit_name(t, suit) for suit in Suit)]
    named = "|".join(map(re.escape, sorted(words, key=len, reverse=True)))
    return re.compile(rf"{named}|`[^`]*`|[AJQK]?[♣♦♠♥]|[\W\d]", re.IGNORECASE)


async def show(language: str) -> None:
    locale, varies = discord_locale(language), what_varies(catalogues.translator(language))
    shapes: set[str] = set()

    async def look(name: str, _: Member, seen: ShownMessage) -> None:
        """A screen is left out if it differs from earlier ones only in names, cards and numbers."""
        lines = list(lines_of(seen))
        pieces = re.split(r"\n| · |\] \[|[,.:] ", "\n".join(lines))
        if new := {varies.sub("", piece) for piece in pieces} - shapes:
            shapes.update(new)
            print(f"\n===== {name}", *lines, sep="\n")

    with TemporaryDirectory() as scratch:
        async with open_server(Path(scratch) / "eights.db") as server:
            await Tour(server, locale, look).run()


def main(language: str) -> None:
    seeds = (f"5eed{number:028x}" for number in count())
    with patch("bot.services.table.dealing.new_seed", seeds.__next__):
        asyncio.run(show(language))


if __name__ == "__main__":
    typer.run(main)
