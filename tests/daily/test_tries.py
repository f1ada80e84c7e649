"""One try a day: playing it, putting it down, midnight, and what stays secret."""

import asyncio
import logging

import pytest

from bot.services.daily import tries
from bot.services.replays import files
from data.model.daily import DAY_SECONDS
from data.model.people import Person
from data.model.venue import LeagueId
from data.stored.codec import REPLAY
from engine.computers import choice, hard, network
from tests.daily.helpers import (
    board,
    figures,
    finish,
    game_id,
    give_up,
    on_turn,
    play_out,
    wait_until,
)
from tests.simulated_chat import Chat
from tests.simulated_server import ShownMessage

SECRET = "That daily deal can still be played, so its cards are secret."


async def in_dm(member, command, **options):
    await member.server.wait(0.11)
    return ShownMessage((await member.user.slash(command, **options)).response)


async def forget(member):
    question = await member.command("eights forget-me")
    await member.press(question, question.labels[0])


@pytest.mark.both_databases
async def test_everyone_gets_the_same_cards_once_and_the_league_nothing(server):
    ann, bob = server.people(2)
    first = await ann.command("eights daily")
    assert first.message.ephemeral
    assert "one try, ends <t:" in first.text
    assert "par" not in first.text
    played = game_id(first)
    await play_out(ann, first)
    own, computers = server.stored(played).state.totals
    [(par,)] = server.sql("SELECT par FROM daily_deals")
    assert figures(first) == (computers - own, par) == figures(await finish(bob))
    assert first.labels == ["Share", "Today's board", "Review"]
    assert "Next deal: <t:" in first.text

    again = await in_dm(ann, "eights daily")
    assert (figures(again), again.labels) == (figures(first), ["Today's board", "Review"])
    assert server.sql("SELECT count(*) FROM games") == [(2,)]
    for table in ("results", "standings", "lessons_taught", "closed_games"):
        assert not server.sql(f"SELECT 1 FROM {table}")
    assert "Daily streak: 1 day" in (await ann.command("stats")).text


@pytest.mark.both_databases
async def test_two_commands_at_once_make_one_try(server):
    context, ann = server.env.bot.context, Person(5, "Ann")
    places = LeagueId.of_server(server.guild.id), LeagueId.of_chat(7)
    one, other = await asyncio.gather(*(tries.play(context, place, ann) for place in places))
    assert one.table.id == other.table.id
    assert server.sql("SELECT count(*) FROM games") == [(1,)]
    assert sorted(server.sql("SELECT guild_id FROM daily_entries")) == [(-7,), (server.guild.id,)]


async def test_it_is_picked_up_anywhere_and_after_a_restart(server):
    ann = server.member()
    hand = await on_turn(ann)
    before = game_id(hand), hand.cards
    await server.restart(downtime=600)
    hand = await in_dm(ann, "eights daily")
    assert (game_id(hand), hand.cards) == before
    assert "Share" not in (await play_out(ann, hand)).labels
    assert "**Ann**" in (await board(ann)).text


async def test_a_solo_game_stays_open_beside_it(server):
    ann = server.member()
    solo = game_id(await ann.command("eights solo"))
    await server.wait(10)
    daily = game_id(await on_turn(ann))
    assert daily != solo
    assert game_id(await ann.command("eights hand")) == daily
    assert "Give up the daily deal?" in (await ann.command("eights leave")).text
    assert "Seal" not in (await ann.command("eights rules")).text
    assert "no game in this channel" in (await ann.command("eights away")).text
    await give_up(ann)
    assert game_id(await ann.command("eights solo")) == solo
    assert game_id(await ann.command("eights hand")) == solo


async def test_giving_up_ends_the_day_and_adds_nothing_to_the_streak(server):
    ann = server.member()
    await finish(ann)
    await wait_until(server, 11)
    assert "Daily streak: 2 days" in (await finish(ann)).text
    await wait_until(server, 10)
    assert "Daily streak: 2 days" in (await ann.command("stats")).text
    for seen in (await give_up(ann), await ann.command("eights daily")):
        assert "it has no score" in seen.text
        assert "Daily streak: 2 days" in seen.text
        assert seen.labels == ["Today's board"]
    assert "Nobody is on this board" in (await board(ann)).text


