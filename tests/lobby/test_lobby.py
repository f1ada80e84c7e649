import discord
import pytest
from simcord.builders import ChannelHandle

from bot.services.lobby.refusals import TABLES_PER_PERSON
from data.core import games
from data.stored.codec import GAME
from engine.presets import PRESETS


async def test_the_lobby_gives_the_rules_in_brief_and_hides_the_hosts_controls(server):
    seen = await server.lobby(*server.people(2))
    assert seen.labels == [
        *("Make it one round", "Host options"),
        *("Join", "Leave", "Start"),
        *("Invite", "Rules", "🔔 Notify me"),
    ]
    for words in ("match to 100", "Wild: eights", "Ranked", "Ann · host", "Bob"):
        assert words in seen.text


async def test_a_second_start_links_to_the_running_game(server):
    ann, bob = server.people(2)
    first = await server.lobby(ann)
    refusal = await bob.command("eights start")
    assert refusal.message.ephemeral
    assert refusal.parts(2)[0]["url"].endswith(f"/{server.channel.id}/{first.id}")


async def test_the_database_itself_allows_one_game_per_channel(server):
    await server.lobby(server.member())
    game = server.stored()
    twin = games.parse(GAME.dump(game).replace(game.table.id, "twin22"))
    assert not await games.add(server.env.bot.context.db, twin)


async def test_threads_and_voice_chats_each_have_a_game_of_their_own(server):
    ann, bob = server.people(2)
    thread = server.env.backend.create_thread(server.channel.id, "side table", ann.id)
    for channel in (
        ChannelHandle(server.env, server.guild, thread),
        server.guild.create_voice_channel("lounge"),
    ):
        server.channel = channel
        await server.deal(ann, bob)
    assert [len(hand.cards) for hand in ann.dms] == [7, 7]
    assert "[#side table]" in ann.dms[0].text
    assert "[#lounge]" in ann.dms[1].text


async def test_missing_permissions_are_named_before_a_lobby_opens(server):
    ann = server.member()
    muted = {server.env.bot.user: discord.PermissionOverwrite(send_messages=False)}
    server.channel = server.guild.create_text_channel("quiet", overwrites=muted)
    assert "Send Messages" in (await ann.command("eights start")).text
    assert server.sql("SELECT * FROM games") == []


async def test_lobby_clicks_that_change_nothing_say_why(server):
    ann, bob, cy = server.people(3)
    seen = await server.lobby(ann)
    assert "It takes two" in (await ann.press(seen, "Start")).text
    assert "already at this table" in (await ann.press(seen, "Join")).text
    assert "not at this table" in (await cy.press(seen, "Leave")).text
    await bob.press(seen, "Join")
    for label in ("Start", "Host options"):
        assert "Only the host, Ann" in (await bob.press(seen, label)).text
    join, leave = cy.start_press(seen, "Join"), bob.start_press(seen, "Leave")
    await ann.press(seen, "Start")
    assert "Waiting to play: Cy" in (await join()).text
    assert "already dealt" in (await leave()).text
    assert not server.over


async def test_the_table_seats_ten(server):
    *ten, late = server.people(11)
    seen = await server.lobby(*ten[:9])
    join = late.start_press(seen, "Join")
    await ten[9].press(seen, "Join")
    assert "The table is full" in (await join()).text


async def test_the_hosts_role_passes_on_and_an_empty_lobby_closes(server):
    ann, bob = server.people(2)
    seen = await server.lobby(ann, bob, computers=1)
    await ann.press(seen, "Leave")
    assert "Bob · host" in seen.text
    await bob.command("eights leave")
    assert "Everyone left" in seen.text
    assert "Start" in (await server.lobby(ann)).lit


async def test_an_idle_lobby_expires_and_leaves_nothing_behind(server):
    ann, bob = server.people(2)
    seen = await server.lobby(ann)
    await server.wait(590)
    await bob.press(seen, "Join")
    await server.wait(590)
    assert "Start" in seen.lit
    await server.wait(11)
    assert "closed before a game began" in seen.text
    await server.wait(3600)
    assert server.sql("SELECT * FROM games") == []


