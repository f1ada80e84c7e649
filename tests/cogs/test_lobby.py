import discord
import pytest
from simcord.builders import ChannelHandle

from bot.services import limits, lobby
from data import games


async def test_the_lobby_gives_the_rules_in_brief_and_warns_of_the_dm(club):
    seen = await club.lobby(*club.people(2))
    assert {"Join", "Leave", "Start", "Rules"} <= set(seen.lit)
    for words in ("match to 100", "Eights are wild", "DM", "Ranked", "Ann · host", "Bob"):
        assert words in seen.text


async def test_a_second_start_links_to_the_running_game(club):
    ann, bob = club.people(2)
    first = await club.lobby(ann)
    refusal = await bob.say("eights start")
    assert refusal.message.ephemeral
    assert refusal.parts(2)[0]["url"].endswith(f"/{club.channel.id}/{first.id}")


async def test_the_database_itself_allows_one_game_per_channel(club):
    await club.lobby(club.member())
    game = club.stored()
    twin = games.parse(games.dump(game).replace(game.table.id, "twin22"))
    assert not await games.add(club.env.bot.room.db, twin)


async def test_threads_and_voice_chats_each_have_a_game_of_their_own(club):
    ann, bob = club.people(2)
    thread = club.env.backend.create_thread(club.channel.id, "side table", ann.id)
    for channel in (
        ChannelHandle(club.env, club.guild, thread),
        club.guild.create_voice_channel("lounge"),
    ):
        club.channel = channel
        await club.deal(ann, bob)
    assert [len(hand.cards) for hand in ann.dms] == [7, 7]
    assert "[#side table]" in ann.dms[0].text
    assert "[#lounge]" in ann.dms[1].text


async def test_missing_permissions_are_named_before_a_lobby_opens(club):
    ann = club.member()
    muted = {club.env.bot.user: discord.PermissionOverwrite(send_messages=False)}
    club.channel = club.guild.create_text_channel("quiet", overwrites=muted)
    assert "Send Messages" in (await ann.say("eights start")).text
    assert club.sql("SELECT * FROM games") == []


async def test_lobby_clicks_that_change_nothing_say_why(club):
    ann, bob, cy = club.people(3)
    seen = await club.lobby(ann)
    assert "It takes two" in (await ann.press(seen, "Start")).text
    assert "already at this table" in (await ann.press(seen, "Join")).text
    assert "not at this table" in (await cy.press(seen, "Leave")).text
    await bob.press(seen, "Join")
    for label in ("Start", "House rules", "+ Easy", "Make it casual"):
        assert "Only the host, Ann" in (await bob.press(seen, label)).text
    join, leave = seen.id_of("Join"), seen.id_of("Leave")
    await ann.press(seen, "Start")
    assert "already dealt" in (await cy.press_old(seen, join)).text
    assert "already dealt" in (await bob.press_old(seen, leave)).text
    assert not club.over


async def test_the_table_seats_ten(club):
    *ten, late = club.people(11)
    seen = await club.lobby(*ten[:9])
    join = seen.id_of("Join")
    await ten[9].press(seen, "Join")
    assert "The table is full" in (await late.press_old(seen, join)).text


async def test_the_hosts_role_passes_on_and_an_empty_lobby_closes(club):
    ann, bob = club.people(2)
    seen = await club.lobby(ann, bob, computers=1)
    await ann.press(seen, "Leave")
    assert "Bob · host" in seen.text
    await bob.say("eights leave")
    assert "Everyone left" in seen.text
    assert "Start" in (await club.lobby(ann)).lit


async def test_an_idle_lobby_expires_and_leaves_nothing_behind(club):
    ann, bob = club.people(2)
    seen = await club.lobby(ann)
    await club.wait(590)
    await bob.press(seen, "Join")
    await club.wait(590)
    assert "Start" in seen.lit
    await club.wait(11)
    assert "closed before a game began" in seen.text
    await club.wait(3600)
    assert club.sql("SELECT * FROM games") == []


async def test_a_rematch_opens_one_lobby_with_the_same_rules(club):
    ann, bob = club.people(2)
    await club.deal(ann, bob, rules="switch", pace="fast", computers=1, difficulty="hard")
    await club.member(manage_messages=True).say("eights stop")
    before = club.stored().table

    assert "Rematch" not in bob.hand.labels, "a DM is no proof of a seat in the server"
    assert "server's text channels" in (await bob.press_old(bob.hand, f"rematch:{before.id}")).text
    await bob.press(club.table, "Rematch")
    assert "joined the rematch" in (await ann.press(club.messages()[0], "Rematch")).text

    after = club.stored().table
    assert after.id != before.id
    assert (after.rules, after.pace) == (before.rules, before.pace)
    assert [(p.name, p.level) for p in after.players] == [
        ("Bob", None),
        ("Otto", "hard"),
        ("Ann", None),
    ]


async def test_the_table_can_be_posted_again(club):
    ann, bob = club.people(2)
    await club.deal(ann, bob)
    again = await club.member().say("eights table")
    assert [seen.id for seen in club.messages()] == [again.id]
    before = again.text
    await club.on_turn().tap("Draw")
    assert again.text != before
    assert "only a moment ago" in (await ann.say("eights table")).text
    assert len(club.messages()) == 1


async def test_open_tables_are_limited_per_person_and_per_server(club, monkeypatch):
    monkeypatch.setattr(limits, "TABLES_PER_SERVER", limits.TABLES_PER_PERSON + 1)
    ann, bob = club.people(2)
    for number in range(limits.TABLES_PER_PERSON):
        await ann.say("eights start", club.guild.create_text_channel(f"table-{number}"))
    assert "10 tables, which is the limit" in (await ann.say("eights start")).text
    assert "which is the limit" in (await ann.press(await club.lobby(bob), "Join")).text
    spare = club.guild.create_text_channel("spare")
    assert "open tables, which is the limit" in (await bob.say("eights start", spare)).text


async def test_clicks_are_limited_per_second(club):
    ann = club.member()
    seen = await club.lobby(ann)
    answers = [(await ann.press_old(seen, seen.id_of("Rules"))).text for _ in range(11)]
    assert ["clicks a second" in answer for answer in answers] == [False] * 10 + [True]
    await club.wait(1)
    assert "Winning" in (await ann.press(seen, "Rules")).text


async def test_a_game_id_that_is_taken_is_drawn_again(club, monkeypatch):
    letters = iter("a" * 12 + "b" * 6)
    monkeypatch.setattr(lobby.secrets, "choice", lambda _: next(letters))
    ann = club.member()
    await ann.say("eights start", club.guild.create_text_channel("first"))
    await club.lobby(ann)
    assert club.game_id == "bbbbbb"


@pytest.mark.parametrize("command", ["hand", "table", "leave", "stop", "start", "replay"])
async def test_table_commands_say_where_they_work(club, command):
    ann = club.member()
    assert "server's text channels" in ann._answer(await ann.user.slash(f"eights {command}")).text
    if command not in ("start", "replay"):
        assert "no game in this channel" in (await ann.say(f"eights {command}")).text
