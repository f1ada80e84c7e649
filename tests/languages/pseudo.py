"""A made-up language with no Latin letters, so that any which show have bypassed the catalogue.

It is filed as Russian, whose lists and dates have none either.
"""

import re
from functools import cache
from string import ascii_letters

from babel.messages import Catalog

from scripts import messages, translations

_LETTERS = "абцдефгхийклмнопярстувшжыз"
_DISGUISE = str.maketrans(ascii_letters, _LETTERS + _LETTERS.upper())
_KEPT = re.compile(r"(`[^`]*`|\{[^}]*\})")

template = cache(messages.extract)


def disguised(words):
    pieces = _KEPT.split(words)
    pieces[::2] = [piece.translate(_DISGUISE) for piece in pieces[::2]]
    return "".join(pieces)


def catalogue():
    made = Catalog("ru")
    for message in template():
        if message.id:
            words = (
                (disguised(message.id[1]),) * 3 if message.pluralizable else disguised(message.id)
            )
            made.add(
                message.id, words, context=message.context, auto_comments=message.auto_comments
            )
    return made


def write(folder):
    translations.write(folder / "ru.po", catalogue())
    return folder / "ru.po"
