"""Before the first deal."""

from datetime import datetime
from zoneinfo import ZoneInfo

import discord

from data.model.night import Stage
from engine.rules import Length


async def test_organising_takes_manage_events_or_manage_server(hall):
    member, manager = hall.server.member(), hall.server.member(manage_guild=True)
    assert "Manage Events" in (await member.command("night plan", when="in 1 hour")).text
    assert "Planned for" in (await manager.command("night plan", when="in 1 hour")).text
    for command in ("night start", "night cancel", "night move", "night change"):
        assert "Manage Events" in (await member.command(command)).text
    assert "Manage Events" in (await member.command("night remove", player=manager.actor)).text
    assert "Sign up" in (await member.command("night show")).labels


async def test_without_the_permission_to_make_threads_the_invite_link_is_given(hall):
    guild = hall.server.guild
    denied = {guild.default_role: discord.PermissionOverwrite(create_public_threads=False)}
    channel = guild.create_text_channel("strict", overwrites=denied)
    answer = await hall.organiser.command("night plan", channel, when="in 1 hour")
    assert "Create Public Threads" in answer.text
    asked = int(answer.parts(2)[0]["url"].partition("permissions=")[2])
    assert discord.Permissions(asked).create_public_threads
    voice = guild.create_voice_channel("talk")
    assert "text channel" in (await hall.organiser.command("night plan", voice, when="1h")).text
    assert not hall.server.sql("SELECT * FROM nights")


async def test_the_default_night_is_of_single_deals_and_under_an_hour(hall):
    await hall.plan()
    assert hall.night.rule_set.rules.length is Length.ROUND
    assert "3 rounds and a final, 51 minutes at most" in hall.board.text


async def test_a_seasons_rules_are_the_default_and_any_others_are_said_to_be_unranked(hall):
    server = hall.server
    await server.member(manage_guild=True).command("league rules", rules="advanced")
    assert "unranked" not in (await hall.plan()).text
    assert hall.night.rule_set.rules.length is Length.MATCH
    other = server.guild.create_text_channel("other")
    answer = await hall.organiser.command("night plan", other, when="1h", rules="kids")
    assert "unranked" in answer.text


async def test_signing_up_twice_withdrawing_and_the_limit(hall, monkeypatch):
    monkeypatch.setattr("bot.services.nights.guests.MOST_SEATS", 4)
    await hall.plan(guests=4)
    first, [fifth] = hall.guests[0], hall.invite(1)
    assert "is full" in (await fifth.press(hall.board, "Sign up")).text
    assert "not signed up" in (await fifth.press(hall.board, "Withdraw")).text
    answer = await first.press(hall.board, "Sign up")
    assert "not in this night" in (await first.press(answer, "Withdraw")).text
    assert "takes 4 players" in (await hall.organiser.command("night start")).text
    await fifth.press(hall.board, "Sign up")
    await hall.settle()
    assert "Signed up (4)" in hall.board.text
    assert first.name not in hall.board.text


async def test_a_night_short_of_one_waits_five_minutes_for_them(hall):
    await hall.plan(when="in 5 minutes")
    *early, late = hall.invite(4)
    for guest in early:
        await guest.press(hall.board, "I'm here")
    await hall.wait_until(hall.night.starts_at + 200)
    assert "once there are enough players" in hall.board.text
    await late.press(hall.board, "I'm here")
    assert hall.night.stage is Stage.PLAYING


async def test_a_weekly_night_comes_again_at_its_local_hour_until_nobody_comes(hall):
    server, zone = hall.server, ZoneInfo("America/New_York")
    await hall.plan(when="2026-03-06 20:00", timezone="New York", repeat="weekly")
    for day in (6, 13, 20):  # the clocks change on the 8th
        at = datetime(2026, 3, day, 20, tzinfo=zone).timestamp()
        assert f"<t:{int(at)}:F>" in hall.board.text
        assert "Sign up" in hall.board.labels
        await server.restart(at - 700 - server.env.now().timestamp())
        await server.wait(1010)
        assert "called off" in hall.announcements[-1]
    assert "no longer repeats" in hall.announcements[-1]
    assert not hall.boards


async def test_a_deleted_sign_up_comes_back(hall):
    await hall.plan(guests=2)
    await hall.server.member(manage_messages=True).actor.delete(hall.board.message)
    await hall.guests[0].command("night show")
    await hall.server.wait(8)
    assert "Signed up (2)" in hall.board.text


async def test_after_an_outage_there_are_still_ten_minutes_to_confirm(hall):
    await hall.plan(guests=4)
    await hall.server.restart(downtime=3700)
    await hall.settle()
    assert hall.night.deadline - hall.server.env.now().timestamp() > 590
    assert "I'm here" in hall.announcements[-1]


async def test_a_night_that_the_bot_slept_through_pings_nobody(hall):
    await hall.plan(guests=4)
    await hall.server.restart(downtime=5 * 3600)
    await hall.settle()
    assert hall.announcements == ["The night is called off: I was away for over an hour. Sorry!"]
