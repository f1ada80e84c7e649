"""Discord and the disk misbehaving."""

import asyncio
import sqlite3
from contextlib import closing
from dataclasses import replace

import aiohttp
import pytest

from data.stored.codec import GAME
from engine.presets import CLASSIC
from engine.view import Turn
from tests.engine.positions import position
from tests.simulated_server import sign

CLUBS = position(CLASSIC, "2C 3C 4C 5C KH", "6C 7C TC JC KD")


def refused_calls(server, since, pattern):
    return [call for call in server.calls(since) if pattern in call]


async def test_a_deleted_table_and_hand_are_posted_again(server):
    ann, bob = await server.deal_position(CLUBS)
    await ann.tap("2C")
    for seen in (server.table, ann.hand):
        server.env.backend.delete_message(seen.message.channel_id, seen.id)
    await bob.tap("6C")
    assert "Ann to play" in server.table.text
    assert sign("3C") in ann.hand.lit
    await server.restart()
    assert len(server.messages()) == len(ann.dms) == 1


async def test_asking_for_a_deleted_lobby_brings_it_back(server):
    ann = server.member()
    server.env.backend.delete_message(server.channel.id, (await server.lobby(ann)).id)
    await ann.command("eights start")
    assert "Start" in server.table.lit


async def test_live_tokens_carry_every_edit_and_the_channel_takes_over_later(server):
    players = server.people(2)
    await server.deal(*players, pace="slow")
    for player in players:
        await player.choose(await player.command("eights preferences"), "Remind me: never")
    await server.play(players, until=lambda: not server.stored().state.yet_to_move)
    since = len(server.calls())
    await server.on_turn().tap("Draw")
    assert not refused_calls(server, since, "/channels/")

    await server.wait(16 * 60)
    since, before = len(server.calls()), server.table.text
    await server.play(players, until=lambda: server.table.text != before)
    assert f"PATCH /channels/{server.channel.id}/messages/{server.table.id}" in server.calls(since)


async def test_a_token_that_dies_early_is_tried_once(server):
    players = server.people(2)
    await server.deal(*players)
    server.env.inject_error("PATCH", "/webhooks/*", status=401, code=50027, times=None)
    await server.play(players, until=lambda: server.stored().state.decision > 5)
    tried = refused_calls(server, 0, "PATCH /webhooks/")
    assert len(tried) == len(set(tried)) > 0
    assert f"{server.on_turn().name} to play" in server.table.text


async def test_a_dismissed_hand_is_left_alone_until_it_is_asked_for(server):
    ann, bob = await server.deal_position(CLUBS)
    server.env.backend.delete_message(server.channel.id, (await bob.command("eights hand")).id)
    since = len(server.calls())
    await ann.tap("Draw", "2C")
    assert len([call for call in server.calls(since) if "@original" in call]) == 1
    await server.wait(21)
    assert sign("6C") in (await bob.press(server.messages()[-1], "My hand")).lit


async def test_an_archived_thread_is_reopened_by_posting_the_table(server):
    ann, _ = await server.deal_position(CLUBS)
    old = server.table.id
    server.env.inject_error("PATCH", f"*/messages/{old}", status=400, code=50083, times=None)
    await ann.tap("2C")
    await server.wait(3)
    [table] = server.messages()
    assert table.id != old
    assert "Bob to play" in table.text


async def test_dms_that_close_in_mid_game(server):
    ann, bob = await server.deal_position(CLUBS)
    bob.close_dms()
    await ann.tap("2C")
    assert "I can't DM Bob" in server.table.text
    await bob.press(await bob.press(server.table, "My hand"), sign("6C"))
    assert server.on_turn() is ann


async def test_a_reminder_that_cannot_go_by_dm_goes_to_the_channel(server):
    ann, _ = await server.deal_position(CLUBS)
    ann.close_dms()
    await server.wait(21)
    assert server.messages()[-1].text.startswith(f"<@{ann.id}>")


