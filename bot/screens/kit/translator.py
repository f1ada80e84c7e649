"""The catalogue of messages, in one reader's language.

Every screen takes a translator as `t`. A message is a whole sentence or label with named fields,
written out in the call so that it can be extracted. A one-line comment just above the call is
extracted with it, if it starts with "Translators: ".
"""

from collections.abc import Iterable
from functools import cache, cached_property, lru_cache
from gettext import NullTranslations

from babel import Locale
from babel.lists import format_list
from babel.numbers import format_decimal


def later(message: str) -> str:
    """Marks a message in a table for extraction. Pass it to a translator when it is shown."""
    return message


class _InContext(str):
    context: str


def later_in_context(context: str, message: str) -> str:
    marked = _InContext(message)
    marked.context = context
    return marked


class Translator:
    def __init__(self, locale: str, catalogue: NullTranslations, *, spoken: bool = False) -> None:
        self.locale = Locale.parse(locale)
        self.spoken = spoken  # for a screen reader, which needs every card by its name
        self._catalogue = catalogue
        self._singular = cache(catalogue.gettext)
        self._plural = lru_cache(maxsize=1024)(catalogue.ngettext)

    @cached_property
    def for_screen_reader(self) -> "Translator":
        return Translator(str(self.locale), self._catalogue, spoken=True)

    def __call__(self, message: str, /, **fields: object) -> str:
        if isinstance(message, _InContext):
            return self.in_context(message.context, message, **fields)
        return self._singular(message).format_map(fields)

    def plural(self, one: str, many: str, count: int, /, **fields: object) -> str:
        """Both forms may use the field `count`."""
        return self._plural(one, many, count).format_map({"count": count} | fields)

    def in_context(self, context: str, message: str, /, **fields: object) -> str:
        """For words that are too short to be translated without knowing where they stand."""
        return self._catalogue.pgettext(context, message).format_map(fields)

    def all_of(self, items: Iterable[str]) -> str:
        return format_list(list(items), "standard", self.locale)

    def one_of(self, items: Iterable[str]) -> str:
        return format_list(list(items), "or", self.locale)

    def number(self, value: float, pattern: str = "#,##0.##") -> str:
        return format_decimal(value, pattern, self.locale)


ENGLISH = Translator("en_GB", NullTranslations())
