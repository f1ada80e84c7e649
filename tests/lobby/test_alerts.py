"""Being told when a table opens, and the offer of computers to a host who is alone."""

import discord
import pytest
from simcord import ChannelHandle

from tests.lobby.test_invitations import DAY, HOUR, mentions
from tests.people.test_forgetting import forget
from tests.simulated_chat import Chat

ASK, COMPUTERS = "🔔 Tell me when a table opens here", "Start with computers 🤖"

pytestmark = pytest.mark.usefixtures("quick_days")


async def ask(member, channel=None):
    return await member.press(await member.command("leaderboard", channel), ASK)


async def alerts(host, member, channel=None, stays=601):
    """Says whether a lobby that stays so long mentions the member."""
    before = len(mentions(host.server, member, channel))
    await host.command("eights start", channel)
    await host.server.wait(stays)
    await host.command("eights stop", channel)
    return len(mentions(host.server, member, channel)) > before


@pytest.mark.both_databases
async def test_asked_for_on_a_lobby_it_comes_with_the_next_one_even_after_a_restart(server):
    ann, bob = server.people(2)
    await bob.press(await server.lobby(ann), "🔔 Notify me")
    await server.wait(601)
    assert mentions(server, bob) == []
    lobby = await server.lobby(ann)
    await server.restart()
    await server.wait(21)
    await server.restart()
    await server.wait(21)
    [alert] = mentions(server, bob)
    assert alert.text == f"<@{bob.id}>\nAnn has a table open here."
    await bob.press(alert, "Join")
    assert "2 of 10" in lobby.text
    assert bob.dms == []


async def test_it_is_for_one_channel_and_at_most_once_in_three_hours_anywhere(server):
    ann, bob, cy = server.people(3)
    other = server.guild.create_text_channel("other")
    await ask(bob)
    assert not await alerts(ann, bob, other)
    await ask(bob, other)
    assert await alerts(ann, bob)
    await server.wait(2.5 * HOUR)
    assert not await alerts(cy, bob, other)
    await server.wait(HOUR)
    assert await alerts(cy, bob, other)


async def test_one_tap_stops_it(server):
    ann, bob, cy = server.people(3)
    await ask(bob)
    await alerts(ann, bob)
    await bob.press(mentions(server, bob)[0], "Stop telling me")
    await server.wait(4 * HOUR)
    assert not await alerts(cy, bob)


@pytest.mark.parametrize("comes", [False, True])
async def test_it_lapses_after_five_in_a_row_are_ignored(server, comes):
    bob, *hosts = server.people(7)
    await ask(bob)
    for host in hosts[:5]:
        await server.lobby(host)
        await server.wait(21)
        if comes and host is hosts[4]:
            await bob.press(server.table, "Join")
        await server.wait(4 * HOUR)
    assert len(mentions(server, bob)) == 5
    assert await alerts(hosts[5], bob) == comes


async def test_it_lapses_with_age(server):
    ann, bob = server.people(2)
    await ask(bob)
    await server.restart(downtime=30 * DAY)
    assert not await alerts(ann, bob)
    assert server.sql("SELECT * FROM table_alerts") == []


async def test_opening_and_closing_tables_day_after_day_does_not_keep_it_going(server):
    pest, bob = server.people(2)
    await ask(bob)
    assert not await alerts(pest, bob, stays=5)
    for _ in range(7):
        await alerts(pest, bob, stays=25)
        await server.wait(DAY)
    assert len(mentions(server, bob)) == 5


async def test_missing_one_evening_does_not_cost_the_next(server):
    ann, bob = server.people(2)
    await ask(bob)
    assert await alerts(ann, bob)
    await server.wait(23 * HOUR)
    assert await alerts(ann, bob)


@pytest.mark.both_databases
async def test_it_lasts_for_someone_who_joins_before_being_told(server):
    ann, bob = server.people(2)
    await ask(bob)
    for _ in range(2):
        await server.lobby(ann, bob)
        await ann.command("eights stop")
        await server.restart(downtime=20 * DAY)
    assert await alerts(ann, bob)


