"""Processor time per move with one, two and three processes on PostgreSQL, and to hand clicks on.

Every hand is in a DM, so every click arrives at the first process.
"""

import asyncio
import gc
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
import typer

from benchmarks.load import REAL, ROUND_TRIP, Load, NoSamples
from bot.services.lobby.refusals import TABLES_PER_SERVER
from tests.postgres import running_postgres
from tests.standin.processes import running_processes
from tests.standin.server import Discord


@dataclass(frozen=True)
class Cost:
    """In milliseconds."""

    moves: list[int]
    processes: list[float]
    database: float
    failed_clicks: int

    @property
    def per_move(self) -> float:
        return (sum(self.processes) + self.database) / sum(self.moves)

    def __str__(self) -> str:
        total = sum(self.moves)
        each = ", ".join(
            f"{cpu / own:.2f}" if own else f"{cpu / total:.2f} (for the other's)"
            for cpu, own in zip(self.processes, self.moves, strict=True)
        )
        return (
            f"{total} moves, {self.failed_clicks} stalled or unanswered. Milliseconds a move: "
            f"processes {each}; PostgreSQL {self.database / total:.2f}; in all {self.per_move:.2f}"
        )


@dataclass(frozen=True)
class Running:
    loads: list[Load]
    database: psutil.Process

    async def measure(self, seconds: float) -> Cost:
        before = self._database_seconds()
        tallies = await asyncio.gather(*(load.measure(seconds) for load in self.loads))
        if not any(tally.moves for tally in tallies):
            raise NoSamples
        return Cost(
            [tally.moves for tally in tallies],
            [tally.cpu * 1000 for tally in tallies],
            (self._database_seconds() - before) * 1000,
            sum(tally.stalled + tally.unanswered for tally in tallies),
        )

    def _database_seconds(self) -> float:
        return sum(sum(p.cpu_times()[:4]) for p in (self.database, *self.database.children()))


@asynccontextmanager
async def running(parts: int, tables: int) -> AsyncIterator[Running]:
    """With a PostgreSQL server of its own, which syncs every commit."""
    with TemporaryDirectory() as folder, running_postgres(options="") as postgres:
        pid = int((postgres.folder / "data/postmaster.pid").read_text().split()[0])
        async with Discord(shards=parts, round_trip=ROUND_TRIP, per_second=3000) as discord:
            servers = range(2 * tables // TABLES_PER_SERVER + 1)
            guild_ids = [[discord.guild(part) for _ in servers] for part in range(parts)]
            url = postgres.empty_database()
            async with running_processes(discord, Path(folder), url, parts, REAL) as bots:
                loads = [Load(discord, bots.owner(n), guild_ids[n]) for n in range(parts)]
                try:
                    yield Running(loads, psutil.Process(pid))
                finally:
                    for task in (task for load in loads for task in load.tasks):
                        task.cancel()
    gc.collect()


async def deal(loads: list[Load], tables: int) -> None:
    await asyncio.gather(*(load.grow_to(tables, 8 / len(loads)) for load in loads))


async def by_number_of_processes(tables: int, seconds: float) -> None:
    for parts in (1, 2, 3):
        async with running(parts, tables) as bots:
            await deal(bots.loads, tables)
            print(f"{parts} × {tables} tables: {await bots.measure(seconds)}")


async def handing_on(tables: int, seconds: float) -> None:
    """Two pairs play at the same time, so that the machine's swings fall on both."""
    async with AsyncExitStack() as stack:
        pairs = [await stack.enter_async_context(running(2, tables)) for _ in range(2)]
        await deal([pairs[0].loads[0], pairs[1].loads[1]], tables)
        own, handed = await asyncio.gather(*(pair.measure(seconds) for pair in pairs))
    extra = handed.per_move - own.per_move
    print(f"{tables} tables on the first of two: {own}")
    print(f"{tables} tables on the second of two: {handed}")
    print(f"Handing on adds {extra:.2f} ms, which is {extra / own.per_move:.0%} of a move")


def main(tables: int = 50, seconds: float = 40) -> None:
    """`tables`: on each process."""
    gc.disable()  # the stand-in's own pauses would be charged to the bot
    asyncio.run(handing_on(tables, seconds))
    asyncio.run(by_number_of_processes(tables, seconds))


if __name__ == "__main__":
    typer.run(main)