@pytest.mark.parametrize("restarts", [False, True])
async def test_a_missed_day_ends_the_streak(server, restarts):
    ann = server.member()
    await finish(ann)
    await server.wait(DAY_SECONDS)
    await (server.restart(downtime=DAY_SECONDS) if restarts else server.wait(DAY_SECONDS))
    assert "streak" not in (await ann.command("stats")).text
    assert "Daily streak: 1 day" in (await finish(ann)).text


@pytest.mark.both_databases
async def test_days_for_which_the_bot_was_down_do_not_end_the_streak(server):
    ann, bob = server.people(2)
    await finish(ann)
    await finish(bob)
    await server.restart(downtime=3 * DAY_SECONDS)
    assert "Daily streak: 1 day" in (await bob.command("stats")).text
    assert "Daily streak: 2 days" in (await finish(ann)).text
    await server.wait(DAY_SECONDS)
    assert "streak" not in (await bob.command("stats")).text


async def test_a_try_begun_before_midnight_has_an_hour_more(server):
    ann, bob = server.people(2)
    await wait_until(server, 23.97)
    anns, bobs = await on_turn(ann), await on_turn(bob)
    played, unfinished, cards = game_id(anns), game_id(bobs), anns.cards
    await wait_until(server, 0.5)
    anns = await ann.command("eights daily")
    assert game_id(anns) == played
    assert "Today's deal is ready" in (await play_out(ann, anns)).text
    assert (await ann.command("eights replay", game=played)).text == SECRET
    todays = await ann.press(anns, "Play")
    assert todays.cards != cards
    assert "Daily streak: 2 days" in (await play_out(ann, todays)).text

    await wait_until(server, 1.01)
    await bob.press(bobs, "Refresh")
    assert "it has no score" in bobs.text
    assert game_id(await bob.press(bobs, "Play")) != unfinished
    assert "Details" in (await ann.command("eights replay", game=played)).labels
    assert files.verify(REPLAY.parse(files.as_file(server.stored(played)))) == []


async def test_nothing_shows_the_deal_while_it_can_be_played(server, caplog):
    caplog.set_level(logging.DEBUG, "bot")
    ann = server.member(manage_guild=True)
    Chat(server, None, channel=(chat := server.guild.create_text_channel("chat")))
    hand = await on_turn(ann, chat)
    played = game_id(hand)
    stale = hand.id_of("Refresh")
    assert "not over" in (await ann.command("eights replay", chat, game=played)).text
    await play_out(ann, hand)
    assert (await ann.command("eights replay", chat, game=played)).text == SECRET
    assert "no finished game" in (await ann.command("eights replay", chat)).text
    assert await ann.actor.autocomplete(chat, "eights replay", "game", "") == []
    for custom_id in (f"replay:{played}:0:open", f"details:{played}", f"replay_file:{played}"):
        assert (await ann._deliver(hand, custom_id)).text == SECRET
    await ann._deliver(hand, stale)
    [(seed,)] = server.sql("SELECT seed FROM daily_deals")
    assert seed[-32:] not in str([call.json for call in server.env.http_requests]) + caplog.text


async def test_a_try_that_another_process_has_yet_to_close_keeps_the_deal_secret(server):
    ann, bob = server.people(2)
    played, other = game_id(await on_turn(ann)), game_id(await on_turn(bob))
    await give_up(ann)
    await wait_until(server, 2)
    server.sql("UPDATE games SET status = 'open' WHERE id = ?", other)
    assert (await ann.command("eights replay", game=played)).text == SECRET


