"""Discord and the disk misbehaving."""

import asyncio
import sqlite3
from contextlib import closing
from dataclasses import replace

import aiohttp
import pytest

from data import games
from engine.presets import CLASSIC
from engine.view import Turn
from tests.club import sign
from tests.engine.positions import position

CLUBS = position(CLASSIC, "2C 3C 4C 5C KH", "6C 7C TC JC KD")


def refused_calls(club, since, pattern):
    return [call for call in club.calls(since) if pattern in call]


async def test_a_deleted_table_and_hand_are_posted_again(club):
    ann, bob = await club.rig(CLUBS)
    await ann.tap("2C")
    for seen in (club.table, ann.hand):
        club.env.backend.delete_message(seen.message.channel_id, seen.id)
    await bob.tap("6C")
    assert "Ann to play" in club.table.text
    assert sign("3C") in ann.hand.lit
    await club.restart()
    assert len(club.messages()) == len(ann.dms) == 1


async def test_asking_for_a_deleted_lobby_brings_it_back(club):
    ann = club.member()
    club.env.backend.delete_message(club.channel.id, (await club.lobby(ann)).id)
    await ann.say("eights start")
    assert "Start" in club.table.lit


async def test_live_tokens_carry_every_edit_and_the_channel_takes_over_later(club):
    players = club.people(2)
    await club.deal(*players, pace="slow")
    for player in players:
        await player.choose(await player.say("eights preferences"), "Remind me: never")
    await club.play(players, until=lambda: not club.stored().state.yet_to_move)
    since = len(club.calls())
    await club.on_turn().tap("Draw")
    assert not refused_calls(club, since, "/channels/")

    await club.wait(16 * 60)
    since, before = len(club.calls()), club.table.text
    await club.play(players, until=lambda: club.table.text != before)
    assert f"PATCH /channels/{club.channel.id}/messages/{club.table.id}" in club.calls(since)


async def test_a_token_that_dies_early_is_tried_once(club):
    players = club.people(2)
    await club.deal(*players)
    club.env.inject_error("PATCH", "/webhooks/*", status=401, code=50027, times=None)
    await club.play(players, until=lambda: club.stored().state.decision > 5)
    tried = refused_calls(club, 0, "PATCH /webhooks/")
    assert len(tried) == len(set(tried)) > 0
    assert f"{club.on_turn().name} to play" in club.table.text


async def test_a_dismissed_hand_is_left_alone_until_it_is_asked_for(club):
    ann, bob = await club.rig(CLUBS)
    club.env.backend.delete_message(club.channel.id, (await bob.say("eights hand")).id)
    since = len(club.calls())
    await ann.tap("Draw", "2C")
    assert len([call for call in club.calls(since) if "@original" in call]) == 1
    await club.wait(21)
    assert sign("6C") in (await bob.press(club.messages()[-1], "My hand")).lit


async def test_an_archived_thread_is_reopened_by_posting_the_table(club):
    ann, _ = await club.rig(CLUBS)
    old = club.table.id
    club.env.inject_error("PATCH", f"*/messages/{old}", status=400, code=50083, times=None)
    await ann.tap("2C")
    await club.wait(3)
    [table] = club.messages()
    assert table.id != old
    assert "Bob to play" in table.text


async def test_dms_that_close_in_mid_game(club):
    ann, bob = await club.rig(CLUBS)
    bob.close_dms()
    await ann.tap("2C")
    assert "I can't DM Bob" in club.table.text
    await bob.press(await bob.press(club.table, "My hand"), sign("6C"))
    assert club.on_turn() is ann


async def test_a_reminder_that_cannot_go_by_dm_goes_to_the_channel(club):
    ann, _ = await club.rig(CLUBS)
    ann.close_dms()
    await club.wait(21)
    assert club.messages()[-1].text.startswith(f"<@{ann.id}>")


