"""Everyday phrases, and those that are easy to misread. They are model-written."""

from datetime import date, datetime
from zoneinfo import ZoneInfo

import discord
import pytest

from bot.services.core import cldr
from bot.services.nights import when
from bot.services.nights.when import tokens

BERLIN = "Europe/Berlin"
WEDNESDAY = "2027-01-06 15:00"


def stamp(text, zone=BERLIN):
    return datetime.fromisoformat(text).replace(tzinfo=ZoneInfo(zone)).timestamp()


def shown(moment):
    return f"{datetime.fromtimestamp(moment.at, ZoneInfo(BERLIN)):%a %d %H:%M}"


def unclear(typed, locale="en-US", now=WEDNESDAY, zone=BERLIN):
    with pytest.raises(when.Unclear) as raised:
        when.read(typed, stamp(now), zone, locale)
    return raised.value


def rows(table):
    return [tuple(each.strip() for each in row.split("|")) for row in table.strip().splitlines()]


CERTAIN = """
en-US  | Saturday night 1am                  | Sun 10 01:00
en-US  | tonight 12am                        | Thu 07 00:00
en-US  | today at 8                          | Wed 06 20:00
en-US  | Friday 8-10pm                       | Fri 08 20:00
en-US  | 11-1pm tomorrow                     | Thu 07 11:00
en-US  | between 8 and 10pm                  | Wed 06 20:00
en-US  | Friday 1/8 8pm                      | Fri 08 20:00
en-US  | Sat. Jan. 9 @ 8 p.m.                | Sat 09 20:00
en-US  | next monday 8pm                     | Mon 11 20:00
en-US  | Friday next week 730pm              | Fri 15 19:30
en-US  | in 2 days at 8pm                    | Fri 08 20:00
en-US  | in 2 and a half hours               | Wed 06 17:30
en-US  | in thirty minutes                   | Wed 06 15:30
en-US  | 1pm EST tomorrow                    | Thu 07 19:00
en-US  | 8pm in London                       | Wed 06 21:00
en-US  | 1pm Detroit                         | Wed 06 19:00
en-US  | 1pm mountain                        | Wed 06 21:00
en-US  | 8pm Cairo                           | Wed 06 19:00
en-US  | 8pm UTC-3                           | Thu 07 00:00
en-US  | today 9am Auckland                  | Wed 06 21:00
en-US  | Samstag 20 Uhr                      | Sat 09 20:00
en-GB  | quarter to 8 tonight                | Wed 06 19:45
de     | tomorrow 8pm                        | Thu 07 20:00
de     | Freitag 20-22 Uhr                   | Fri 08 20:00
de     | Samstagabend um halb neun           | Sat 09 20:30
de     | morgen früh um 9                    | Thu 07 09:00
de     | heute Nacht um 1                    | Thu 07 01:00
de     | So 20 Uhr                           | Sun 10 20:00
de     | am 15.1. um 20.10 Uhr               | Fri 15 20:10
cs     | 3. 2. 20:00                         | Wed 03 20:00
cs     | v patek v pul devate vecer          | Fri 08 20:30
cs     | za hodinu a půl                     | Wed 06 16:30
cs     | 19:00 čt                            | Thu 07 19:00
es-ES  | en 1,5 horas                        | Wed 06 16:30
es-ES  | mañana por la mañana a las 11       | Thu 07 11:00
es-ES  | viernes 15 a las 9 de la noche      | Fri 15 21:00
es-ES  | 6 de la madrugada                   | Thu 07 06:00
es-419 | mar 20:00                           | Tue 12 20:00
es-419 | el 9 mar 20:00                      | Tue 09 20:00
fr     | 21h                                 | Wed 06 21:00
fr     | 20h 15 janvier                      | Fri 15 20:00
fr     | vendredi 15 à 20h                   | Fri 15 20:00
fr     | samedi de 20h à 22h                 | Sat 09 20:00
fr     | 14h ET                              | Wed 06 20:00
it     | venerdì sera alle nove e mezza      | Fri 08 21:30
it     | tra mezz'ora                        | Wed 06 15:30
nl     | morgenavond half negen              | Thu 07 20:30
nl     | za 20u30                            | Sat 09 20:30
pl     | jutro o wpół do dziewiątej wieczorem | Thu 07 20:30
pl     | za 2h                               | Wed 06 17:00
pl     | pt 20:00                            | Fri 08 20:00
pt-BR  | sexta às oito e meia da noite       | Fri 08 20:30
pt-BR  | dia 15 às 20h                       | Fri 15 20:00
ru     | сегодня вечером в полдевятого       | Wed 06 20:30
ru     | через 2 дня в 20-00                 | Fri 08 20:00
ru     | в пятницу в 20 по Москве            | Fri 08 18:00
en-US  | "8pm Friday?"                       | Fri 08 20:00
en-US  | in about forty minutes              | Wed 06 15:40
en-US  | 15-Jan-2027 20:00                   | Fri 15 20:00
fr     | tous les vendredis à 21h            | Fri 08 21:00
pl     | w każdy piątek o 20                 | Fri 08 20:00
sv-SE  | imorgon 20:00                       | Thu 07 20:00
sv-SE  | om 2 timmar                         | Wed 06 17:00
tr     | 30 dakika sonra                     | Wed 06 15:30
ja     | 2時間後                             | Wed 06 17:00
sv-SE  | fredag 20:00                        | Fri 08 20:00
"""
UNCLEAR = """
en-US  | Friday 14 Jan 8pm        | Thu 14 20:00, Fri 08 20:00
en-US  | Friday 12am              | Sat 09 00:00, Fri 08 00:00
en-US  | next Friday 8pm          | Fri 08 20:00, Fri 15 20:00
en-US  | 2/3 8pm                  | Wed 03 20:00, Tue 02 20:00
en-GB  | 2/3 8pm                  | Tue 02 20:00, Wed 03 20:00
en-GB  | half 8 tonight           | Wed 06 20:30, Wed 06 19:30
en-US  | 10 to 8pm                | Thu 07 10:00, Wed 06 19:50
en-US  | today 10:00              | Wed 06 22:00
en-US  | Friday 14                | Fri 08 14:00
en-US  | do 8pm                   | Thu 07 20:00
en-US  | 8pm christmas            | Thu 07 14:00
en-US  | 9am MST                  | Wed 06 17:00, Wed 06 17:00
en-US  | 20:00 čt                 | Thu 07 20:00
en-US  | 9h                       | Wed 06 21:00, Thu 07 09:00, Thu 07 00:00
en-US  | Wednesday 1am            | Thu 07 01:00, Wed 13 01:00
de     | 20.05.                   |
en-US  | 8 and 10pm               |
en-US  | in 1.30 hours            |
en-US  | tonight 8am              |
en-US  | not Friday 8pm           |
en-US  | 8pm for 2 hours          |
de     | Friday 3/2 8pm           | Wed 03 20:00, Tue 02 20:00, Fri 08 20:00
de     | Samstag 1 Uhr nachts     | Sun 10 01:00, Sat 09 01:00
de     | so um 20 Uhr             | Wed 06 20:00, Sun 10 20:00
de     | Freitag 15 - 20 Uhr      | Fri 08 15:00, Fri 15 20:00
de     | Freitag bis 20 Uhr       |
cs     | po 20:00                 | Wed 06 20:00, Mon 11 20:00
es-ES  | mar 12 20:00             | Tue 12 20:00, Fri 12 20:00
es-ES  | mar 13 20:00             | Wed 13 20:00, Tue 12 20:00
fr     | dans 15 jours à 20h      | Thu 21 20:00, Wed 20 20:00
fr     | 14h et                   | Wed 06 20:00
ru     | 20:00 МСК+2              |
"""


