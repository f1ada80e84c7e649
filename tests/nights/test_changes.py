"""Moving, changing and cancelling a night."""

import pytest

from data.model.night import Attendance, Stage
from engine.rules import Length

HOUR, WEEK = 3600, 7 * 24 * 3600
WEEKLY = {"when": "Friday 8pm", "timezone": "UTC", "repeat": "weekly"}


def ids(members):
    return [each.id for each in members]


async def skip_week(hall):
    await hall.organiser.command("night cancel", keep_weekly=True)
    await hall.settle()
    await hall.settle()


async def test_a_moved_night_keeps_its_sign_ups_and_tells_them_of_each_move(hall):
    await hall.plan(guests=4, when="in 2 hours")
    for hours in (3, 4):
        mark = hall.mark()
        await hall.organiser.command("night move", when=f"in {hours} hours")
        await hall.settle()
        when = f"<t:{int(hall.night.starts_at)}:F>"
        assert when in hall.notice.text and when in hall.board.text
        assert hall.pings(mark) == ids(hall.guests)
    assert "Signed up (4)" in hall.board.text
    await hall.server.wait(3 * HOUR)
    assert hall.night.stage is Stage.SIGN_UP
    await hall.wait_until(hall.night.starts_at - 590)
    assert "I'm here" in hall.notice.labels


async def test_those_who_had_confirmed_are_asked_again_after_a_move(hall):
    await hall.plan(when="in 5 minutes")
    for guest in hall.invite(4):
        await guest.press(hall.board, "I'm here")
    await hall.organiser.command("night move", when="in 8 minutes")
    assert len(hall.night.who(Attendance.PRESENT)) == 4
    await hall.organiser.command("night move", when="in 1 hour")
    await hall.server.wait(600)
    assert "Signed up (4)" in hall.board.text
    mark = hall.mark()
    await hall.wait_until(hall.night.starts_at - 500)
    assert hall.pings(mark) == ids(hall.guests)


async def test_a_change_for_this_week_leaves_the_others_and_one_for_good_does_not(hall):
    olga = hall.organiser
    await hall.plan(guests=1, **WEEKLY)
    usual = hall.night.starts_at
    await olga.press(await olga.command("night move", when="Saturday 7pm"), "This week")
    mark = hall.mark()
    await olga.press(await olga.command("night change", rules="kids", rounds=1), "This week")
    answer = await olga.press(await olga.command("night change", seats=6), "For good")
    await hall.settle()
    assert f"plan is back: <t:{int(usual + WEEK)}:F>" in answer.text and not hall.pings(mark)
    for words in ("this week only", "1 round", "kids", "6 seats", "Signed up (1)"):
        assert words in hall.board.text
    await skip_week(hall)
    coming = hall.coming
    assert (coming.starts_at, coming.rounds, coming.plan.seats) == (usual + WEEK, 3, 6)
    assert coming.rule_set.name == "classic"
    await olga.press(await olga.command("night move", when="9pm"), "For good")
    await skip_week(hall)
    assert hall.coming.starts_at == usual + 2 * WEEK + HOUR


async def test_rules_and_length_change_apart_and_a_night_can_start_or_stop_repeating(hall):
    olga = hall.organiser
    await hall.plan(rules="kids", timezone="UTC")
    await olga.command("night change", length="match")
    assert (hall.night.rule_set.name, hall.night.rule_set.rules.length) == ("kids", Length.MATCH)
    await olga.command("night change", rules="advanced")
    assert hall.night.rule_set.rules.length is Length.MATCH
    await olga.command("night change", rules="countdown")
    assert "Countdown" in (await olga.command("night change", length="round")).text
    assert hall.night.rule_set.rules.length is Length.COUNTDOWN
    assert "Weekly" in (await olga.command("night change", repeat="weekly")).text
    assert "Weekly" not in (await olga.command("night change", repeat="once", rounds=2)).text
    assert (hall.night.weekly, hall.night.rounds) == (None, 2)


async def test_a_night_under_way_cannot_be_changed_nor_its_leader_taken_off(hall):
    await hall.begin(4)
    for command, given in (
        ("night move", {"when": "in 1 hour"}),
        ("night change", {"rounds": 1}),
        ("night remove", {"player": hall.guests[0].actor}),
    ):
        assert "already begun" in (await hall.organiser.command(command, **given)).text