async def test_lost_permissions_cost_few_calls_and_mend_when_they_return(club):
    ann, bob = await club.rig(CLUBS, pace="slow")
    club.env.inject_error("*", f"/channels/{club.channel.id}/*", status=403, code=50001, times=None)
    since = len(club.calls())
    for player, card in ((ann, "2C"), (bob, "6C"), (ann, "3C")):
        await player.tap(card)
    await club.wait(5 * 3600)
    assert len(refused_calls(club, since, str(club.channel.id))) == 4

    club.env.backend.faults.clear()
    await bob.tap("7C")
    assert "7 of clubs" in club.table.text


@pytest.mark.parametrize("status", [500, 503, 429])
async def test_a_failing_edit_is_tried_again_with_the_latest_state(club, status):
    ann, bob = await club.rig(CLUBS)
    club.env.inject_error("PATCH", f"/channels/{club.channel.id}/*", status=status, times=3)
    await ann.tap("2C")
    await bob.tap("6C")
    await club.wait(4)
    assert "Top card: **6 of clubs**" in club.table.text


async def test_a_move_whose_answer_is_lost_still_shows(club):
    ann, _ = await club.rig(CLUBS)
    club.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    await ann.user.click(ann.hand.message, label=sign("2C"))
    assert sign("2C") not in ann.hand.cards


@pytest.mark.parametrize("how", ["event", "unknown channel", "removed from the server"])
async def test_a_game_whose_channel_is_gone_is_closed(club, how):
    ann, bob = await club.rig(CLUBS)
    if how == "unknown channel":
        club.env.inject_error(
            "*", f"/channels/{club.channel.id}/*", status=404, code=10003, times=None
        )
        await ann.tap("2C")
    elif how == "event":
        club.env.backend.delete_channel(club.channel.id)
    else:
        club.env.backend.remove_guild(club.guild.id)
    await club.wait(1)
    assert "The game is closed" in bob.dms[0].text
    await club.wait(3600)
    since = len(club.calls())
    await club.wait(3600)
    assert club.calls(since) == []
    assert club.sql("SELECT status FROM games") == [("closed",)]
    assert club.sql("SELECT * FROM messages") == []


