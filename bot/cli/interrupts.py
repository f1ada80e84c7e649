"""Stopping on Ctrl-C and SIGTERM."""

import asyncio
import signal
from collections.abc import Coroutine


async def until_interrupted(coroutine: Coroutine[None, None, None]) -> bool:
    """False if a signal cancelled it. Unlike the loop's own handlers, these run on Windows."""
    loop, work = asyncio.get_running_loop(), asyncio.create_task(coroutine)
    interrupted = False

    def interrupt(*_: object) -> None:
        nonlocal interrupted
        if loop.is_closed():
            raise SystemExit
        if not interrupted:  # a second one would cut the stop short
            interrupted = True
            loop.call_soon_threadsafe(work.cancel)

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, interrupt)
    await asyncio.wait([work])
    if not work.cancelled():
        work.result()
    return not interrupted
