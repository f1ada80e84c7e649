from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.screens.kit import catalogues
from bot.screens.nights.times import full_time
from bot.services.nights import when

NOW = datetime(2027, 1, 6, 15, 0, 20, tzinfo=ZoneInfo("Europe/Berlin")).timestamp()


async def suggested(hall, typed, **filled):
    await hall.server.wait(0.11)
    actor, channel = hall.organiser.actor, hall.server.channel
    return await actor.autocomplete(channel, "night plan", "when", typed, **filled)


@pytest.mark.parametrize("sent", ["name", "value"])
async def test_a_suggestion_plans_the_time_that_it_shows(hall, sent):
    evening, morning = await suggested(hall, "9 January at 8", timezone="Seattle")
    assert evening["name"] == "Friday, 9 January 2026, 8:00 pm (Los Angeles)"
    assert morning["name"] == "Friday, 9 January 2026, 8:00 am (Los Angeles)"
    await hall.plan(when=evening[sent])
    meant = datetime(2026, 1, 9, 20, tzinfo=ZoneInfo("America/Los_Angeles"))
    assert hall.night.starts_at == meant.timestamp()


async def test_suggestions_are_in_likely_zones_until_the_server_has_one(hall):
    names = [each["name"] for each in await suggested(hall, "8pm")]
    assert len(names) == 4 and names[0].endswith("8:00 pm (New York)")
    await hall.plan(timezone="Praha")
    [only] = await suggested(hall, "8pm")
    assert only["name"].endswith("8:00 pm (Prague)")
    assert await suggested(hall, "soonish") == []


@pytest.mark.parametrize(
    ("locale", "typed", "first"),
    [
        ("en-US", "", "Wednesday, 6 January 2027, 8:00 pm (Berlin)"),
        ("en-US", "8pm lon", "Wednesday, 6 January 2027, 8:00 pm (London)"),
        ("en-US", "8pm christmas", "Wednesday, 6 January 2027, 8:00 pm (Berlin)"),
        ("en-US", "sat 7:3", "Saturday, 9 January 2027, 7:00 pm (Berlin)"),
        ("en-GB", "in 2 ho", "Wednesday, 6 January 2027, 5:01 pm (Berlin)"),
        ("cs", "zít", "čtvrtek 7. ledna 2027, 20:00 (Berlín)"),
        ("de", "Freitag 19 U", "Freitag, 8. Januar 2027, 19:00 (Berlin)"),
        ("es-ES", "mañana por la mañana", "jueves, 7 de enero de 2027, 10:00 (Berlín)"),
        ("fr", "15 janv", "vendredi 15 janvier 2027, 20:00 (Berlin)"),
        ("it", "domani alle", "giovedì 7 gennaio 2027, 20:00 (Berlino)"),
        ("nl", "zaterd", "zaterdag 9 januari 2027, 20:00 (Berlijn)"),
        ("pl", "za 2", "środa, 6 stycznia 2027, 17:01 (Berlin)"),
        ("pt-BR", "sexta", "sexta-feira, 8 de janeiro de 2027, 20:00 (Berlim)"),
        ("ru", "завтра в 9", "четверг, 7 января 2027\u202fг., 21:00 (Берлин)"),
    ],
)
def test_what_is_half_typed_is_completed_with_times_that_read_back(locale, typed, first):
    t = catalogues.translator(catalogues.language_of(locale))
    offered = when.completions(typed, NOW, ["Europe/Berlin"], locale)
    assert full_time(t, offered[0]) == first
    assert [when.read(full_time(t, each), NOW, None, locale) for each in offered] == offered