@pytest.mark.parametrize(("locale", "typed", "meant"), rows(CERTAIN))
def test_what_is_certain_is_read(locale, typed, meant):
    assert shown(when.read(typed, stamp(WEDNESDAY), BERLIN, locale)) == meant


@pytest.mark.parametrize(("locale", "typed", "offered"), rows(UNCLEAR))
def test_what_is_not_certain_comes_with_its_readings(locale, typed, offered):
    assert ", ".join(map(shown, unclear(typed, locale).possible)) == offered


@pytest.mark.parametrize(
    ("typed", "day", "zone"),
    [
        ("Friday", date(2027, 1, 8), BERLIN),
        ("tomorrow at 8 Seattle", date(2027, 1, 7), "America/Los_Angeles"),
        ("today 9am", date(2027, 1, 6), BERLIN),
        ("1/8", None, BERLIN),
        ("Friday 14 Jan", None, BERLIN),
        ("Friday 8pm CST", None, None),
    ],
)
def test_only_what_is_certain_is_kept_for_the_menus(typed, day, zone):
    assert (unclear(typed).day, unclear(typed).zone) == (day, zone)


@pytest.mark.parametrize("locale", [each.value for each in discord.Locale])
def test_each_of_discords_languages_has_today_and_tomorrow(locale):
    meanings = tokens.language(cldr.language_of(locale)).meanings
    for day, meant in (("<day=0>", "Wed 06 20:00"), ("<day=1>", "Thu 07 20:00")):
        words = next(phrase for phrase, meaning in meanings.items() if meaning == day)
        typed = f"{' '.join(words)} 20:00"
        assert shown(when.read(typed, stamp(WEDNESDAY), BERLIN, locale)) == meant


