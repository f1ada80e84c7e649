"""Babel's names in any language, for reading what people type. This reads the disk."""

import pickle
import unicodedata
from typing import Any

from babel import localedata

LANGUAGES = ("en", "cs", "de", "es", "fr", "it", "nl", "pl", "pt", "ru")
_PLAIN = str.maketrans("ł’ʼ‘–—−", "l'''---")

Data = dict[str, Any]


def language_of(discord_locale: str) -> str:
    language = discord_locale.partition("-")[0]
    return language if localedata.exists(language) else "en"


def load(language: str) -> Data:
    """Keep what is needed and drop the rest: a `Locale` would hold a megabyte for good."""
    with open(localedata.resolve_locale_filename(language), "rb") as file:  # noqa: PTH123
        data: Data = pickle.load(file)
    return data


def fold(text: str) -> str:
    """Without the case and the accents that people leave out."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    bare = "".join(c for c in letters if not unicodedata.combining(c))
    return " ".join(bare.translate(_PLAIN).split())
