"""Time in which the bot could not be played is given back, and only that."""

import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import timedelta

import discord
import pytest

from bot.services.core.uptime import Outage
from data.db import database
from data.model.table_parts import Clock
from data.stored.codec import GAME
from engine.presets import CLASSIC
from tests.engine.positions import IDLE, position
from tests.simulated_server import sign

HOUR, DAY = 3600, 24 * 3600
CLUBS = position(CLASSIC, "2C 3C KH KD", "6C QH QD QS")


def seconds_left(server):
    return server.stored().table.clock.deadline - server.env.now().timestamp()


async def crash(server, downtime):
    """A restart that gets no chance to store anything."""
    uptime = server.sql("SELECT began_at, ended_at FROM uptime")
    await server.stop()
    for began_at, ended_at in uptime:
        server.sql("UPDATE uptime SET ended_at = ? WHERE began_at = ?", ended_at, began_at)
    await server.restart(downtime)


@pytest.fixture
def set_system_clock(monkeypatch):
    utcnow = discord.utils.utcnow
    return lambda error: monkeypatch.setattr(
        discord.utils, "utcnow", lambda: utcnow() + timedelta(seconds=error)
    )


async def test_a_daily_restart_gives_a_slow_turn_only_the_seconds_that_it_took(server):
    await server.deal_position(CLUBS, pace="slow")
    await server.wait(23 * HOUR)
    await server.restart(downtime=5)
    assert seconds_left(server) == pytest.approx(HOUR, abs=0.5)
    await server.wait(HOUR + 1)
    assert len(server.stored().moves.split()) == 1


async def test_a_crash_gives_a_slow_turn_at_most_a_few_minutes_more(server):
    await server.deal_position(CLUBS, pace="slow")
    await server.wait(23 * HOUR)
    await crash(server, downtime=5)
    assert HOUR < seconds_left(server) < HOUR + 330
    await server.wait(HOUR + 330)
    assert len(server.stored().moves.split()) == 1


async def test_each_outage_is_given_back_once(server):
    await server.deal_position(CLUBS)
    for left in (47, 34, 21):
        await server.wait(13)
        await server.restart(downtime=100)
        assert seconds_left(server) == pytest.approx(left, abs=0.5)
    await server.wait(7)
    await crash(server, downtime=100)
    assert seconds_left(server) == pytest.approx(16, abs=0.5), "it was last checked after 5 s"


async def test_a_short_reconnect_rewrites_nothing_but_is_given_back_even_after_a_restart(server):
    await server.deal_position(CLUBS, pace="slow")
    await server.wait(10)  # the hand on turn is written a second time
    since = len(server.calls())
    await server.gateway_event("shard_disconnect", 0)
    await server.wait(40)
    await server.gateway_event("shard_resumed", 0)
    await server.wait(60)
    assert server.calls(since) == []
    await server.restart()
    assert seconds_left(server) == pytest.approx(DAY - 70, abs=0.5)


async def test_outages_that_overlap_end_with_the_last(server):
    ann, _ = await server.deal_position(CLUBS)
    await server.wait(30)
    with server.env._bot_scope():
        server.env.bot.timers.pause(Outage.BLOCKED)
    await server.wait(100)
    await ann.tap("2C")
    await server.gateway_event("shard_disconnect", 0)
    await server.gateway_event("shard_resumed", 0)
    await server.wait(100)
    with server.env._bot_scope():
        server.env.bot.timers.resume(Outage.BLOCKED)
    await server.wait(0.1)
    assert server.stored().moves == "0:2C "
    assert seconds_left(server) == pytest.approx(60, abs=0.5), "and Bob gets none of Ann's time"


