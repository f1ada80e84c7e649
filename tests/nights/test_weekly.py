from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from bot.services.nights.weekly import every_week, week_after

NEW_YORK, DAY = "America/New_York", 24 * 3600


def test_a_weekly_night_keeps_its_local_hour_for_a_year():
    for hour in ("20:00", "02:30"):  # the second does not exist on one Sunday
        at = (
            datetime.fromisoformat(f"2027-01-03 {hour}")
            .replace(tzinfo=ZoneInfo(NEW_YORK))
            .timestamp()
        )
        weekly, shown = every_week(at, NEW_YORK), []
        for _ in range(52):
            at = week_after(at, weekly, not_before=at)
            shown.append(f"{datetime.fromtimestamp(at, ZoneInfo(NEW_YORK)):%a %H:%M}")
        assert shown.count(f"Sun {hour}") == (52 if hour == "20:00" else 51)
        assert datetime.fromtimestamp(at, UTC).year == 2028


async def weekly(hall, **options):
    await hall.plan(**{"when": "Friday 8pm", "timezone": "UTC", "repeat": "weekly"} | options)


async def evening(hall, come):
    """Sleeps to the check-in, at which these confirm."""
    await hall.server.restart(hall.coming.starts_at - 700 - hall.server.env.now().timestamp())
    await hall.server.wait(200)
    for guest in come:
        await guest.press(hall.board, "I'm here")
    await hall.server.wait(820)


async def test_every_week_lasts_until_three_misses_in_a_row_and_a_skip_is_no_miss(hall):
    await weekly(hall)
    ann, bob, lapsing, skipping, patchy = hall.invite(5)
    for guest in hall.guests:
        await guest.press(hall.board, "Every week")
    await hall.settle()
    for week in range(4):
        assert (lapsing.name in hall.board.text) == (week < 3)
        await skipping.press(await skipping.press(hall.board, "Withdraw"), "Skip this week only")
        await evening(hall, [ann, bob, patchy] if week == 1 else [ann, bob])
        assert "ordinary table" in hall.notice.text  # and so the series goes on
    assert list(hall.coming.regulars) == [ann.id, bob.id, skipping.id, patchy.id]


async def test_withdrawing_ends_every_week_but_going_home_early_does_not(hall):
    await weekly(hall, rounds=1)
    gone, tired, *_ = hall.invite(6)
    for guest in hall.guests:
        await guest.press(hall.board, "Every week")
    assert "or any other" in (await gone.press(hall.board, "Withdraw")).text
    await hall.organiser.command("night start")
    await hall.settle()
    await hall.settle()
    await tired.press(hall.board, "Withdraw")
    await hall.play(until=lambda: hall.night.settled)
    assert list(hall.coming.regulars) == [each.id for each in hall.guests[1:]]


async def test_a_regular_who_is_only_ever_dealt_in_by_an_early_start_lapses_too(hall):
    await weekly(hall, rounds=1)
    _, *others = hall.invite(4)
    for guest in hall.guests:
        await guest.press(hall.board, "Every week")
    await hall.organiser.command("night start")
    await hall.play(until=lambda: hall.night.settled, players=others)
    assert [each.missed for each in hall.coming.regulars.values()] == [1, 0, 0, 0]


async def test_forgetting_takes_a_regular_out_of_every_week_past_and_to_come(hall):
    await weekly(hall)
    [guest] = hall.invite(1)
    await guest.press(hall.board, "Every week")
    await hall.organiser.command("night cancel", keep_weekly=True)
    await hall.server.wait(8)
    await guest.press(await guest.press(hall.board, "Withdraw"), "Skip this week only")
    asked = await guest.command("eights forget-me")
    await guest.press(asked, asked.labels[0])
    stored = str(hall.server.sql("SELECT snapshot FROM nights"))
    assert str(guest.id) not in stored and guest.name not in stored


async def test_eight_weeks_need_nothing_of_the_organiser_but_one_move(hall):
    """New York's clocks change on 8 March, and the bot restarts at another moment each week."""
    server, zone = hall.server, ZoneInfo(NEW_YORK)
    role = server.guild.create_role("cards", mentionable=True)
    await server.restart(downtime=38 * DAY)
    await weekly(hall, when="13 February 8pm", timezone="New York", rounds=1, ping=role)
    *regulars, lapsing = hall.invite(5)
    for guest in hall.guests:
        await guest.press(hall.board, "Every week")
    days = ["02-13", "02-20", "02-27", "03-06", "03-13", "03-20", "03-27", "04-03"]
    for week, day in enumerate(days):
        mark, hour = hall.mark(), 21 if week == 5 else 20
        expected = [each.id for each in (hall.guests if week < 3 else regulars)]
        if week == 5:
            asked = await hall.organiser.command("night move", when="9pm")
            await hall.organiser.press(asked, "This week")
        at = datetime.fromisoformat(f"2026-{day} {hour}:00").replace(tzinfo=zone).timestamp()
        await hall.settle()
        assert f"<t:{int(at)}:F>" in hall.board.text
        [event] = hall.events
        assert datetime.fromisoformat(event.scheduled_start_time).timestamp() == at
        for number, before in enumerate([3 * DAY, DAY - 5, 595, 30]):
            await hall.wait_until(at - before)
            if number == week % 4:
                await server.restart(downtime=20)
            if before == 595:
                for guest in regulars:
                    await guest.press(hall.notice, "I'm here")
        await hall.play(until=lambda at=at: hall.coming.starts_at > at, players=regulars)
        await server.wait(8)
        assert "wins the night" in hall.notice.text
        assert hall.pings(mark) == expected * (3 if week == 5 else 2) + [role.id]
    assert lapsing.name not in hall.board.text
    assert server.sql("SELECT count(*) FROM night_places WHERE place = 1") == [(8,)]


async def test_regulars_are_asked_to_confirm_a_night_that_is_posted_in_its_last_minutes(hall):
    await weekly(hall)
    [guest] = hall.invite(1)
    await guest.press(hall.board, "Every week")
    mark = hall.mark()
    back_at = hall.night.starts_at + 7 * DAY - 300
    await hall.server.restart(back_at - hall.server.env.now().timestamp())
    await hall.server.wait(8)
    assert hall.pings(mark) == [guest.id] and "I'm here" in hall.notice.labels


async def test_whoever_is_told_to_confirm_has_the_button_and_the_true_start(hall):
    await weekly(hall)
    [guest] = hall.invite(1)
    answer = await guest.press(hall.board, "Sign up")
    await hall.server.restart(hall.night.starts_at - hall.server.env.now().timestamp())
    await hall.server.wait(8)
    await guest.press(answer, "Every week")
    assert f"<t:{int(hall.night.deadline)}:R>" in answer.text and "I'm here" in answer.labels
