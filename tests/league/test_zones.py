import discord
import pytest

from bot.services.core.refusals import Refused
from bot.services.league import zones
from bot.services.league.zones import clocks, known, names

LOCALES = ["en-US", "en-GB", "cs", "de", "es-ES", "es-419", "fr", "it", "nl", "pl", "pt-BR", "ru"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("europe/london", "Europe/London"),
        ("New York", "America/New_York"),
        ("gmt+2", "UTC+02:00"),
        ("UTC−3:30", "UTC-03:30"),
        ("Seattle", "America/Los_Angeles"),
        ("Munich", "Europe/Berlin"),
        ("munchen", "Europe/Berlin"),
        ("Mumbai", "Asia/Kolkata"),
        ("Calcutta", "Asia/Calcutta"),
        ("Praha", "Europe/Prague"),
        ("Москва", "Europe/Moscow"),
        ("мск", "Europe/Moscow"),
        ("MEZ", "Europe/Berlin"),
        ("UK time", "Europe/London"),
        ("Eastern time", "America/New_York"),
        ("Pacific Standard Time", "America/Los_Angeles"),
        ("Deutschland", "Europe/Berlin"),  # its two zones agree
        ("horário de Brasília", "America/Sao_Paulo"),
        ("Lodz", "Europe/Warsaw"),
        ("US/Eastern", "US/Eastern"),
    ],
)
@pytest.mark.parametrize("locale", ["en-US", "de", "ja"])
def test_a_zone_is_found_by_what_people_call_it(typed, meant, locale):
    assert zones.candidates(typed, locale) == [meant]


@pytest.mark.parametrize(
    ("typed", "locale", "first"),
    [
        ("CST", "en-US", ["America/Chicago", "America/Mexico_City", "Asia/Shanghai"]),
        ("CST", "es-419", ["America/Mexico_City", "America/Chicago"]),
        ("IST", "en-US", ["Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"]),
        ("Portland", "en-US", ["America/Los_Angeles", "America/New_York"]),
        ("Granada", "es-ES", ["Europe/Madrid", "America/Grenada"]),
        ("Norfolk", "en-US", ["America/New_York", "Pacific/Norfolk"]),
        ("Victoria", "en-US", ["America/Vancouver", "Australia/Sydney"]),
        ("España", "es-ES", ["Europe/Madrid", "Atlantic/Canary"]),
        ("USA", "de", ["America/New_York", "America/Chicago", "America/Los_Angeles"]),
    ],
)
def test_a_name_that_reads_several_ways_gives_each(typed, locale, first):
    assert zones.candidates(typed, locale)[: len(first)] == first
    with pytest.raises(Refused) as refused:
        zones.find(typed, locale)
    assert all(zones.label(zone, locale) in refused.value.detail for zone in first)


@pytest.mark.parametrize("typed", ["", "Mars", "time", "UTC+15", "../etc", "\ufdfa" * 6000])
def test_what_names_no_zone_gives_none(typed):
    assert zones.candidates(typed, "en-US") == []


@pytest.mark.parametrize("word", ["christmas", "Easter time", "wake", "turkey", "nice", "reunion"])
def test_an_ordinary_word_is_a_zone_only_where_one_is_asked_for(word):
    assert zones.candidates(word, "en-US")
    assert not zones.is_only_a_zone(word, "en-US")


@pytest.mark.parametrize("locale", LOCALES)
def test_every_label_leads_back_to_its_clock(locale):
    for zone in [*clocks.places(), "UTC+05:30"]:
        found = zones.find(f"{zones.label(zone, locale)} · 20:00", locale)
        assert clocks.distinct([zone, found]) == [zone]


def test_every_listed_zone_exists():
    assert {zone for zone, _ in names._rows()} <= set(clocks.places())
    assert set(known.SPOKEN_IN) <= {each.value for each in discord.Locale}


def test_each_of_discords_locales_has_a_menu_that_starts_at_home():
    menus = {each.value: zones.likely(each.value) for each in discord.Locale}
    assert all(len(set(menu)) == 24 for menu in menus.values())
    firsts = [zones.label(menus[each][0], each) for each in ("en-GB", "cs", "ru", "pt-BR", "sv-SE")]
    assert firsts == ["London", "Praha", "Москва", "São Paulo", "Stockholm"]


async def test_the_option_suggests_each_reading_and_a_refusal_names_them(server):
    boss = server.member(manage_guild=True)
    offered = await boss.suggestions("league monthly", "timezone", "IST")
    assert offered[:3] == ["Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"]
    assert await boss.suggestions("league monthly", "timezone", "seatt") == ["America/Los_Angeles"]
    answer = await boss.command("league monthly", on=True, timezone="Portland")
    assert "Los Angeles, New York" in answer.text
