"""Writes that can wait give way to moves, and are still made."""

import asyncio
from contextlib import suppress
from dataclasses import replace

from bot.delivery.trickle import Trickle
from bot.delivery.waiting import Priority
from bot.services import lobby, steps
from bot.services.refusals import Refused
from bot.services.room import Room
from data.database import Database
from data.rule_sets import RuleSet
from data.tables import Channel, Person
from engine.presets import CLASSIC


async def test_an_idle_bot_starts_the_latest_of_each_write_by_priority_and_then_as_first_asked():
    trickle, started = Trickle(lambda: False), []
    for screen in ("old a", "b", "c", "new a", "table"):
        priority = Priority.TABLE if screen == "table" else Priority.WAITING_HAND
        trickle.request(screen[-1], priority, lambda screen=screen: not started.append(screen))
    trickle.waiting.withdraw("b")

    await asyncio.sleep(0)
    assert started == ["table", "new a", "c"]


async def test_a_write_that_turns_out_needless_keeps_no_other_waiting(monkeypatch):
    monkeypatch.setattr("bot.delivery.trickle.BUSY_GAP_SECONDS", 0)
    trickle, written = Trickle(lambda: True), asyncio.Event()
    for key in range(100):
        trickle.request(key, Priority.TABLE, lambda: False)
    trickle.request("needed", Priority.TABLE, lambda: not written.set())
    for _ in range(3):
        await asyncio.sleep(0)
    assert written.is_set()


async def test_a_busy_bot_holds_writes_back_but_makes_them_all(monkeypatch):
    monkeypatch.setattr("bot.delivery.trickle.BUSY_GAP_SECONDS", 0.05)  # over Windows' clock tick
    trickle, written = Trickle(lambda: True), [asyncio.Event() for _ in range(5)]
    for each in written:
        trickle.request(each, Priority.TABLE, lambda each=each: not each.set())

    for _ in written:
        await asyncio.sleep(0)
    assert len(trickle.waiting) > 1
    await asyncio.wait_for(written[-1].wait(), 10)
    assert all(each.is_set() for each in written)


async def test_the_room_is_busy_only_while_changes_queue(tmp_path):
    room = Room(await Database.open(tmp_path / "eights.db"), lambda: 0)
    plan = lobby.Plan(RuleSet("classic", CLASSIC))
    try:
        ids = [
            (await lobby.open_table(room, Channel(1, n, "cards"), Person(n, "Ann"), plan)).table.id
            for n in range(1, 5)
        ]
        changes = asyncio.gather(*(room.change(game_id, replace) for game_id in ids))
        await asyncio.sleep(0)
        assert room.busy
        await changes
        for game_id in ids:
            with suppress(Refused):
                await room.change(game_id, steps.in_play)
        assert not room.busy
    finally:
        await room.db.close()
