"""Writes that can wait give way to moves, and are still made."""

import asyncio
from contextlib import suppress
from dataclasses import replace

from bot.delivery.pacing import BUSY_GAP_SECONDS, LoadThrottle, Priority
from bot.services.core.context import Context
from bot.services.core.game_store import BUSY_ABOVE
from bot.services.core.refusals import Refused
from bot.services.lobby import opening
from bot.services.table import dealing, steps
from data.db.opening import open_database
from data.model.people import Person
from data.model.rules import RuleSet
from data.model.venue import Channel, LeagueId
from engine.presets import CLASSIC


async def test_an_idle_bot_starts_the_latest_of_each_write_by_priority_and_then_as_first_asked():
    throttle, started = LoadThrottle(lambda: False), []
    for screen in ("old a", "b", "c", "new a", "table"):
        priority = Priority.TABLE if screen == "table" else Priority.WAITING_HAND
        throttle.request(screen[-1], priority, lambda screen=screen: not started.append(screen))
    throttle.waiting.withdraw("b")

    await asyncio.sleep(0)
    assert started == ["table", "new a", "c"]


async def test_a_write_that_turns_out_needless_keeps_no_other_waiting(monkeypatch):
    monkeypatch.setattr("bot.delivery.pacing.BUSY_GAP_SECONDS", 0)
    throttle, written = LoadThrottle(lambda: True), asyncio.Event()
    for key in range(100):
        throttle.request(key, Priority.TABLE, lambda: False)
    throttle.request("needed", Priority.TABLE, lambda: not written.set())
    for _ in range(3):
        await asyncio.sleep(0)
    assert written.is_set()


async def test_a_busy_bot_holds_writes_back_but_makes_them_all(monkeypatch):
    now = 0
    monkeypatch.setattr(asyncio.get_running_loop(), "time", lambda: now)
    throttle, written = LoadThrottle(lambda: True), [asyncio.Event() for _ in range(5)]
    for each in written:
        throttle.request(each, Priority.TABLE, lambda each=each: not each.set())

    for _ in written:
        await asyncio.sleep(0)
    assert len(throttle.waiting) > 1
    for _ in range(3 * len(written)):
        now += BUSY_GAP_SECONDS
        await asyncio.sleep(0)
    assert all(each.is_set() for each in written)


async def test_the_room_is_busy_only_while_changes_queue(tmp_path):
    context = Context(await open_database(tmp_path / "eights.db"), lambda: 0)
    plan = dealing.Plan(RuleSet("classic", CLASSIC))
    try:
        ids = [
            (
                await opening.open_table(
                    context, Channel(LeagueId(1), n, "cards"), Person(n, "Ann"), plan
                )
            ).table.id
            for n in range(1, BUSY_ABOVE + 2)
        ]
        changes = asyncio.gather(*(context.games.change(game_id, replace) for game_id in ids))
        await asyncio.sleep(0)
        assert context.locks.busy
        await changes
        for game_id in ids:
            with suppress(Refused):
                await context.games.change(game_id, steps.in_play)
        assert not context.locks.busy
    finally:
        await context.db.close()
