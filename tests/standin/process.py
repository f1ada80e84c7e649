"""The real bot as a process of its own."""

import asyncio
import os
import sys
import time
from pathlib import Path

ROOT = Path(__file__).parents[2]
COMMAND = (sys.executable, "-m", "tests.standin.seeded")


async def until(condition, seconds=30):
    """Waits for a condition, and returns its value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "Timed out"
        await asyncio.sleep(0.02)
    return value


def environment(folder, command=COMMAND, **settings):
    inherited = {k: v for k, v in os.environ.items() if not k.startswith(("DISCORD_", "EIGHTS_"))}
    source = {"PYTHONPATH": str(ROOT)} if command[0] == sys.executable else {}
    return inherited | source | {"EIGHTS_DATABASE": str(folder / "eights.db")} | settings


class Bot:
    def __init__(self, discord, folder, command=(*COMMAND, "run"), **settings):
        self.discord, self.folder, self.command = discord, folder, command
        self.database = folder / "eights.db"
        self._environment = environment(folder, command, **discord.environment() | settings)
        self._log = folder / "bot.log"

    @property
    def log(self):
        return self._log.read_text(encoding="utf-8")

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        await self.kill()

    async def start(self):
        gateway = self.discord.gateway
        await until(lambda: not gateway.sockets)
        with self._log.open("a") as log:
            self.process = await asyncio.create_subprocess_exec(
                *self.command, cwd=self.folder, env=self._environment, stdout=log, stderr=log
            )
        await until(
            lambda: len(gateway.sockets) == gateway.shards or self.process.returncode is not None,
            90,
        )
        assert self.process.returncode is None, self.log

    async def kill(self):
        if self.process.returncode is None:
            self.process.kill()
        await self.process.wait()
