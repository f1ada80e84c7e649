"""How a server hears of a night: the role, the day before, and the scheduled event."""

from datetime import datetime

import discord

from data.model.night import Stage

DAY = 24 * 3600


def start_of(event):
    return datetime.fromisoformat(event.scheduled_start_time).timestamp()


def allow_bot(server, **permissions):
    """Through its own role and everyone's."""
    backend = server.env.backend
    guild = backend.get_guild(server.guild.id)
    for role_id in {guild.id, *guild.members[backend.bot_user.id].role_ids}:
        granted = discord.Permissions(guild.roles[role_id].permissions)
        if role_id != guild.id or not all(permissions.values()):
            granted.update(**permissions)
        backend.edit_role(guild.id, role_id, {"permissions": granted.value})


def asked_for(answer):
    [url] = [each["url"] for each in answer.parts(2) if "url" in each]
    return discord.Permissions(int(url.partition("permissions=")[2].partition("&")[0]))


async def test_the_role_is_pinged_once_for_each_sign_up_that_opens(hall):
    olga, role = hall.organiser, hall.server.guild.create_role("cards", mentionable=True)
    await hall.plan(ping=role, timezone="UTC", repeat="weekly")
    await olga.press(await olga.command("night move", when="in 2 hours"), "This week")
    await olga.command("night change", ping=role)
    await hall.server.restart()
    assert hall.pings() == [role.id]
    await olga.command("night cancel", keep_weekly=True)
    await hall.server.wait(8)
    assert hall.pings() == [role.id] * 2 and role.mention in hall.notice.text
    await olga.press(await olga.command("night change"), "Stop pinging")
    await olga.command("night cancel", keep_weekly=True)
    await hall.server.wait(8)
    assert hall.pings() == [role.id] * 2


async def test_an_organiser_can_have_pinged_only_what_they_may_ping(hall):
    server = hall.server
    allow_bot(server, mention_everyone=False)
    allow_bot(server, mention_everyone=True)
    closed, opened = (server.guild.create_role("r", mentionable=each) for each in (False, True))
    assert "may not ping" in (await hall.plan(ping=closed)).text
    assert "not ping everyone" in (await hall.plan(ping=server.guild.default_role)).text
    await hall.plan(ping=opened, timezone="UTC", repeat="weekly")
    server.env.backend.edit_role(server.guild.id, opened.id, {"mentionable": False})
    await hall.organiser.command("night cancel", keep_weekly=True)
    await server.wait(8)
    assert hall.pings() == [opened.id]


async def test_a_role_that_the_bot_cannot_ping_yet_is_said_so_with_a_link(hall):
    server = hall.server
    allow_bot(server, mention_everyone=False)
    boss = server.member(manage_guild=True, mention_everyone=True)
    answer = await boss.command("night plan", when="in 1 hour", ping=server.guild.create_role("r"))
    assert "I cannot ping" in answer.text and asked_for(answer).mention_everyone
    assert not hall.announcements


async def test_the_day_before_reminds_once_all_who_want_reminders(hall):
    await hall.plan(guests=2, when="in 72 hours")
    keen, quiet = hall.guests
    await quiet.choose(await quiet.command("eights preferences"), "Remind me: never")
    await hall.wait_until(hall.night.starts_at - DAY - 60)
    assert not hall.announcements
    await hall.server.restart(downtime=120)
    await hall.server.restart(downtime=3600)
    await hall.wait_until(hall.night.starts_at - 700)
    assert len(hall.announcements) == 1 and hall.pings() == [keen.id]
    assert hall.notice.labels == ["Sign up", "Withdraw"]


async def test_a_night_planned_a_day_ahead_has_no_reminder(hall):
    await hall.plan(guests=1, when="in 25 hours")
    await hall.wait_until(hall.night.starts_at - 700)
    assert not hall.announcements and hall.night.stage is Stage.SIGN_UP


async def test_the_event_follows_a_move_an_early_start_and_a_cancellation(hall):
    olga = hall.organiser
    await hall.plan(guests=4)
    [event] = hall.events
    assert start_of(event) == int(hall.night.starts_at)
    assert event.entity_metadata["location"].endswith(str(hall.server.channel.id))
    mark = hall.mark()
    await hall.server.restart()
    await hall.settle()
    assert not any("scheduled-events" in call for call in hall.server.calls(mark))
    await olga.command("night move", when="in 2 hours")
    assert hall.events == [event] and start_of(event) == int(hall.night.starts_at)
    await olga.command("night start")
    await hall.settle()
    assert event.status == 2
    await olga.command("night cancel")
    await hall.server.wait(8)
    assert not hall.events and hall.night.settled


async def test_an_event_that_has_started_by_itself_is_made_anew_by_a_move(hall):
    await hall.plan(when="in 5 minutes")
    await hall.server.wait(360)
    hall.events[0].status = 2
    await hall.organiser.command("night move", when="in 1 hour")
    [event] = hall.events
    assert (event.status, start_of(event)) == (1, int(hall.night.starts_at))


async def test_create_events_is_asked_for_only_when_chosen_and_can_come_and_go(hall):
    server, olga = hall.server, hall.organiser
    allow_bot(server, create_events=False)
    answer = await hall.plan()
    assert "Create Events" not in answer.text and "Grant permissions" not in answer.labels
    await olga.press(answer, "Add to Events")
    assert asked_for(answer).create_events and not hall.events
    allow_bot(server, create_events=True)
    await hall.settle()
    assert len(hall.events) == 1
    allow_bot(server, create_events=False, manage_events=False)
    boss = server.member(manage_guild=True)
    mark = hall.mark()
    assert "Create Events" in (await boss.command("night move", when="in 2 hours")).text
    await boss.command("night cancel")
    await server.wait(8)
    assert hall.night.settled
    assert sum("scheduled-events" in call for call in server.calls(mark)) <= 2


async def test_a_refused_event_is_not_tried_again_at_every_sign_up(hall):
    hall.server.env.inject_error("POST", "*/scheduled-events", status=400, code=30038, times=None)
    await hall.plan(guests=5)
    assert hall.server.calls().count(f"POST /guilds/{hall.server.guild.id}/scheduled-events") == 1


async def test_a_private_channels_night_is_no_event_unless_asked_and_any_can_stop_being_one(hall):
    server = hall.server
    boss = server.member(administrator=True)
    seen_by = {
        server.guild.default_role: discord.PermissionOverwrite(view_channel=False),
        server.guild.roles[
            server.guild.me.top_role.name or "Crazy Eights"
        ]: discord.PermissionOverwrite(view_channel=True),
    }
    private = server.guild.create_text_channel("staff", overwrites=seen_by)
    assert "Planned" in (await boss.command("night plan", private, when="in 1 hour")).text
    assert not hall.events
    for wanted in (True, False):
        await boss.command("night change", private, event=wanted)
        assert len(hall.events) == wanted


async def test_a_role_that_another_organiser_names_again_is_not_pinged_again(hall):
    server = hall.server
    allow_bot(server, mention_everyone=False)
    role = server.guild.create_role("cards", mentionable=True)
    await hall.plan(ping=role)
    await server.member(manage_guild=True, mention_everyone=True).command("night change", ping=role)
    await hall.settle()
    assert hall.pings() == [role.id]
