"""A night's time in words, for buttons and suggestions, where Discord shows no timestamps."""

from babel.dates import format_date, format_skeleton

from bot.screens.kit.translator import Translator
from bot.screens.league.clock import time_of_day
from bot.services.league import zones
from bot.services.nights.when import Moment


def full_time(t: Translator, moment: Moment) -> str:
    """Like "Friday, 8 January 2027, 8:00 pm (London)", which `when.read` reads back."""
    day = format_date(moment.local.date(), "full", t.locale)
    return f"{day}, {time_of_day(t, moment.local)} ({_place(t, moment)})"


def short_time(t: Translator, moment: Moment, *, with_zone: bool = False) -> str:
    """Like "Fri 8 Jan, 8:00 pm", for a button on a phone."""
    day = format_skeleton("MMMEd", moment.local.date(), locale=t.locale)
    words = f"{day}, {time_of_day(t, moment.local)}"
    is_repeated_hour = moment.plain_zone != (moment.zone or "UTC")
    return f"{words} ({_place(t, moment)})" if with_zone or is_repeated_hour else words


def _place(t: Translator, moment: Moment) -> str:
    return zones.label(moment.plain_zone, t.locale.language)
