"""How long a night of 200 takes to deal, and what that does to other servers' tables.

    python -m benchmarks.night [--players 200] [--tables 50] [--strangers]

Discord's limits are on. `--strangers` are people whom the bot has never sent a DM.
"""

import asyncio
import gc
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from benchmarks.load import REAL, ROUND_TRIP, Load
from bot.services.nights.seating import table_sizes
from bot.settings import Settings
from tests import reading
from tests.standin.guests import Guests, public
from tests.standin.process import Bot, until
from tests.standin.server import Discord

QUIET_SECONDS = 20


def know_their_dms(bot: Bot, guests: Guests) -> None:
    """As after any earlier game."""
    with closing(sqlite3.connect(bot.database)) as connection, connection:
        connection.executemany(
            "INSERT INTO dm_channels (user_id, channel_id) VALUES (?, ?)",
            [(person.id, person.dm.id) for person in guests.people],
        )


async def time_the_deal(guests: Guests, wait_for_dms: bool) -> dict[str, float]:
    threads, tables = guests.channel.threads, len(table_sizes(len(guests.people)))

    def every_table_is_up() -> bool:
        """With its players pinged, and a button that gives each their hand."""
        return len(threads) == tables and all(
            sum("My hand" in reading.lit(each.components) for each in public(thread)) >= 2
            for thread in threads
        )

    marks: dict[str, Callable[[], object]] = {
        "every thread made": lambda: len(threads) == tables,
        "every hand a tap away, in its thread": every_table_is_up,
    }
    if wait_for_dms:
        marks["every hand in its DM"] = lambda: all(map(guests.hands, guests.people))
    began = time.monotonic()

    async def seconds_until(reached: Callable[[], object]) -> float:
        await until(reached, 300)
        return time.monotonic() - began

    await guests.command("night start")
    return dict(zip(marks, await asyncio.gather(*map(seconds_until, marks.values())), strict=True))


async def measure(load: Load, guests: Guests, tables: int, strangers: bool) -> None:
    await asyncio.gather(guests.sign_up(), load.grow_to(tables, per_second=0.5 if strangers else 2))
    print(f"{tables} other tables, before: {await load.measure(QUIET_SECONDS)}")
    async with load.measuring() as during:
        seconds = await time_the_deal(guests, wait_for_dms=not strangers)
    print(f"{tables} other tables, during the deal: {during}")
    for mark, taken in seconds.items():
        print(f"{len(guests.people)} players, {mark}: {taken:.1f} s")
    refused = sum(n for (status, _), n in load.discord.refusals.items() if status == 429)
    print(f"429s in the whole run: {refused}")


async def run(folder: Path, players: int, tables: int, strangers: bool) -> None:
    async with Discord(round_trip=ROUND_TRIP) as discord:
        guests, others = Guests(discord, players), [discord.guild() for _ in range(tables)]
        default = Settings.model_fields["discord_new_dms_per_second"].default
        pace = {"DISCORD_NEW_DMS_PER_SECOND": str(default)} if strangers else {}
        async with Bot(discord, folder, REAL, **pace) as bot:
            if not strangers:
                know_their_dms(bot, guests)
            load = Load(discord, bot, others)
            try:
                await measure(load, guests, tables, strangers)
            finally:
                for task in load.tasks:
                    task.cancel()
            assert "Traceback" not in bot.log, bot.log[-3000:]


def main(
    players: int = 200,
    tables: int = 50,
    strangers: Annotated[bool, typer.Option("--strangers")] = False,
) -> None:
    gc.disable()  # the stand-in's own pauses would be charged to the bot
    with TemporaryDirectory() as scratch:
        asyncio.run(run(Path(scratch), players, tables, strangers))


if __name__ == "__main__":
    typer.run(main)
