"""What an organiser is asked when a time or a zone is in doubt. It is Thursday, 1 January."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from data.stored import rules_code
from engine.presets import PRESETS


def local(night, zone):
    return f"{datetime.fromtimestamp(night.starts_at, ZoneInfo(zone)):%a %d %b %H:%M}"


def options(seen, menu=0):
    return [each["label"] for each in seen.parts(3)[menu]["options"]]


async def pick(member, seen, menu, label):
    chosen = seen.parts(3)[menu]
    [value] = [o["value"] for o in chosen["options"] if " ".join(o["label"].split()) == label]
    await member.server.wait(0.11)
    await member.actor.select(seen.message, [value], custom_id=chosen["custom_id"])


async def type_city(member, seen, city):
    await member.press(seen, "Type a city" if "Type a city" in seen.labels else "Time zone")
    await member.actor.submit_modal(member.last, {"value": city})


@pytest.mark.both_databases
async def test_with_no_time_menus_ask_for_it_and_the_other_options_outlast_a_restart(hall):
    olga, code = hall.organiser, rules_code.write(PRESETS["kids"])
    asked = await olga.command("night plan", rules=code, rounds=2, seats=8, repeat="weekly")
    assert "Which time zone?" in asked.text
    await type_city(olga, asked, "Seattle")
    assert "Plan it" not in asked.lit
    await pick(olga, asked, 0, "Later days…")
    await hall.server.restart()
    await pick(olga, asked, 0, "Friday, 30 January 2026")
    await pick(olga, asked, 1, "8:00 pm")
    await pick(olga, asked, 2, ":30")
    again = olga.start_press(asked, "Plan it")
    await olga.press(asked, "Plan it")
    assert "Planned for" in asked.text
    night = hall.night
    assert local(night, "America/Los_Angeles") == "Fri 30 Jan 20:30"
    assert (night.rounds, night.plan.seats, night.weekly.zone) == (2, 8, "America/Los_Angeles")
    assert night.rule_set.rules.cards == PRESETS["kids"].cards
    assert "done already" in (await again()).text


@pytest.mark.parametrize("typed", ["8pm christmas", "Friday 15 Jan 8pm", "yesterday 8pm", "soon"])
async def test_a_time_in_doubt_plans_nothing_and_opens_the_menus(hall, typed):
    asked = await hall.plan(when=typed, timezone="London")
    assert "When is the night?" in asked.text and len(asked.parts(3)) == 2
    assert not hall.server.sql("SELECT * FROM nights")


async def test_a_time_that_reads_two_ways_is_one_tap(hall):
    asked = await hall.plan(when="Friday 8:00", timezone="London")
    [evening] = [label for label in asked.labels if "8:00 pm" in label]
    await hall.organiser.press(asked, evening)
    assert local(hall.night, "Europe/London") == "Fri 02 Jan 20:00"


async def test_the_zone_is_asked_once_and_then_the_typed_time_is_read(hall):
    olga = hall.organiser
    asked = await hall.plan(when="Friday 8pm", timezone="Atlantis")
    assert "Atlantis" in asked.text
    await type_city(olga, asked, "CST")
    assert "more than one" in asked.text and len(options(asked)) > 1
    await olga.choose(asked, options(asked)[0])
    assert local(hall.night, "America/Chicago") == "Fri 02 Jan 20:00"
    other = hall.server.guild.create_text_channel("other")
    assert "Planned" in (await olga.command("night plan", other, when="9pm")).text


async def test_a_weekly_night_needs_a_zone_even_for_a_wait(hall):
    asked = await hall.plan(when="in 1 hour", repeat="weekly")
    await type_city(hall.organiser, asked, "Praha")
    assert hall.night.weekly.zone == "Europe/Prague"


async def test_a_chosen_time_that_has_passed_meanwhile_is_asked_again(hall):
    olga = hall.organiser
    asked = await olga.command("night plan", timezone="UTC")
    await olga.choose(asked, options(asked)[0])
    await pick(olga, asked, 1, "1:00 am")
    await hall.server.wait(2 * 3600)
    await olga.press(asked, "Plan it")
    assert "past" in asked.text and "Plan it" not in asked.lit
    await hall.server.wait(26 * 3600)
    assert not hall.server.sql("SELECT * FROM night_drafts")


async def test_unknown_rules_are_refused_before_any_question(hall):
    assert not (await hall.organiser.command("night plan", rules="no such")).parts(3)


async def test_a_move_that_names_only_an_hour_keeps_the_day(hall):
    await hall.plan(when="9 January 8pm", timezone="London")
    [suggested] = await hall.organiser.suggestions("night move", "when", "9pm")
    assert suggested.startswith("2026-01-09 21:00")
    await hall.organiser.command("night move", when="9pm")
    assert local(hall.night, "Europe/London") == "Fri 09 Jan 21:00"
    asked = await hall.organiser.command("night move")
    await pick(hall.organiser, asked, 2, ":15")
    await hall.organiser.press(asked, "Move it")
    assert local(hall.night, "Europe/London") == "Fri 09 Jan 21:15"
