"""Several real bot processes on one PostgreSQL database."""

import asyncio
import re
from contextlib import asynccontextmanager

from data.core import games
from tests.postgres import query
from tests.standin.process import COMMAND, environment, until


class Process:
    def __init__(self, command, process, log):
        self.command, self.process, self._log = command, process, log

    @property
    def log(self):
        return self._log.read_text(encoding="utf-8")

    @property
    def part(self):
        """By its own log. None while it stands by."""
        said = re.findall(r"Running as process (\d+)|Standing by|lock with it|Stopped", self.log)
        return int(said[-1]) - 1 if said and said[-1] and self.process.returncode is None else None


class Processes:
    def __init__(self, discord, folder, url, parts, command, settings):
        self.discord, self.folder, self.database, self.parts = discord, folder, url, parts
        self.command, self.started = command, []
        shared = {"EIGHTS_DATABASE": url.with_password, "EIGHTS_PROCESSES": str(parts)}
        self._environment = environment(folder, **discord.environment() | shared | settings)

    @property
    def log(self):
        return "\n".join(each.log for each in self.started)

    async def add(self):
        path = self.folder / f"process-{len(self.started)}.log"
        with path.open("w") as log:
            process = await asyncio.create_subprocess_exec(
                *self.command, cwd=self.folder, env=self._environment, stdout=log, stderr=log
            )
        self.started.append(Process(self.command, process, path))
        return self.started[-1]

    def owner(self, part):
        return next(each for each in self.started if each.part == part)

    async def standby(self):
        added = await self.add()
        await until(lambda: "Standing by" in added.log, 90)
        return added

    def query(self, statement, *values):
        return query(self.database, statement, *values)

    def games(self, condition="true", *values):
        rows = self.query(f"SELECT snapshot FROM games WHERE {condition}", *values)
        return [games.parse(snapshot) for (snapshot,) in rows]


@asynccontextmanager
async def running_processes(discord, folder, url, parts, command=(*COMMAND, "run"), **settings):
    """Entered once every shard is up."""
    bots = Processes(discord, folder, url, parts, command, settings)
    try:
        for _ in range(parts):
            await bots.add()
        await until(lambda: bots.log.count("Ready on") == parts or "Traceback" in bots.log, 120)
        assert "Traceback" not in bots.log, bots.log
        yield bots
        assert "Traceback" not in bots.log, bots.log
    finally:
        for each in bots.started:
            if each.process.returncode is None:
                each.process.kill()
            await each.process.wait()
