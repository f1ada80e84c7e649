"""Who reads what in which language. Russian here is the pseudo-language."""

import re

import pytest

from tests.languages import tour
from tests.languages.pseudo import disguised
from tests.simulated_chat import Chat

pytestmark = pytest.mark.usefixtures("pseudo_russian")

RUSSIAN = "Русский"


def language(seen):
    labels = " ".join(seen.labels) or seen.text
    return "ru" if re.search("[а-я]", labels) else "en"


def member(server, locale, **permissions):
    made = server.member(**permissions)
    made.locale = locale
    return made


async def deal(server, host, *guests, **options):
    table = await host.command("eights start", **options)
    for each, word in (*((guest, "join") for guest in guests), (host, "start")):
        await each.press(table, tour.controls(table, word)[0]["label"])
    await server.wait(3)
    return table


async def become_community(server, locale):
    features = ["COMMUNITY"] if locale else []
    update = {"id": server.guild.id, "features": features, "preferred_locale": locale or "en-US"}
    server.env.backend.emit("GUILD_UPDATE", update)
    await server.env.settle()


async def test_hands_and_reminders_follow_each_player_even_after_a_restart(server):
    ann, bob = member(server, "ru"), member(server, "ja")
    table = await deal(server, ann, bob, pace="slow")
    await server.restart()
    for _ in range(2):  # each misses a turn
        await server.wait(9 * 3600)
        await server.wait(15 * 3600 + 60)
    assert len(ann.dms) > 0 and len(bob.dms) > 0
    await server.wait(9 * 3600)
    assert any(seen.message.content for seen in ann.dms + bob.dms)
    assert {language(seen) for seen in ann.dms} == {"ru"}
    assert {language(seen) for seen in bob.dms} == {"en"}
    assert language(table) == "ru"
    assert language(await bob.command("eights help")) == "en"


async def test_a_preference_overrides_discord_at_once_and_can_be_taken_back(server):
    ann, bob = member(server, "en-GB"), member(server, "ru")
    table = await deal(server, ann, bob)
    menu = await ann.command("eights preferences")
    await ann.choose(menu, RUSSIAN)
    await bob.choose(await bob.command("eights preferences"), "English")
    await server.wait(3)
    assert disguised("Your preferences") in menu.text
    assert [language(seen) for seen in (ann.dms[0], bob.dms[0], table)] == ["ru", "en", "ru"]

    await server.restart()
    assert language(await ann.command("eights help")) == "ru"
    await ann.choose(menu, disguised("Language: as in my Discord"))
    await server.wait(3)
    assert language(ann.dms[0]) == "en"


async def test_a_managers_choice_beats_the_communitys_which_beats_the_hosts(server):
    host, manager = member(server, "ru"), member(server, "en-US", manage_guild=True)
    table = await deal(server, host, manager)
    assert language(table) == "ru"
    menu = await manager.command("league language")

    await become_community(server, "en-US")
    assert "No ranked games yet" in (await host.command("leaderboard")).text
    await manager.choose(menu, "English")
    await become_community(server, "ru")
    await server.wait(3)
    assert [language(table), language(host.dms[0])] == ["en", "ru"]

    await manager.choose(menu, "English")
    await manager.choose(menu, f"Language: the Community's, {RUSSIAN}")
    await server.wait(3)
    assert [language(table), language(manager.dms[0])] == ["ru", "en"]


async def test_a_chats_table_and_its_announcements_follow_the_host(server):
    host, guest = member(server, "en-US"), member(server, "ru")
    Chat(server, host)
    table = await deal(server, host, guest)
    assert language(table) == "en"
    assert language(tour.newest(server, guest, "hand")) == "ru"


async def test_a_night_and_its_tables_follow_its_organiser(server):
    organiser = member(server, "ru", manage_events=True)
    guests = server.people(4)
    await organiser.command("night plan", when="in 1 hour")
    await server.restart()
    await server.wait(3)
    board = tour.newest(server, None, "night_join")
    for guest in guests:
        await guest.press(board, disguised("Sign up"))
    await organiser.command("night start")
    for _ in range(2):
        await server.wait(3)
    [thread] = server.channel.threads
    assert thread.name.startswith(disguised("Table"))
    assert {language(seen) for seen in (board, *server.messages(thread))} == {"ru"}
    assert language(guests[0].dms[0]) == "en"


async def test_a_months_end_is_announced_in_the_language_of_whoever_asked(quick_days, server):
    manager = member(server, "ru", manage_guild=True)
    await deal(server, manager, server.member())
    await manager.command("eights leave")
    await manager.command("league monthly", on=True)
    await server.restart(downtime=32 * 86400)
    await server.wait(3)
    assert disguised("is over") in server.messages()[-1].text


async def test_suggestions_are_in_the_readers_language(server):
    ann = member(server, "ru")
    choices = await ann.actor.autocomplete(server.channel, "eights start", "rules", "mau")
    assert choices[0]["value"] == "mau-mau"
    assert disguised("The German game") in choices[0]["name"]


async def test_a_move_does_not_touch_the_stored_languages(server):
    players = [member(server, "ru"), member(server, "ru")]
    await deal(server, *players, rules="kids")
    server.sql("DELETE FROM languages")
    await tour.play(server, players)
    assert server.sql("SELECT * FROM languages") == []


async def test_a_language_is_kept_only_while_it_is_needed(server):
    ann, bob, onlooker = (member(server, "ru") for _ in range(3))
    await deal(server, ann, bob, pace="slow")
    await onlooker.command("eights help")
    await ann.choose(await ann.command("eights preferences"), RUSSIAN)
    question = await ann.command("eights forget-me")
    await ann.press(question, disguised("Forget me"))
    assert server.sql("SELECT id FROM languages ORDER BY id") == [(bob.id,), (onlooker.id,)]
    await server.wait(3600)
    assert server.sql("SELECT id FROM languages") == [(bob.id,)]


@pytest.mark.parametrize("in_chat", [False, True])
async def test_a_table_keeps_its_language_through_a_rematch_and_a_change_of_host(server, in_chat):
    ann, bob = server.people(2)
    bob.locale = "de"
    if in_chat:
        Chat(server, ann)
    await server.deal(ann, bob)
    await ann.command("eights leave")
    await bob.press(server.table, "Rematch")
    lobby = server.table
    assert "Bob · host" in lobby.text
    await bob.press(lobby, "Leave")

    lobby = await server.lobby(ann, bob)
    await ann.press(lobby, "Leave")
    assert "Bob · host" in lobby.text
