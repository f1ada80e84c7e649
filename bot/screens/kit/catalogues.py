"""The languages that there are catalogues for, and a translator for each.

A language is named as its file is, like `de` or `pt_BR`. A wheel holds the compiled `.mo` files. A
checkout holds the `.po` files, and compiles them in memory so that they are never out of date.
"""

import io
from functools import cache
from gettext import GNUTranslations
from pathlib import Path

from babel import Locale
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from bot.screens.kit.translator import ENGLISH, Translator
from data.model.people import SOURCE_LANGUAGE

FOLDER = Path(__file__).parents[2] / "locales"
FILES = {path.stem: path for path in sorted(FOLDER.glob("*.[pm]o"), key=lambda p: p.suffix)}


def languages() -> list[str]:
    return [SOURCE_LANGUAGE, *sorted(FILES)]


def language_of(discord_locale: str) -> str:
    """`es-ES` and `es-419` both get `es`, unless one has a catalogue of its own."""
    exact, general = discord_locale.replace("-", "_"), discord_locale.partition("-")[0]
    return exact if exact in FILES else general if general in FILES else SOURCE_LANGUAGE


def own_name(language: str) -> str:
    """What its speakers call it."""
    name = Locale.parse(language).get_display_name() or language
    return name[:1].upper() + name[1:]


def translator(language: str) -> Translator:
    """A stored language whose catalogue has since been removed gets English."""
    return _load(FILES[language]) if language in FILES else ENGLISH


@cache
def _load(path: Path) -> Translator:
    content = io.BytesIO(path.read_bytes())
    if path.suffix == ".po":
        catalogue, content = read_po(content), io.BytesIO()
        write_mo(content, catalogue)
        content.seek(0)
    return Translator(path.stem, GNUTranslations(content))