def test_just_after_midnight_tomorrow_may_be_today():
    offered = unclear("tomorrow 8pm", now="2027-01-07 00:30").possible
    assert list(map(shown, offered)) == ["Fri 08 20:00", "Thu 07 20:00"]


def test_on_an_american_server_the_month_may_come_first_in_any_language():
    offered = unclear("2/3 8pm", "es-419", zone="America/Chicago").possible
    assert [each.local.date() for each in offered] == [date(2027, 3, 2), date(2027, 2, 3)]


def test_an_hour_that_comes_twice_offers_both():
    first, second = unclear("31 October 2:30am", now="2027-10-20 12:00").possible
    assert second.at - first.at == 3600


def test_a_short_name_for_the_servers_own_zone_is_certain():
    read = when.read("8pm CST", stamp(WEDNESDAY), "America/Chicago", "en-US")
    assert read.at == stamp("2027-01-06 20:00", "America/Chicago")


@pytest.mark.parametrize(
    ("typed", "home", "other"),
    [
        ("8pm GMT", "Europe/London", "UTC"),
        ("8pm PST", "Asia/Manila", "America/Los_Angeles"),
        ("8pm EST", "America/Panama", "America/New_York"),
        ("8pm Eastern time", "Australia/Sydney", "America/New_York"),
        ("8pm central", "America/Mexico_City", "America/Chicago"),
        ("8pm MT", "America/Phoenix", "America/Denver"),
        ("20:00 CET", "Africa/Algiers", "Europe/Paris"),
        ("8pm BST", "Asia/Dhaka", "Europe/London"),
        ("20:00 PT", "Europe/Lisbon", "America/Los_Angeles"),
    ],
)
def test_a_name_that_is_also_said_of_the_servers_own_clocks_offers_both(typed, home, other):
    offered = unclear(f"10 April {typed}", now="2027-03-01 12:00", zone=home).possible
    assert [each.zone for each in offered] == [home, other]


@pytest.mark.parametrize(
    ("typed", "home"), [("8pm GMT", "Europe/London"), ("8pm EST", "America/Toronto")]
)
def test_where_both_agree_the_servers_zone_is_kept(typed, home):
    """Or a weekly night at 8pm GMT would be at nine all summer."""
    read = when.read(typed, stamp(WEDNESDAY), home, "en-GB")
    assert read == when.Moment(stamp("2027-01-06 20:00", home), home)


def test_pacific_time_in_vancouver_may_be_its_own():
    offered = unclear("8pm PT", zone="America/Vancouver").possible
    assert [each.zone for each in offered] == ["America/Vancouver", "America/Los_Angeles"]