async def test_a_database_locked_for_most_of_a_turn_does_not_cost_it(
    server, logged_errors, monkeypatch
):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.01)
    ann, _ = await server.deal_position(CLUBS)
    await server.wait(6)
    with closing(sqlite3.connect(server.settings.eights_database)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        await server.wait(20)
        assert "nothing has changed" in (await ann.press(ann.hand, sign("2C"))).text
        await server.wait(32)
    assert len(logged_errors) == 2, "once for the outage, and once for the click"
    logged_errors.clear()
    await server.wait(53)
    assert (server.stored().moves, server.stored().table.players[0].missed) == ("", 0)
    await server.wait(6)
    assert server.stored().table.players[0].missed == 1


async def test_a_computer_does_not_catch_someone_whose_call_could_not_be_stored(
    server, logged_errors, monkeypatch
):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.01)
    [ann] = await server.deal_position(position(CLASSIC, "2C KH", IDLE), computers=1)
    await ann.tap("2C")
    with closing(sqlite3.connect(server.settings.eights_database)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        await server.wait(7)
    await server.wait(4)
    logged_errors.clear()
    await ann.tap("Last card!")
    assert server.stored().moves == "0:2C 0:call "


async def test_a_process_that_was_frozen_gives_the_time_back(server):
    await server.deal_position(CLUBS)
    await server.wait(21)
    server.env.backend.clock.advance(600)  # no timer fires meanwhile
    await server.wait(0.1)
    assert server.stored().moves == ""
    assert seconds_left(server) == pytest.approx(40, abs=0.5)


@pytest.mark.parametrize("error", [-HOUR, 400 * DAY])
async def test_play_goes_on_whatever_the_system_clock_is_set_to(server, set_system_clock, error):
    [ann] = await server.deal_position(CLUBS, computers=1, pace="fast")
    await ann.tap("2C")
    since = len(server.calls())
    set_system_clock(error)
    await server.wait(2.1)
    assert server.stored().moves == "0:2C 1:6C "
    assert seconds_left(server) == pytest.approx(19.5, abs=0.6)
    assert any("/webhooks/" in call for call in server.calls(since)), "Ann's token is still live"
    await server.wait(20)
    assert server.stored().table.players[0].missed == 1


async def test_a_system_clock_briefly_far_ahead_ends_no_season_and_deletes_nothing(
    server, set_system_clock
):
    boss = server.member(manage_guild=True)
    await boss.command("league monthly", on=True)
    now = server.env.now().timestamp()
    server.sql("INSERT INTO servers (guild_id, removed_at) VALUES (1, ?)", now)
    before = server.sql("SELECT * FROM servers")
    set_system_clock(400 * DAY)
    await server.wait(2 * HOUR)
    assert server.sql("SELECT * FROM servers") == before

    set_system_clock(0)
    await server.wait(31 * DAY)
    assert server.sql("SELECT count(*) FROM seasons") == [(2,)]


async def test_a_game_stored_while_the_time_was_wrong_goes_on(server):
    await server.deal_position(CLUBS)
    game = server.stored()
    table = game.table
    tomorrow = table.clock.moved_at + DAY
    ahead = table.having(Clock(tomorrow + 60, moved_at=tomorrow, given_back_at=tomorrow))
    server.sql("UPDATE games SET snapshot = ?", GAME.dump(replace(game, table=ahead)))
    await server.restart()
    assert seconds_left(server) == pytest.approx(60, abs=0.5)
    await server.wait(10)
    await server.restart(downtime=30)
    assert seconds_left(server) == pytest.approx(50, abs=0.5)


async def test_after_the_machine_has_slept_discord_is_asked_the_time(server, set_system_clock):
    for error, calls in ((0, []), (HOUR, ["GET /oauth2/applications/@me"])):
        since = len(server.calls())
        await server.gateway_event("shard_disconnect", 0)
        set_system_clock(error)
        await server.gateway_event("shard_connect", 0)
        assert server.calls(since) == calls


async def test_a_monthly_season_that_was_set_to_end_next_year_ends_with_this_month(server):
    await server.member(manage_guild=True).command("league monthly", on=True)
    right = server.sql("SELECT season_ends_at FROM servers")
    server.sql("UPDATE servers SET season_ends_at = season_ends_at + ?", 365 * DAY)
    await server.wait(HOUR + 1)
    assert server.sql("SELECT season_ends_at FROM servers") == right
