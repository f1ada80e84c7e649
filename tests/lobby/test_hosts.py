"""A lobby: an absent host, removals, how long its game will take, and where it may open."""

import pytest
from discord import ChannelType

from tests.simulated_chat import Chat


async def test_after_five_minutes_a_player_starts_a_ranked_game_without_its_host(server):
    ann, bob, cy = server.people(3)
    await server.lobby(ann)
    await server.wait(400)
    for each in (bob, cy):
        await each.press(server.table, "Join")
    await server.wait(290)
    assert "do nothing for 5 minutes" in (await bob.press(server.table, "Start")).text
    await server.restart()
    await server.wait(15)
    assert "Only the host" in (await server.member().press(server.table, "Start")).text
    await bob.press(server.table, "Start")
    assert [player.name for player in server.stored().table.players] == ["Bob", "Cy"]
    assert "Ranked" in server.table.text


async def test_an_absent_host_who_is_needed_gets_a_stand_in_and_no_ranked_loss(server):
    ann, bob = server.people(2)
    lobby = await server.lobby(ann, bob)
    await server.wait(301)
    await bob.press(lobby, "Start")
    assert "Unranked" in server.table.text
    await ann.tap("I'm back")
    assert "Your 7 cards" in ann.hand.text


async def test_any_click_of_the_host_keeps_the_lobby_theirs(server):
    ann, bob = server.people(2)
    lobby = await server.lobby(ann, bob)
    await server.wait(200)
    await ann.press(lobby, "Rules")
    await server.wait(200)
    assert "Only the host, Ann" in (await bob.command("eights stop")).text
    await server.wait(101)
    assert "**Bob** closed the lobby" in (await bob.command("eights stop")).text


async def test_in_a_chat_a_button_closes_the_lobby_of_an_absent_host(server):
    ann, bob = server.people(2)
    chat = Chat(server, ann)
    lobby = await server.lobby(ann, bob)
    assert "Only the host" in (await bob.press(lobby, "Host options")).text
    await server.wait(301)
    await bob.host_option(lobby, "Close the lobby")
    assert "Bob closed this lobby" in server.table.text
    chat.check_calls()


async def test_a_click_that_cannot_be_answered_in_the_open_leaves_its_notice_to_the_next(server):
    ann, bob, cy = server.people(3)
    chat = Chat(server, ann, in_server=True)
    chat.bar(bob)
    await server.lobby(ann, bob, cy, pace="slow")
    assert [seen.text.split()[1] for seen in chat.mentions(ann)] == ["Bob", "Cy"]
    chat.check_calls()


async def test_a_slow_lobby_tells_its_host_of_each_person_once(server):
    ann, bob, cy = server.people(3)
    lobby = await server.lobby(ann, bob, pace="slow")
    await bob.press(lobby, "Leave")
    await server.restart()
    await bob.press(lobby, "Join")
    await cy.press(lobby, "Join")
    told = [seen.text for seen in server.messages() if f"<@{ann.id}>" in seen.text]
    assert [each.split()[1] for each in told] == ["Bob", "Cy"]
    assert "12 hours" in (await bob.press(lobby, "Start")).text


async def test_a_host_who_has_had_a_hand_by_dm_is_told_there_even_after_a_failure(server):
    ann, bob = server.people(2)
    await server.deal(ann, bob)
    await bob.command("eights leave")
    lobby = await server.lobby(ann, pace="slow")
    path = f"/channels/{ann.user.dm_channel.id}/messages"
    server.env.inject_error("POST", path, status=408, times=None)
    await bob.press(lobby, "Join")
    server.env.backend.faults.clear()
    await server.restart()
    await server.wait(5)
    assert sum("Bob joined your table" in seen.text for seen in ann.dms) == 1


async def test_the_host_removes_someone_who_then_stays_out(server):
    ann, bob, cy, dee = server.people(4)
    lobby = await server.lobby(ann, bob, cy, dee)
    assert "Only the host" in (await bob.command("eights remove", player=cy.actor)).text
    assert "press **Leave**" in (await ann.command("eights remove", player=ann.actor)).text
    await ann.choose(await ann.press(lobby, "Host options"), "Cy")
    assert "**Ann** removed **Dee**" in (await ann.command("eights remove", player=dee.actor)).text
    assert "2 of 10" in lobby.text
    await server.restart()
    assert "You were removed" in (await cy.press(lobby, "Join")).text
    await ann.press(lobby, "Start")
    assert "You were removed" in (await dee.press(server.table, "Join")).text
    assert "Manage Messages" in (await ann.command("eights remove", player=bob.actor)).text
    await bob.command("eights leave")
    await ann.press(server.table, "Rematch")
    assert "You were removed" in (await cy.press(server.table, "Join")).text


@pytest.mark.parametrize(
    ("others", "options", "estimate"),
    [
        (3, {}, "About 16 minutes"),
        (0, {"length": "round", "computers": 2, "pace": "fast"}, "About 1 minute"),
        (
            3,
            {"rules": "countdown", "pace": "slow"},
            "About 500 turns: 2 months, if each takes 3 hours",
        ),
    ],
)
async def test_the_lobby_says_how_long_the_game_takes(server, others, options, estimate):
    assert estimate in (await server.lobby(*server.people(others + 1), **options)).text


async def test_games_start_only_in_the_channels_that_a_manager_names(server):
    boss, ann, bob = server.member(manage_guild=True), *server.people(2)
    here, games = server.channel, server.guild.create_text_channel("games")
    await server.deal(ann, bob)
    assert "any channel. `/league channels add:`" in (await boss.command("league channels")).text
    assert f"only in <#{games.id}>" in (await boss.command("league channels", add=games)).text
    assert "not on the list" in (await boss.command("league channels", remove=here)).text
    await server.restart()
    await bob.command("eights leave")
    for answer in (
        await ann.command("eights start"),
        await ann.press(server.table, "Rematch"),
        await ann.press(ann.hand, "Rematch"),
    ):
        assert f"games start in <#{games.id}>" in answer.text
    assert "Start" in (await ann.command("eights start", channel=games)).lit
    assert "Your 5 cards" in (await bob.command("eights solo")).text
    await boss.command("league channels", remove=games)
    assert "Start" in (await ann.command("eights start")).lit


async def test_a_thread_goes_by_its_channel_and_a_deleted_channel_leaves_the_list(server):
    boss, games = server.member(manage_guild=True), server.guild.create_text_channel("games")
    await boss.command("league channels", add=games)
    bot = server.env.bot
    made = await bot.get_channel(games.id).create_thread(
        name="ours", type=ChannelType.public_thread
    )
    await server.env.settle()
    [thread] = [each for each in games.threads if each.id == made.id]
    assert "Start" in (await boss.command("eights start", channel=thread)).lit
    await boss.command("eights stop", channel=thread)
    await bot.get_channel(games.id).delete()
    await server.env.settle()
    assert "Start" in (await boss.command("eights start")).lit


async def test_the_list_of_channels_has_a_limit(server, monkeypatch):
    monkeypatch.setattr("bot.services.lobby.opening.GAME_CHANNELS", 1)
    boss = server.member(manage_guild=True)
    await boss.command("league channels", add=server.channel)
    other = server.guild.create_text_channel("more")
    refusal = await boss.command("league channels", add=other)
    assert "which is the limit. `/league channels remove:`" in refusal.text