@pytest.mark.both_databases
async def test_being_forgotten_gives_no_second_try_and_keeps_no_id(server):
    ann, bob, cy = server.people(3)
    await finish(ann)
    await in_dm(ann, "eights daily")
    await on_turn(bob)
    for member in (ann, bob):
        await forget(member)
    assert server.sql("SELECT guild_id FROM servers") == [(server.guild.id,)]  # nor their DM's
    assert [len(mark) for (mark,) in server.sql("SELECT mark FROM daily_marks")] == [8, 8]
    for member in (ann, bob):
        assert "it has no score" in (await member.command("eights daily")).text
    for table in ("daily_tries", "daily_entries", "members", "games"):
        kept = str(server.sql(f"SELECT * FROM {table}"))
        assert str(ann.id) not in kept
        assert str(bob.id) not in kept
    assert "Give up" in (await on_turn(cy)).labels
    await wait_until(server, 0.1)
    assert not server.sql("SELECT 1 FROM daily_marks")
    assert "Give up" in (await on_turn(ann)).labels


async def test_a_chat_is_kept_for_someone_who_is_only_on_its_board(server):
    ann, bob = server.people(2)
    Chat(server, None, channel=(chat := server.guild.create_text_channel("chat")))
    await finish(ann, chat)
    await finish(bob)
    await bob.command("eights daily", chat)
    await forget(ann)
    assert "**Bob**" in (await board(bob, channel=chat)).text


async def test_a_restore_costs_the_try_but_not_the_streak(server):
    ann = server.member()
    await finish(ann)
    await wait_until(server, 11)
    await on_turn(ann)
    await server.stop()
    server.sql("INSERT INTO copied_games SELECT id, version FROM games WHERE status = 'open'")
    await server.restart()
    result = await ann.command("eights daily")
    assert "it has no score" in result.text
    assert "Daily streak: 1 day" in result.text


@pytest.mark.both_databases
async def test_old_tries_are_deleted(server):
    await give_up(server.member())
    await server.restart(downtime=61 * 24 * 3600)
    assert server.sql("SELECT 1 FROM daily_tries")
    await server.restart(downtime=2 * 24 * 3600)
    await server.wait(1)
    for table in ("daily_tries", "daily_entries", "daily_deals"):
        assert not server.sql(f"SELECT 1 FROM {table}")


@pytest.mark.parametrize("hours_down", [0, 1.9, 2.1, 4])
async def test_an_unfinished_try_is_closed_and_leaves_the_streak_as_it_was(server, hours_down):
    ann = server.member()
    await finish(ann)
    await wait_until(server, 0.5)
    await on_turn(ann)
    await wait_until(server, 23)
    await server.restart(downtime=hours_down * 3600)
    await wait_until(server, 4)
    assert not server.sql("SELECT 1 FROM games WHERE status = 'open'")
    assert "Daily streak: 2 days" in (await finish(ann)).text


async def test_a_try_goes_on_after_its_server_removes_the_bot(server):
    ann = server.member()
    played = game_id(await on_turn(ann))
    await server.gateway_event("guild_remove", server.env.bot.guilds[0])
    hand = await in_dm(ann, "eights daily")
    assert "one try, ends" in hand.text
    assert game_id(hand) == played
    assert "Daily streak: 1 day" in (await play_out(ann, hand)).text
    assert server.sql("SELECT 1 FROM servers WHERE removed_at IS NOT NULL")


async def test_retraining_changes_hard_only_from_the_next_days_deal(server, monkeypatch):
    ann, bob = server.people(2)
    before = figures(await finish(ann))
    old, asked = network.NEWEST, set()

    def weights(edition):
        asked.add(edition)
        return network.network(old)

    monkeypatch.setattr(choice, "EDITIONS", [old, old + 1])
    monkeypatch.setattr(choice, "NEWEST", old + 1)
    monkeypatch.setattr(hard, "network", weights)
    assert figures(await finish(bob)) == before
    assert asked == {old}

    asked.clear()
    await server.wait(DAY_SECONDS)
    await finish(bob)
    assert asked == {old + 1}
