"""A large league beside one a tenth its size: python -m benchmarks.league"""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import typer

from benchmarks.load import REAL, ROUND_TRIP, Load, percentile, running
from bot.services.core.context import Context
from bot.services.league import corrections
from bot.services.league.points import Finish
from data.core import servers
from data.db.opening import open_database
from data.league import ratings
from data.model.people import Person
from data.model.venue import LeagueId
from tests.standin.models import User

GUILD_ID = LeagueId(1 << 22)
BUSY_TABLES = 250


async def fill(path: Path, results: int, players: int, regulars: int = 0) -> None:
    """Games of four, from which the standings are then rebuilt. `regulars` play in them all."""
    rng, db = random.Random(1), await open_database(path)
    numbers, order = range(1, results + 1), (1, 2, 3, 4)

    def table() -> list[int]:
        return [*range(regulars), *rng.sample(range(regulars, players), 4 - regulars)]

    async with db.transaction() as tx:
        await servers.ensure(tx, GUILD_ID, 0)
        await servers.remember(tx, GUILD_ID, (Person(n + 1, f"Player {n}") for n in range(players)))
        await tx.run_each(
            "INSERT INTO games VALUES (?, ?, 0, 'closed', 0, '')",
            ((f"g{n}", GUILD_ID) for n in numbers),
        )
        await tx.run_each(
            "INSERT INTO results (number, game_id, guild_id, season, finished_at, kind,"
            " rules_name, length, house_rules, ending, weight, players, crowded)"
            " VALUES (?, ?, ?, 1, 0, 'ranked', 'classic', 'round', '', 'finished', 1, 4, 1)",
            ((n, f"g{n}", GUILD_ID) for n in numbers),
        )
        await tx.run_each(
            "INSERT INTO places (result, guild_id, user_id, place, points, won, left_early, counts)"
            " VALUES (?, ?, ?, ?, ?, ?, 0, 1)",
            (
                (n, GUILD_ID, user + 1, place, Finish.of(place - 1, order).points(1), place == 1)
                for n in numbers
                for place, user in enumerate(table(), start=1)
            ),
        )
    began = time.monotonic()
    await corrections.rebuild(Context(db, time.time), GUILD_ID)
    print(f"{results} results, {players} players: rebuilt in {time.monotonic() - began:.0f} s")
    await db.close()


async def ask(load: Load, user: User, words: str, **options: str) -> float:
    channel = load.discord.channel(GUILD_ID)
    asked = await load.discord.command(user, channel, words, **options)
    return asked.answered_at - asked.made_at


async def time_commands(load: Load, players: int) -> None:
    load.discord.round_trip = 0
    for words, options in (
        ("leaderboard", {}),
        ("leaderboard", {"board": "rating"}),
        ("stats", {}),
    ):
        askers = (User("Asker", id=random.randint(1, players)) for _ in range(200))
        times = [await ask(load, asker, words, **options) for asker in askers]
        print(f"  /{words} {options or ''}: median {percentile(times, 0.5) * 1000:.1f} ms")
    load.discord.round_trip = ROUND_TRIP


async def disturb(load: Load, players: int) -> None:
    """What other servers' tables feel of each heavy job."""
    organiser = User("Organiser", manager=True)

    async def browse() -> None:
        for _ in range(60):
            asker = User("Asker", id=random.randint(1, players))
            await asyncio.gather(ask(load, asker, "leaderboard"), ask(load, asker, "stats"))
            await asyncio.sleep(0.2)

    async def export() -> None:
        channel = load.discord.channel(GUILD_ID)
        await load.discord.command(organiser, channel, "league export")
        quiet_since, files = time.monotonic(), 0
        while time.monotonic() - quiet_since < 10 or files < 2:
            await asyncio.sleep(0.5)
            if len(channel.messages) > files:
                quiet_since, files = time.monotonic(), len(channel.messages)
        print(f"  {files} files")

    async def void() -> None:
        await ask(load, organiser, "league void", game="g1", reason="To recompute every rating")
        db = await open_database(load.bot.database)
        while await ratings.stale_servers(db):
            await asyncio.sleep(1)
        await db.close()

    await load.grow_to(BUSY_TABLES, 8)
    jobs: dict[str, Callable[[], Awaitable[None]]] = {
        "nothing": lambda: asyncio.sleep(20),
        "/leaderboard and /stats, three a second each": browse,
        "an export": export,
        "voiding the first game": void,
    }
    for name, job in jobs.items():
        async with load.measuring() as tally:
            await job()
        print(f"  {BUSY_TABLES} tables during {name}: {tally}")


async def compare(results: int) -> None:
    for size in (results // 10, results):
        with TemporaryDirectory() as scratch:
            await fill(Path(scratch) / "eights.db", size, size // 10)
            async with running(REAL, BUSY_TABLES, Path(scratch), per_second=100_000) as load:
                await time_commands(load, size // 10)
                if size == results:
                    await disturb(load, size // 10)


def main(results: int = 100_000) -> None:
    asyncio.run(compare(results))


if __name__ == "__main__":
    typer.run(main)