async def test_lost_permissions_cost_few_calls_and_mend_when_they_return(server):
    ann, bob = await server.deal_position(CLUBS, pace="slow")
    server.env.inject_error(
        "*", f"/channels/{server.channel.id}/*", status=403, code=50001, times=None
    )
    since = len(server.calls())
    for player, card in ((ann, "2C"), (bob, "6C"), (ann, "3C")):
        await player.tap(card)
    await server.wait(5 * 3600)
    assert len(refused_calls(server, since, str(server.channel.id))) == 4

    server.env.backend.faults.clear()
    await bob.tap("7C")
    assert "7 of clubs" in server.table.text


@pytest.mark.parametrize("status", [500, 503, 429])
async def test_a_failing_edit_is_tried_again_with_the_latest_state(server, status):
    ann, bob = await server.deal_position(CLUBS)
    server.env.inject_error("PATCH", f"/channels/{server.channel.id}/*", status=status, times=3)
    await ann.tap("2C")
    await bob.tap("6C")
    await server.wait(4)
    assert "Top card: **6 of clubs**" in server.table.text


async def test_a_move_whose_answer_is_lost_still_shows(server):
    ann, _ = await server.deal_position(CLUBS)
    server.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    await ann.user.click(ann.hand.message, label=sign("2C"))
    assert sign("2C") not in ann.hand.cards


@pytest.mark.parametrize("how", ["event", "unknown channel", "removed from the server"])
async def test_a_game_whose_channel_is_gone_is_closed(server, how):
    ann, bob = await server.deal_position(CLUBS)
    if how == "unknown channel":
        server.env.inject_error(
            "*", f"/channels/{server.channel.id}/*", status=404, code=10003, times=None
        )
        await ann.tap("2C")
    elif how == "event":
        server.env.backend.delete_channel(server.channel.id)
    else:
        server.env.backend.remove_guild(server.guild.id)
    await server.wait(1)
    assert "The game is closed" in bob.dms[0].text
    await server.wait(3600)
    since = len(server.calls())
    await server.wait(3600)
    assert server.calls(since) == []
    assert server.sql("SELECT status FROM games") == [("closed",)]
    assert server.sql("SELECT * FROM messages") == []