async def test_a_rematch_opens_one_lobby_with_the_same_rules(server):
    ann, bob = server.people(2)
    await server.deal(ann, bob, rules="switch", pace="fast", computers=1, difficulty="hard")
    await server.member(manage_messages=True).command("eights stop")
    before = server.stored().table

    await bob.press(server.table, "Rematch")
    assert "joined the rematch" in (await ann.press(server.messages()[0], "Rematch")).text

    after = server.stored().table
    assert after.id != before.id
    assert (after.rules, after.pace) == (before.rules, before.pace)
    assert [(p.name, p.computer) for p in after.players] == [
        ("Bob", None),
        ("Otto", "hard"),
        ("Ann", None),
    ]


async def test_the_table_can_be_posted_again(server):
    ann, bob = server.people(2)
    await server.deal(ann, bob)
    again = await server.member().command("eights table")
    assert [seen.id for seen in server.messages()] == [again.id]
    before = again.text
    await server.play([ann, bob], until=lambda: server.stored().state.turn.number > 1)
    assert again.text != before
    assert "only a moment ago" in (await ann.command("eights table")).text
    assert len(server.messages()) == 1


async def test_open_tables_are_limited_per_person_and_per_server(server, monkeypatch):
    monkeypatch.setattr("bot.services.lobby.opening.TABLES_PER_SERVER", TABLES_PER_PERSON + 1)
    ann, bob = server.people(2)
    for number in range(TABLES_PER_PERSON):
        await ann.command("eights start", server.guild.create_text_channel(f"table-{number}"))
    refusal = (await ann.command("eights start")).text
    assert "10 tables, which is the limit" in refusal
    assert len({line for line in refusal.splitlines() if line.startswith("- <#")}) == 10
    assert "which is the limit" in (await ann.press(await server.lobby(bob), "Join")).text
    spare = server.guild.create_text_channel("spare")
    assert "open tables, which is the limit" in (await bob.command("eights start", spare)).text


async def test_clicks_are_limited_per_second(server):
    ann = server.member()
    seen = await server.lobby(ann)
    await server.wait(1)  # the command counted too
    answers = [(await ann.start_press(seen, "Rules")()).text for _ in range(11)]
    assert ["clicks a second" in answer for answer in answers] == [False] * 10 + [True]
    await server.wait(1)
    assert "Winning" in (await ann.press(seen, "Rules")).text


async def test_a_game_id_that_is_taken_is_drawn_again(server, monkeypatch):
    letters = iter("a" * 12 + "b" * 6)
    monkeypatch.setattr("secrets.choice", lambda _: next(letters))
    ann = server.member()
    await ann.command("eights start", server.guild.create_text_channel("first"))
    await server.lobby(ann)
    assert server.game_id == "bbbbbb"


@pytest.mark.parametrize("command", ["hand", "table", "leave", "stop", "start"])
async def test_table_commands_say_where_they_work(server, command):
    ann = server.member()
    assert "server or a chat" in ann._answer(await ann.user.slash(f"eights {command}")).text
    if command != "start":
        assert "no game in this channel" in (await ann.command(f"eights {command}")).text


async def test_the_host_switches_between_a_match_and_one_round_in_one_tap(server):
    ann, bob = server.people(2)
    lobby = await server.lobby(ann, bob, rules="prsi")
    assert "Prší · one round" in lobby.text
    assert "Only the host" in (await bob.press(lobby, "Make it a match to 100")).text
    await ann.press(lobby, "Make it a match to 100")
    assert "Prší · match to 100" in lobby.text
    await ann.press(lobby, "Make it one round")
    assert server.stored().table.rules == PRESETS["prsi"]


async def test_the_table_says_where_hands_went_until_everyone_has_moved(server):
    players = server.people(2)
    await server.deal(*players)
    assert "Your hand is in your DMs, or under **My hand**." in server.table.text
    await server.play(players, until=lambda: all(p.turns for p in server.stored().table.players))
    assert "DMs" not in server.table.text
