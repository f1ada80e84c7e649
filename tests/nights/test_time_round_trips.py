"""Random times, written in many ways and read back."""

import random
import re
import zlib
from datetime import datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

import discord
import pytest
from babel.dates import format_date, format_datetime

from bot.screens.kit import catalogues
from bot.screens.nights.times import full_time, short_time
from bot.services.core import cldr
from bot.services.league.zones import clocks
from bot.services.nights import when
from bot.services.nights.when import tokens

LOCALES = ["en-US", "en-GB", "cs", "de", "es-ES", "fr", "it", "nl", "pl", "pt-BR", "ru"]
ZONES = ["Europe/Prague", "America/New_York", "Australia/Lord_Howe", "Asia/Kolkata", "UTC"]
PLACES = {"london", "madrid", "berlin", "moscow", "quito", "utc", "cet", "pt"}
DATES = ["full", "long", "medium", "short", "d MMMM", "EEE d MMM", "EEEE d MMMM", "y-MM-dd"]
TIMES = ["HH:mm", "H:mm", "H.mm", "H'h'mm", "h:mm a", "h.mma"]


def random_time(rng, zone):
    now = datetime(2027, 1, 1, tzinfo=ZoneInfo(zone)) + timedelta(minutes=rng.randrange(525_600))
    ahead = timedelta(days=rng.choice([1, 3, 6, rng.randrange(1, 89)]))
    at = (now + ahead).replace(hour=rng.randrange(24), minute=rng.randrange(0, 60, 5))
    return now.timestamp(), datetime.fromtimestamp(at.timestamp(), at.tzinfo)


def written(rng, at, locale):
    day = format_date(at, rng.choice(DATES), locale.replace("-", "_"))
    # With no "am" or "pm", "12:30" is noon, and "10:30" after a year is the morning.
    forms = TIMES if at.hour in (0, 22, 23) else [*TIMES, "h:mm"]
    time = format_datetime(at, rng.choice(forms), locale="en")
    text = rng.choice([f"{day} {time}", f"{day}, {time}", f"{time} {day}", f"{day} - {time}"])
    return rng.choice([text, text.upper(), cldr.fold(text)])


def reading(text, now, zone, locale):
    try:
        return when.read(text, now, zone, locale).at
    except when.Unclear:
        return None


@pytest.mark.parametrize("locale", LOCALES)
def test_a_written_time_is_read_rightly_or_not_at_all(locale):
    rng, read = random.Random(locale), 0
    for _ in range(300):
        now, at = random_time(rng, zone := rng.choice(ZONES))
        text = written(rng, at, locale)
        found = reading(text, now, zone, locale)
        assert found in (None, at.timestamp()), text
        read += found is not None
    assert read > 150


@pytest.mark.parametrize("locale", LOCALES)
def test_a_word_that_is_not_of_time_or_place_is_never_passed_over(locale):
    """The words are those of the bot's own screens."""
    rng, language = random.Random(locale), catalogues.language_of(locale)
    source = catalogues.FILES.get(language, catalogues.FILES["de"])
    screens = re.findall(r"[^\W\d_]{2,}", cldr.fold(Path(source).read_text("utf-8")))
    of_time = {
        word for code in cldr.LANGUAGES for each in tokens.language(code).meanings for word in each
    }
    now = datetime(2027, 1, 6, tzinfo=ZoneInfo("UTC")).timestamp()
    # By a hash, so that a new sentence on a screen does not change which others are tried.
    some = (word for word in set(screens) if zlib.crc32(word.encode()) % 6 == 0)
    for word in sorted(set(some) - of_time - PLACES):
        parts = ["2027-01-08", "20:00"]
        parts.insert(rng.choice([0, 1, 2, 2]), word)
        assert reading(" ".join(parts), now, "UTC", locale) is None, word


@pytest.mark.parametrize("language", catalogues.languages())
def test_a_time_in_full_fits_a_button_and_reads_back_in_any_discord(language):
    rng, t = random.Random(language), catalogues.translator(language)
    for zone in [*rng.sample(clocks.places(), 100), "UTC-03:30"]:
        now, at = random_time(rng, "UTC")
        moment = when.Moment(at.timestamp(), zone)
        name = full_time(t, moment)
        assert len(short_time(t, moment)) < len(name) <= 80
        own = next(each for each in LOCALES if catalogues.language_of(each) == language)
        assert reading(name, now, None, own) == moment.at, name
        assert reading(name, now, "UTC", rng.choice(LOCALES)) in (moment.at, None), name


def test_both_of_an_hour_that_comes_twice_read_back():
    first = datetime(2027, 10, 31, 2, 30, tzinfo=ZoneInfo("Europe/Berlin")).timestamp()
    for at in (first, first + 3600):
        name = full_time(catalogues.translator("de"), when.Moment(at, "Europe/Berlin"))
        assert reading(name, first - 86400, "Europe/Berlin", "de") == at


@pytest.mark.parametrize("code", cldr.LANGUAGES)
def test_no_word_has_two_values_of_one_meaning(code):
    """The grammar would see only the last."""
    for phrase, meaning in tokens.language(code).meanings.items():
        names = re.findall(r"<(\w+)", meaning)
        assert len(names) == len(set(names)), phrase


def test_any_jumble_is_read_or_unclear_in_any_locale():
    rng, now = random.Random(1), datetime(2027, 3, 27, tzinfo=ZoneInfo("UTC")).timestamp()
    numbers = re.findall(r"\S+", "0 1 8 12 20 24 31 0000 9999 8:30 24:00 0.5 29.2. 1/2 - + CST ² ٣")
    for _ in range(3000):
        locale = rng.choice([*LOCALES, rng.choice(list(discord.Locale)).value])
        words = [" ".join(each) for each in tokens.language(cldr.language_of(locale)).meanings]
        text = " ".join(rng.choice(rng.choice([words, numbers])) for _ in range(rng.randint(1, 4)))
        at = reading(text, now, rng.choice([None, *ZONES]), locale)
        assert at is None or now < at <= now + 90 * 86400