async def test_nobody_is_told_who_is_seated_barred_invited_or_playing_elsewhere(server):
    everyone = ann, seated, barred, invited, busy, free = server.people(6)
    for member in everyone:
        await ask(member)
    await busy.command("eights start", server.guild.create_text_channel("other"))
    lobby = await server.lobby(ann, seated, barred)
    await ann.command("eights remove", player=barred.actor)
    await ann.invite(lobby, invited)
    await server.wait(21)
    assert server.messages()[-1].text == f"<@{free.id}>\nAnn has a table open here."


async def test_no_full_table_dealt_game_or_solo_game_is_announced(server):
    ann, bob = server.people(2)
    await ask(bob)
    await ann.command("eights solo")
    await server.lobby(ann, computers=9)
    await server.wait(601)
    await server.deal(ann, computers=1)
    await server.wait(21)
    assert mentions(server, bob) == []


async def test_twenty_are_told_at_once_and_the_others_go_first_next_time(server):
    (ann, bob), crowd = server.people(2), [server.member(f"Guest {n}") for n in range(25)]
    board = await ann.command("leaderboard")
    for member in crowd:
        await member.press(board, ASK)
    await alerts(ann, bob)
    assert sum(len(mentions(server, each)) for each in crowd) == 20
    await server.wait(4 * HOUR)
    await alerts(bob, ann)
    assert all(mentions(server, each) for each in crowd)


async def test_it_is_offered_only_where_it_can_work(server):
    boss = server.member(manage_guild=True)
    lounge, family = map(server.guild.create_text_channel, ("lounge", "family"))
    Chat(server, boss, channel=family)
    old_board = await boss.command("leaderboard", lounge)
    await boss.command("league channels", add=server.channel)
    assert "cannot tell you" in (await boss.press(old_board, ASK)).text
    for channel in (lounge, family):
        assert ASK not in (await boss.command("leaderboard", channel)).labels
    assert "🔔 Notify me" not in (await boss.command("eights start", family)).labels


async def test_nobody_is_brought_into_a_private_thread_against_its_rules(server, monkeypatch):
    ann = server.member()
    made = await server.env.bot.get_channel(server.channel.id).create_thread(name="Secret")
    thread = ChannelHandle(server.env, server.guild, server.env.backend.get_channel(made.id))
    await made.add_user(discord.Object(ann.id))
    monkeypatch.setattr(server.env.bot.get_channel(made.id), "invitable", False)
    lobby = await ann.command("eights start", thread)
    assert "🔔 Notify me" not in lobby.labels
    assert ASK not in (await ann.command("leaderboard", thread)).labels
    assert "Only moderators" in (await ann.press(lobby, "Invite")).text


@pytest.mark.both_databases
async def test_being_forgotten_ends_it(server):
    ann, bob = server.people(2)
    await ask(bob)
    await alerts(ann, bob)
    await forget(ann)
    assert str(ann.id) not in str(server.sql("SELECT * FROM table_alerts"))
    await forget(bob)
    assert server.sql("SELECT * FROM table_alerts") == []


@pytest.mark.parametrize("place", ["server", "restarted", "chat"])
async def test_a_lone_host_is_offered_computers_after_a_minute_with_no_new_message(server, place):
    ann, bob = server.people(2)
    if place == "chat":
        Chat(server, ann)
    lobby = await server.lobby(ann)
    await server.wait(55)
    assert COMPUTERS not in lobby.labels
    if place == "restarted":
        await server.restart()
    await server.wait(10)
    assert [seen.id for seen in server.messages()] == [lobby.id]
    assert "Only the host" in (await bob.press(lobby, COMPUTERS)).text
    await ann.press(lobby, COMPUTERS)
    game = server.stored()
    assert game.state
    assert [player.computer for player in game.table.players] == [None, "medium", "medium"]


async def test_start_offers_them_at_once_even_where_the_lobby_cannot_be_edited(server):
    ann = server.member()
    Chat(server, ann)
    lobby = await server.lobby(ann)
    await server.restart()
    await ann.press(await ann.press(lobby, "Start"), COMPUTERS)
    assert server.stored().state


async def test_someone_who_joins_just_before_the_tap_gets_no_computers(server):
    ann, bob = server.people(2)
    lobby = await server.lobby(ann)
    await server.wait(61)
    tap = ann.start_press(lobby, COMPUTERS)
    await bob.press(lobby, "Join")
    await tap()
    assert "2 of 10" in lobby.text
    assert COMPUTERS not in lobby.labels