async def test_a_move_is_refused_while_the_database_is_locked(club, faults):
    ann, _ = await club.rig(CLUBS)
    with closing(sqlite3.connect(club.settings.eights_database)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        assert "nothing has changed" in (await ann.press(ann.hand, sign("2C"))).text
        await club.wait(70)
    assert "database is locked" in faults[0]
    faults.clear()
    await club.wait(10)
    assert club.stored().moves == "", "nor is the turn lost to the outage"
    await ann.tap("2C")
    assert club.stored().moves == "0:2C "


async def test_a_last_move_is_not_kept_without_its_result(club, faults):
    ann, _ = await club.rig(position(CLASSIC, "2C", "8C 8D"))
    club.sql(
        "CREATE TRIGGER full BEFORE INSERT ON standings"
        " BEGIN SELECT raise(FAIL, 'database or disk is full'); END"
    )
    assert "nothing has changed" in (await ann.press(ann.hand, sign("2C"))).text
    assert "disk is full" in faults.pop()
    assert (club.stored().moves, club.sql("SELECT * FROM results")) == ("", [])
    club.sql("DROP TRIGGER full")
    await ann.tap("2C")
    assert len(club.sql("SELECT * FROM results")) == 1


async def test_slow_work_is_deferred_and_then_answered(club, monkeypatch):
    ann, _ = await club.rig(CLUBS)
    db = club.env.bot.room.db
    for name in ("run", "rows"):

        async def slowly(*args, call=getattr(db, name)):  # noqa: B008
            await asyncio.sleep(4)
            return await call(*args)

        monkeypatch.setattr(db, name, slowly)
    click = await ann.user.click(ann.hand.message, label=sign("2C"))
    command = await ann.actor.slash(club.channel, "eights preferences")
    await club.wait(2)
    assert click.deferred
    assert command.deferred
    await club.wait(3)
    assert sign("2C") not in ann.hand.cards
    assert "Your preferences" in str(command.response.components)


async def test_one_unreadable_game_does_not_stop_the_others(club, faults):
    ann, bob = await club.rig(CLUBS)
    damaged, old_hand, first = club.game_id, ann.hand, club.channel
    club.channel = club.guild.create_text_channel("other")
    await club.deal(ann, bob)
    club.sql("UPDATE games SET snapshot = substr(snapshot, 1, 900) WHERE id = ?", damaged)
    await club.restart()

    assert faults.pop() == f"game {damaged}: cannot be read, so it is set aside"
    await club.on_turn().tap("Draw")
    assert "draw" in club.stored().moves
    assert "damaged" in (await ann.press(old_hand, sign("2C"))).text
    assert "Start" in (await ann.say("eights start", first)).lit


async def test_a_fault_of_ours_is_answered_and_never_jams_the_channel(club, faults, monkeypatch):
    ann, _ = await club.rig(CLUBS)
    monkeypatch.setattr("bot.services.steps.apply", lambda *_: 1 / 0)
    assert "went wrong" in (await ann.press(ann.hand, sign("2C"))).text
    await club.wait(61)
    assert "the game is closed, unranked" in club.table.text
    assert ["ZeroDivisionError" in fault for fault in faults] == [True, True]
    faults.clear()


async def test_a_game_that_loads_but_makes_no_sense_does_not_stop_the_others(club, faults):
    players = await club.rig(CLUBS)
    game = club.stored()
    club.channel = club.guild.create_text_channel("other")
    await club.deal(*players)
    broken = replace(game, state=replace(game.state, turn=Turn(7, 1)))
    club.sql("UPDATE games SET snapshot = ? WHERE id = ?", games.dump(broken), game.table.id)
    await club.restart()
    await club.wait(61)
    assert club.stored().moves
    assert club.stored(game.table.id).table.ending == "fault"
    assert faults
    assert all("IndexError" in fault for fault in faults)
    faults.clear()


async def test_hands_come_back_as_soon_as_an_outage_ends(club):
    ann, bob = await club.rig(CLUBS, pace="fast")
    club.env.inject_error("PATCH", "*", status=503, times=None)
    await ann.tap("2C")
    await club.gateway_event("shard_disconnect", 0)
    await club.wait(65)
    club.env.backend.faults.clear()
    await club.gateway_event("shard_resumed", 0)
    assert sign("6C") in bob.hand.lit
    assert "Bob to play" in club.table.text


async def test_a_games_last_screens_outlast_a_long_outage(club):
    ann, _ = await club.rig(position(CLASSIC, "2C", "8C 8D"))
    club.env.inject_error("PATCH", "*", status=503, times=None)
    await ann.tap("2C")
    await club.wait(1800)
    club.env.backend.faults.clear()
    await club.wait(61)
    assert club.over


async def test_a_dm_that_may_not_be_opened_yet_does_not_cost_a_turn(club):
    ann, bob = club.people(2)
    club.env.inject_error("POST", "/users/@me/channels", status=400, code=40003, times=None)
    await club.deal(ann, bob)
    assert "I can't DM Ann and Bob" in club.table.text
    assert len(bob.hand.cards) == 7


async def test_a_table_that_is_deleted_as_fast_as_it_is_posted_costs_one_post_a_move(club):
    ann, _ = await club.rig(CLUBS)
    club.env.inject_error(
        "PATCH", f"/channels/{club.channel.id}/*", status=404, code=10008, times=40
    )
    since = len(club.calls())
    await ann.tap("2C")
    assert len(refused_calls(club, since, f"POST /channels/{club.channel.id}")) == 1


@pytest.mark.parametrize("landed", [False, True])
async def test_an_answer_on_a_dropped_connection_is_made_again(club, monkeypatch, landed):
    adapter = club.env._webhook_adapter
    request = adapter.request

    async def dropping(*args, **options):
        monkeypatch.setattr(adapter, "request", request)
        if landed:
            await request(*args, **options)
        raise aiohttp.ServerDisconnectedError

    monkeypatch.setattr(adapter, "request", dropping)
    ann, bob = club.people(2)
    await club.deal(ann, bob)
    assert len(club.messages()) == 1


async def test_an_announcement_that_was_deferred_is_still_public(club, monkeypatch):
    await club.rig(CLUBS)
    room = club.env.bot.room

    async def slowly(*args, change=room.change):
        await asyncio.sleep(4)
        return await change(*args)

    monkeypatch.setattr(room, "change", slowly)
    await club.member(manage_messages=True).actor.slash(club.channel, "eights stop")
    await club.wait(5)
    assert "stopped the game" in club.messages()[-1].text


async def test_removal_from_a_server_during_downtime_closes_its_games(club):
    ann, _ = await club.rig(CLUBS, pace="slow")
    del club.env.backend.guilds[club.guild.id]
    club.env.inject_error("*", f"/channels/{club.channel.id}/*", status=403, code=50001, times=None)
    await club.restart()
    assert "The game is closed" in ann.dms[0].text


async def test_messages_that_were_replaced_are_cleared_even_across_a_restart(club):
    ann, _ = await club.rig(CLUBS)
    club.env.inject_error("DELETE", "*", status=503)
    table = await ann.say("eights table")
    club.env.inject_error("PATCH", "*", status=503)
    await ann.say("eights hand")
    assert (len(club.messages()), "Your turn" in ann.dms[0].text) == (2, True)
    await club.restart()
    assert [seen.id for seen in club.messages()] == [table.id]
    assert "has moved" in ann.dms[0].text
    assert len(club.sql("SELECT * FROM messages")) == 3


async def test_an_overloaded_bot_lights_the_hand_then_the_table_then_the_rest(club, monkeypatch):
    ann, bob, cy = await club.rig(position(CLASSIC, "2C 3C KH", "6C 7C KD", "4C 5C KS"))
    await ann.say("eights table")
    for player in (bob, cy):
        await player.tap("Rules", "Back to my cards")  # so that each has a token
    monkeypatch.setattr("bot.services.room.Room.busy", True)
    monkeypatch.setattr("bot.delivery.trickle.BUSY_GAP_SECONDS", 2)
    await ann.tap("2C")
    for shown in ([True, False, False], [True, True, False], [True, True, True]):
        assert ["2 of clubs" in seen.text for seen in (bob.hand, club.table, cy.hand)] == shown
        await club.wait(2.1)


async def test_a_hand_that_was_never_opened_stays_a_hand_across_a_restart(club):
    ann, bob = club.people(2)
    bob.close_dms()
    lobby = await club.lobby(ann, bob, pace="slow")
    await club.wait(3600)  # Bob's token expires, so his hand cannot be put in the channel
    await ann.press(lobby, "Start")
    await club.restart()
    assert len((await bob.press(club.table, "My hand")).cards) == 7
    assert [seen.id for seen in club.messages() if not seen.message.content] == [lobby.id]


async def test_an_overloaded_bot_shows_a_rounds_end_before_other_games_waiting_hands(
    club, monkeypatch
):
    tables = []
    for name, hand in (("going on", "2C 3C KH"), ("ending", "2C")):
        club.channel = club.guild.create_text_channel(name)
        tables.append(await club.rig(position(CLASSIC, hand, "6C 7C KD", "4C 5C KS")))
    (ann, bob, cy), (dee, eve, fay) = tables
    for player in (bob, cy, eve, fay):  # so that each has a token
        for label in ("Rules", "Back to my cards"):
            await player.press(player.dms[0], label)
    monkeypatch.setattr("bot.services.room.Room.busy", True)
    monkeypatch.setattr("bot.delivery.trickle.BUSY_GAP_SECONDS", 2)
    for player in (ann, dee):
        await player.press(player.dms[0], sign("2C"))
    await club.wait(4.1)
    assert all("Next round" in player.dms[0].lit for player in (eve, fay))
    assert "2 of clubs" not in cy.dms[0].text