async def test_a_move_is_refused_while_the_database_is_locked(server, logged_errors):
    ann, _ = await server.deal_position(CLUBS)
    with closing(sqlite3.connect(server.settings.eights_database)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        assert "nothing has changed" in (await ann.press(ann.hand, sign("2C"))).text
        await server.wait(70)
    assert "database is locked" in logged_errors[0]
    logged_errors.clear()
    await server.wait(10)
    assert server.stored().moves == "", "nor is the turn lost to the outage"
    await ann.tap("2C")
    assert server.stored().moves == "0:2C "


async def test_a_last_move_is_not_kept_without_its_result(server, logged_errors):
    ann, _ = await server.deal_position(position(CLASSIC, "2C", "8C 8D"))
    server.sql(
        "CREATE TRIGGER full BEFORE INSERT ON standings"
        " BEGIN SELECT raise(FAIL, 'database or disk is full'); END"
    )
    assert "nothing has changed" in (await ann.press(ann.hand, sign("2C"))).text
    assert "disk is full" in logged_errors.pop()
    assert (server.stored().moves, server.sql("SELECT * FROM results")) == ("", [])
    server.sql("DROP TRIGGER full")
    await ann.tap("2C")
    assert len(server.sql("SELECT * FROM results")) == 1


async def test_slow_work_is_deferred_and_then_answered(server, monkeypatch):
    ann, _ = await server.deal_position(CLUBS)
    db = server.env.bot.context.db
    for name in ("run", "rows"):

        async def slowly(*args, call=getattr(db, name)):  # noqa: B008
            await asyncio.sleep(4)
            return await call(*args)

        monkeypatch.setattr(db, name, slowly)
    click = await ann.user.click(ann.hand.message, label=sign("2C"))
    command = await ann.actor.slash(server.channel, "eights preferences")
    await server.wait(2)
    assert click.deferred
    assert command.deferred
    await server.wait(3)
    assert sign("2C") not in ann.hand.cards
    assert "Your preferences" in str(command.response.components)
    monkeypatch.undo()  # or the last write, at the stop, is waited for in real time
    await server.wait(20)


async def test_one_unreadable_game_does_not_stop_the_others(server, logged_errors):
    ann, bob = await server.deal_position(CLUBS)
    damaged, old_hand, first = server.game_id, ann.hand, server.channel
    server.channel = server.guild.create_text_channel("other")
    await server.deal(ann, bob)
    server.sql("UPDATE games SET snapshot = substr(snapshot, 1, 900) WHERE id = ?", damaged)
    await server.restart()

    assert logged_errors.pop() == f"game {damaged}: cannot be read, so it is set aside"
    await server.on_turn().tap("Draw")
    assert "draw" in server.stored().moves
    assert "damaged" in (await ann.press(old_hand, sign("2C"))).text
    assert "Start" in (await ann.command("eights start", first)).lit


async def test_a_fault_of_ours_is_answered_and_never_jams_the_channel(
    server, logged_errors, monkeypatch
):
    ann, _ = await server.deal_position(CLUBS)
    monkeypatch.setattr("bot.services.table.steps.apply", lambda *_: 1 / 0)
    assert "went wrong" in (await ann.press(ann.hand, sign("2C"))).text
    await server.wait(61)
    assert "the game is closed, unranked" in server.table.text
    assert ["ZeroDivisionError" in fault for fault in logged_errors] == [True, True]
    logged_errors.clear()


async def test_a_game_that_loads_but_makes_no_sense_does_not_stop_the_others(server, logged_errors):
    players = await server.deal_position(CLUBS)
    game = server.stored()
    server.channel = server.guild.create_text_channel("other")
    await server.deal(*players)
    broken = replace(game, state=replace(game.state, turn=Turn(7, 1)))
    server.sql("UPDATE games SET snapshot = ? WHERE id = ?", GAME.dump(broken), game.table.id)
    await server.restart()
    await server.wait(61)
    assert server.stored().moves
    assert server.stored(game.table.id).table.ending == "fault"
    assert logged_errors
    assert all("IndexError" in fault for fault in logged_errors)
    logged_errors.clear()


async def test_hands_come_back_as_soon_as_an_outage_ends(server):
    ann, bob = await server.deal_position(CLUBS, pace="fast")
    server.env.inject_error("PATCH", "*", status=503, times=None)
    await ann.tap("2C")
    await server.gateway_event("shard_disconnect", 0)
    await server.wait(65)
    server.env.backend.faults.clear()
    await server.gateway_event("shard_resumed", 0)
    assert sign("6C") in bob.hand.lit
    assert "Bob to play" in server.table.text


async def test_a_games_last_screens_outlast_a_long_outage(server):
    ann, _ = await server.deal_position(position(CLASSIC, "2C", "8C 8D"))
    server.env.inject_error("PATCH", "*", status=503, times=None)
    await ann.tap("2C")
    await server.wait(1800)
    server.env.backend.faults.clear()
    await server.wait(61)
    assert server.over


async def test_a_dm_that_may_not_be_opened_yet_does_not_cost_a_turn(server):
    ann, bob = server.people(2)
    server.env.inject_error("POST", "/users/@me/channels", status=400, code=40003, times=None)
    await server.deal(ann, bob)
    assert "I can't DM Ann and Bob" in server.table.text
    assert len(bob.hand.cards) == 7


async def test_a_table_that_is_deleted_as_fast_as_it_is_posted_costs_one_post_a_move(server):
    ann, _ = await server.deal_position(CLUBS)
    server.env.inject_error(
        "PATCH", f"/channels/{server.channel.id}/*", status=404, code=10008, times=40
    )
    since = len(server.calls())
    await ann.tap("2C")
    assert len(refused_calls(server, since, f"POST /channels/{server.channel.id}")) == 1


@pytest.mark.parametrize("landed", [False, True])
async def test_an_answer_on_a_dropped_connection_is_made_again(server, monkeypatch, landed):
    adapter = server.env._webhook_adapter
    request = adapter.request

    async def dropping(*args, **options):
        monkeypatch.setattr(adapter, "request", request)
        if landed:
            await request(*args, **options)
        raise aiohttp.ServerDisconnectedError

    monkeypatch.setattr(adapter, "request", dropping)
    ann, bob = server.people(2)
    await server.deal(ann, bob)
    assert len(server.messages()) == 1


async def test_an_announcement_that_was_deferred_is_still_public(server, monkeypatch):
    await server.deal_position(CLUBS)
    games = server.env.bot.context.games

    async def slowly(*args, change=games.change):
        await asyncio.sleep(4)
        return await change(*args)

    monkeypatch.setattr(games, "change", slowly)
    await server.member(manage_messages=True).actor.slash(server.channel, "eights stop")
    await server.wait(5)
    assert "stopped the game" in server.messages()[-1].text


async def test_removal_from_a_server_during_downtime_closes_its_games(server):
    ann, _ = await server.deal_position(CLUBS, pace="slow")
    del server.env.backend.guilds[server.guild.id]
    server.env.inject_error(
        "*", f"/channels/{server.channel.id}/*", status=403, code=50001, times=None
    )
    await server.restart()
    assert "The game is closed" in ann.dms[0].text


async def test_messages_that_were_replaced_are_cleared_even_across_a_restart(server):
    ann, _ = await server.deal_position(CLUBS)
    server.env.inject_error("DELETE", "*", status=503)
    table = await ann.command("eights table")
    server.env.inject_error("PATCH", "*", status=503)
    await ann.command("eights hand")
    assert (len(server.messages()), "Your turn" in ann.dms[0].text) == (2, True)
    await server.restart()
    assert [seen.id for seen in server.messages()] == [table.id]
    assert "has moved" in ann.dms[0].text
    assert len(server.sql("SELECT * FROM messages")) == 3


async def test_an_overloaded_bot_lights_the_hand_then_the_table_then_the_rest(server, monkeypatch):
    ann, bob, cy = await server.deal_position(position(CLASSIC, "2C 3C KH", "6C 7C KD", "4C 5C KS"))
    await ann.command("eights table")
    for player in (bob, cy):
        await player.tap("Rules", "Back to my cards")  # so that each has a token
    monkeypatch.setattr("bot.services.core.game_store.GameLocks.busy", True)
    monkeypatch.setattr("bot.delivery.pacing.BUSY_GAP_SECONDS", 2)
    await ann.tap("2C")
    for shown in ([True, False, False], [True, True, False], [True, True, True]):
        assert ["2 of clubs" in seen.text for seen in (bob.hand, server.table, cy.hand)] == shown
        await server.wait(2.1)


async def test_a_hand_that_was_never_opened_stays_a_hand_across_a_restart(server):
    ann, bob = server.people(2)
    bob.close_dms()
    lobby = await server.lobby(ann, bob, pace="slow")
    await server.wait(3600)  # Bob's token expires, so his hand cannot be put in the channel
    await ann.press(lobby, "Start")
    await server.restart()
    assert len((await bob.press(server.table, "My hand")).cards) == 7
    assert [seen.id for seen in server.messages() if not seen.message.content] == [lobby.id]


async def test_an_overloaded_bot_shows_a_rounds_end_before_other_games_waiting_hands(
    server, monkeypatch
):
    tables = []
    for name, hand in (("going on", "2C 3C KH"), ("ending", "2C")):
        server.channel = server.guild.create_text_channel(name)
        tables.append(await server.deal_position(position(CLASSIC, hand, "6C 7C KD", "4C 5C KS")))
    (ann, bob, cy), (dee, eve, fay) = tables
    for player in (bob, cy, eve, fay):  # so that each has a token
        for label in ("Rules", "Back to my cards"):
            await player.press(player.dms[0], label)
    monkeypatch.setattr("bot.services.core.game_store.GameLocks.busy", True)
    monkeypatch.setattr("bot.delivery.pacing.BUSY_GAP_SECONDS", 2)
    for player in (ann, dee):
        await player.press(player.dms[0], sign("2C"))
    await server.wait(4.1)
    assert all("Next round" in player.dms[0].lit for player in (eve, fay))
    assert "2 of clubs" not in cy.dms[0].text
