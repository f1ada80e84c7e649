"""The bot, printing each stall of its event loop. Its longest waits are cut short."""

import asyncio
import time
from collections.abc import Coroutine
from unittest import mock

from bot.cli import running
from bot.cli.app import app
from bot.services.nights import steps
from bot.services.table.time_limits import ALL_AWAY_SECONDS
from data.model.table import Pace

ROUND_SECONDS = 8
TICK = 0.002

_run_loop = running.run_loop


async def _watch() -> None:
    while True:
        began, used = time.monotonic(), time.thread_time()
        await asyncio.sleep(TICK)
        if (late := time.monotonic() - began - TICK) > TICK:
            print("stall", late, time.thread_time() - used, flush=True)


async def _watched(main: Coroutine[None, None, object]) -> object:
    watcher = asyncio.create_task(_watch())
    try:
        return await main
    finally:
        watcher.cancel()


if __name__ == "__main__":
    with (
        mock.patch.object(running, "run_loop", lambda main: _run_loop(_watched(main))),
        mock.patch.object(steps, "round_seconds", lambda rules: ROUND_SECONDS),
        mock.patch.dict(ALL_AWAY_SECONDS, {Pace.FAST: 0}),
    ):
        app()
