"""The league's long jobs, with nothing else running: python -m benchmarks.upkeep"""

import asyncio
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import typer

from benchmarks.league import GUILD_ID, fill
from bot.cli.run import calm_the_collector
from bot.services.core.context import Context
from bot.services.league import corrections
from data.db.database import Database
from data.db.opening import open_database
from data.league import night_scores, ratings

GAMES_A_NIGHT = 15


async def rerate(db: Database) -> None:
    await ratings.mark_stale(db, GUILD_ID, 0)
    began, used = time.monotonic(), time.process_time()
    await corrections.recompute_ratings(Context(db, time.time), GUILD_ID)
    took, cpu = time.monotonic() - began, time.process_time() - used
    print(f"  the ratings alone: {took:.1f} s, with {cpu:.1f} s of CPU")


async def check_nights(db: Database, results: int) -> None:
    """Every game is made one of a finished night, and one of them is void."""
    nights = [(str(n), GUILD_ID) for n in range(results // GAMES_A_NIGHT + 1)]
    async with db.transaction() as tx:
        await tx.run_each(
            "INSERT INTO nights (id, guild_id, channel_id, status, board_id, snapshot)"
            " VALUES (?, ?, 0, 'settled', 0, '')",
            nights,
        )
        await tx.run(
            f"INSERT INTO night_scores SELECT number / {GAMES_A_NIGHT}, game_id, place, 0, 0, 0, 0"
            " FROM results JOIN places ON result = number"
        )
        await tx.run("UPDATE results SET void = 1 WHERE number = 1")
    began = time.monotonic()
    assert await night_scores.outdated(db, None) == ["0"]
    print(f"  the hourly check of {len(nights)} nights: {(time.monotonic() - began) * 1000:.0f} ms")


async def measure(results: int, players: int) -> None:
    with TemporaryDirectory() as scratch:
        await fill(path := Path(scratch) / "eights.db", results, players)
        db = await open_database(path)
        try:
            await rerate(db)
            await check_nights(db, results)
        finally:
            await db.close()


def main(results: int = 100_000) -> None:
    calm_the_collector()
    for size, players in ((results // 10, 4), (results, 4), (results, results // 10)):
        asyncio.run(measure(size, players))


if __name__ == "__main__":
    typer.run(main)