async def test_cancelling_one_week_asks_and_leaves_one_notice_above_the_next_sign_up(hall):
    olga = hall.organiser
    await hall.plan(guests=2, **WEEKLY)
    asked = await olga.command("night cancel")
    assert not hall.night.ending
    mark = hall.mark()
    await olga.press(asked, "This week")
    await hall.server.wait(8)
    notice, board = hall.server.messages()
    assert f"cancelled one night only: <t:{int(hall.night.starts_at)}:F>" in notice.text
    assert f"<t:{int(hall.night.starts_at + WEEK)}:F>" in board.text and "Sign up" in board.labels
    assert "cancel" not in board.text + asked.text
    assert hall.pings(mark) == ids(hall.guests)
    assert "You are signed up" in (await hall.guests[0].press(notice, "Sign up for the next")).text


async def test_cancelling_all_weeks_also_tells_a_regular_who_was_skipping_this_one(hall):
    olga = hall.organiser
    await hall.plan(**WEEKLY)
    [guest] = hall.invite(1)
    await guest.press(await guest.press(hall.board, "Every week"), "Skip this week only")
    await olga.press(hall.board, "Sign up")
    mark = hall.mark()
    await olga.press(await olga.command("night cancel"), "All of them")
    await hall.server.wait(8)
    [notice] = hall.server.messages()
    assert "cancelled every night from" in notice.text and not notice.labels
    assert hall.pings(mark) == [guest.id]
    assert hall.server.sql("SELECT status FROM nights") == [("settled",)]
    assert "no night" in (await olga.command("night cancel")).text


@pytest.mark.parametrize("to", ["9 January 7pm", "9 January 8pm", "10 January 8pm"])
async def test_a_week_that_is_moved_as_far_as_the_next_takes_its_place_and_says_so(hall, to):
    olga = hall.organiser
    await hall.plan(**WEEKLY)
    usual_again = hall.night.starts_at + 2 * WEEK
    answer = await olga.press(await olga.command("night move", when=to), "This week")
    await skip_week(hall)
    assert hall.coming.starts_at == usual_again
    assert f"<t:{int(usual_again)}:F>" in answer.text


async def test_a_night_that_is_moved_into_its_check_in_asks_people_to_confirm(hall):
    await hall.plan(guests=2)
    mark = hall.mark()
    await hall.organiser.command("night move", when="in 5 minutes")
    await hall.settle()
    assert "has moved" in hall.notice.text and "Press **I'm here**" in hall.notice.text
    assert hall.pings(mark) == ids(hall.guests)


async def test_the_question_about_other_weeks_shows_only_what_would_change(hall):
    olga = hall.organiser
    await hall.plan(**WEEKLY)
    asked = await olga.command("night move", when="Saturday 7pm")
    assert "<t:" in asked.text and "rounds" not in asked.text
    await olga.press(asked, "This week")
    asked = await olga.command("night change", seats=6)
    assert "6 seats" in asked.text and "<t:" not in asked.text


async def test_a_regular_who_skips_this_week_hears_only_of_a_move_for_good(hall):
    await hall.plan(**WEEKLY)
    olga, [skipping], usual = hall.organiser, hall.invite(1), hall.night.starts_at
    await skipping.press(await skipping.press(hall.board, "Every week"), "Skip this week only")
    mark = hall.mark()
    await olga.press(await olga.command("night move", when="7pm"), "This week")
    await olga.press(await olga.command("night change", seats=6), "For good")
    await hall.settle()
    assert not hall.pings(mark)
    await olga.press(await olga.command("night move", when="9pm"), "For good")
    await hall.settle()
    assert hall.pings(mark) == [skipping.id]
    assert f"next one is **<t:{int(usual + WEEK + HOUR)}:F>" in hall.notice.text


async def test_regulars_are_told_when_a_night_stops_repeating(hall):
    await hall.plan(guests=1, **WEEKLY)
    coming, skipping = hall.invite(2)
    await coming.press(hall.board, "Every week")
    await skipping.press(await skipping.press(hall.board, "Every week"), "Skip this week only")
    mark = hall.mark()
    await hall.organiser.command("night change", repeat="once")
    await hall.settle()
    assert hall.pings(mark) == [coming.id, skipping.id] and "no longer repeats" in hall.notice.text


async def test_cancelling_all_weeks_after_this_one_has_ended_asks_about_the_next(hall):
    olga = hall.organiser
    await hall.plan(**WEEKLY)
    asked = await olga.command("night cancel")
    await skip_week(hall)
    await olga.press(asked, "All of them")
    assert f"<t:{int(hall.coming.starts_at)}:F>" in asked.text
    await olga.press(asked, "All of them")
    assert not hall.server.sql("SELECT id FROM nights WHERE status = 'open'")


async def test_a_change_to_unranked_rules_says_so_once(hall):
    await hall.server.member(manage_guild=True).command("league rules", rules="classic")
    await hall.plan()
    answer = await hall.organiser.command("night change", rules="kids")
    assert answer.text.lower().count("unranked") == 1
