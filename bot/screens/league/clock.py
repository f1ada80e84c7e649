"""Times of day in words, for buttons and suggestions, where Discord shows no timestamps."""

from datetime import datetime, time

from bot.screens.kit.translator import Translator
from bot.services.league import zones


def time_of_day(t: Translator, local: datetime | time) -> str:
    """People disagree on which end of a day "12:00 am" is."""
    if t.locale.language != "en" or local.hour == 0:
        return f"{local:%H:%M}"
    return f"{local.hour % 12 or 12}:{local:%M} {'am' if local.hour < 12 else 'pm'}"


def zone_with_time(t: Translator, zone: str, now: float) -> str:
    """Like "London · 8:00 pm", which `zones.candidates` reads back."""
    local = datetime.fromtimestamp(now, zones.clock(zone))
    return f"{zones.label(zone, t.locale.language)} · {time_of_day(t, local)}"
