"""Writes that can wait give way to moves, and are still made."""

import asyncio
from contextlib import suppress
from dataclasses import replace

from bot.delivery.trickle import Trickle
from bot.services import lobby, steps
from bot.services.refusals import Refused
from bot.services.room import Room
from data.database import Database
from data.rule_sets import RuleSet
from data.tables import Channel, Person
from engine.presets import CLASSIC


async def test_an_idle_bot_starts_the_latest_of_each_write_in_the_order_first_asked():
    trickle, started = Trickle(lambda: False), []
    for key, screen in [("a", "old a"), ("b", "b"), ("c", "c"), ("a", "new a")]:
        trickle.request(key, lambda screen=screen: started.append(screen))
    trickle.withdraw("b")

    await asyncio.sleep(0)
    assert started == ["new a"]
    await asyncio.sleep(0)
    assert started == ["new a", "c"]


async def test_a_busy_bot_holds_writes_back_but_makes_them_all():
    trickle, written = Trickle(lambda: True), [asyncio.Event() for _ in range(5)]
    for each in written:
        trickle.request(each, each.set)

    for _ in written:
        await asyncio.sleep(0)
    assert len(trickle) > 1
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
