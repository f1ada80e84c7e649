"""What a simulated bot is spared: threads, syncs to disk, and work that is the same at each start.

Threads finish in an order that depends on the machine's load. The storage tests and the bot that
runs as a process take none of these shortcuts.
"""

import asyncio
import sqlite3
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest import mock

import aiosqlite

from bot import simcord_internals
from data.db import schema

_to_thread = asyncio.to_thread


@contextmanager
def taken(database):
    simcord_internals.copy_payloads_quickly()
    if isinstance(database, Path) and database.parent.is_dir() and not database.exists():
        database.write_bytes(_empty_database())
    with (
        mock.patch.object(aiosqlite, "connect", _UnthreadedConnection),
        mock.patch.object(asyncio, "to_thread", _without_thread),
    ):
        yield


@cache
def _empty_database():
    with TemporaryDirectory() as folder:
        schema.prepare(path := Path(folder, "eights.db"))
        return path.read_bytes()


async def _without_thread(function, /, *args, **named):
    if not simcord_internals.is_bot_work():
        return await _to_thread(function, *args, **named)
    return await _at_once(function, *args, **named)


async def _at_once(function, /, *args, **named):
    """As with a thread, other tasks run before the caller hears, and cancelling undoes nothing."""
    try:
        return function(*args, **named)
    finally:
        await asyncio.sleep(0)


class _UnthreadedConnection(aiosqlite.Connection):
    def __init__(self, path, **options):
        options["timeout"] = 0  # nothing could release a lock while the one thread waits for it
        super().__init__(lambda: sqlite3.connect(path, **options), iter_chunk_size=64)

    def __await__(self):
        self._connection = self._connector()
        return _at_once(lambda: self).__await__()

    async def _execute(self, function, *args, **named):
        if not self._running:
            raise ValueError("Connection closed")
        return await _at_once(function, *args, **named)

    async def executescript(self, script):
        return await super().executescript(script.replace("synchronous = FULL", "synchronous = 0"))

    def stop(self):
        self._running = False
