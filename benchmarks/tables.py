"""Speed under load, beside the bare bot.

python -m benchmarks.tables [--no-bare]
python -m benchmarks.tables --cpu
python -m benchmarks.tables --capacity
python -m benchmarks.tables --live [--up-to 1000] [--players 10] [--rules classic --rules makao]
"""

import asyncio
from statistics import median
from typing import Annotated

import typer

from benchmarks.load import BARE, REAL, Tally, measure_in_turns, running

# Dealing a table costs 8 counted calls and its first lap 6 more, so no more than this can start.
NEW_TABLES_PER_SECOND = 2.8
# With the global limit lifted, tables are dealt sooner. Play with live tokens does not meet it.
UNLIMITED = {"per_second": 100_000}
QUICK_DEALS_PER_SECOND, FAST_DEALS_PER_SECOND = 8, 20


async def idle_baseline() -> Tally:
    async with running(BARE, 1) as load:
        await load.grow_to(1, 1, pause=0.6)
        tally = await load.measure(60)
    print(f"Bare bot, one table: {tally}")
    return tally


async def busy_baseline(tables: int, seconds: float) -> None:
    # It has no limiter, and once every hand has a token it makes no counted call anyway.
    async with running(BARE, tables, **UNLIMITED) as load:
        await load.grow_to(tables, FAST_DEALS_PER_SECOND)
        print(f"Bare bot, {tables} tables: {await load.measure(seconds)}")


async def targets(tables: int, seconds: float) -> None:
    async with running(REAL, tables) as load:
        await load.grow_to(tables, NEW_TABLES_PER_SECOND)
        print(f"Real bot, {tables} tables: {await load.measure(seconds)}")
        counted = sum(n for (_, kind), n in load.discord.calls.items() if kind == "counted")
        after_deal = (counted - 8 * tables) / load.moves
        print(f"Counted calls per move since the deal, first laps included: {after_deal:.2f}")

        for interaction in load.discord.interactions.values():
            interaction.expired = interaction.channel.guild_id is not None
        print(f"Real bot, {tables} tables, their tokens expired: {await load.measure(seconds)}")


async def with_live_tokens(sizes: range, seconds: float, players: int, presets: list[str]) -> None:
    async with running(REAL, sizes[-1], **UNLIMITED) as load:
        load.players, load.presets = players, presets
        for tables in sizes:
            await load.grow_to(tables, QUICK_DEALS_PER_SECOND * 4 / players)
            tally = await load.measure(seconds)
            print(f"{tables} tables of {players}, playing {' and '.join(presets)}: {tally}")


async def cpu_ratio(tables: int, seconds: float) -> float:
    async with (
        running(BARE, tables, **UNLIMITED) as bare,
        running(REAL, tables, **UNLIMITED) as real,
    ):
        await asyncio.gather(
            *(load.grow_to(tables, FAST_DEALS_PER_SECOND) for load in (bare, real))
        )
        bare.resting = True
        # Rests make a turn long enough for a reminder, which a move every 5 s never meets.
        for batch in range(0, tables, 10):
            await asyncio.gather(*(each.turn_reminders_off() for each in real.tables[batch:][:10]))
        theirs, ours = await measure_in_turns(bare, real, 2 * seconds)
    ratio = ours.cpu / ours.moves / (theirs.cpu / theirs.moves)
    print(f"Bare: {_per_move(theirs)}. Real: {_per_move(ours)}. Ratio {ratio:.2f}")
    return ratio


def compare_cpu(tables: int, seconds: float, runs: int) -> None:
    ratios = [asyncio.run(cpu_ratio(tables, seconds)) for _ in range(runs)]
    print(f"Over the bare bot's: {median(ratios):.2f}, from {min(ratios):.2f} to {max(ratios):.2f}")


def _per_move(tally: Tally) -> str:
    moves = tally.moves
    return (
        f"{moves} moves of {tally.cpu / moves * 1000:.2f} ms, {tally.calls / moves:.2f} calls "
        f"and {tally.counted / moves:.2f} counted"
    )


async def find_capacity(first: int, step: int) -> None:
    target = 3 * (await idle_baseline()).p99
    async with running(REAL, 5000) as load:
        for tables in range(first, 5000, step):
            await load.grow_to(tables, NEW_TABLES_PER_SECOND)
            tally = await load.measure(30)
            print(f"{tables} tables: {tally}")
            if tally.p99 > target:
                print(f"Over the target of {target * 1000:.0f} ms")
                return


def main(
    tables: int = 500,
    seconds: float = 60,
    bare: bool = True,
    cpu: bool = False,
    runs: int = 5,
    capacity: bool = False,
    step: int = 100,
    live: bool = False,
    up_to: int = 0,
    players: int = 4,
    rules: Annotated[list[str] | None, typer.Option()] = None,
) -> None:
    if capacity:
        asyncio.run(find_capacity(tables, step))
    elif cpu:
        compare_cpu(tables, seconds, runs)
    elif live:
        sizes = range(tables, max(tables, up_to) + 1, step)
        asyncio.run(with_live_tokens(sizes, seconds, players, rules or ["classic"]))
    else:
        if bare:
            asyncio.run(idle_baseline())
            asyncio.run(busy_baseline(tables, seconds))
        asyncio.run(targets(tables, seconds))


if __name__ == "__main__":
    typer.run(main)
