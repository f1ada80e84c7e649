"""Speed under load, beside the bare bot: python -m benchmarks.tables [--cpu | --capacity]"""

import asyncio

import typer

from benchmarks.load import BARE, REAL, Tally, measure_in_turns, running

# Dealing a table costs 8 counted calls and its first lap 6 more, so no more than this can start.
NEW_TABLES_PER_SECOND = 2.8
UNLIMITED = {"per_second": 100_000}


async def idle_baseline() -> Tally:
    async with running(BARE, 1) as load:
        await load.grow_to(1, 1, pause=0.6)
        tally = await load.measure(60)
    print(f"Bare bot, one table: {tally}")
    return tally


async def targets(tables: int, seconds: float) -> None:
    idle = await idle_baseline()
    # It has no pacer, and once every hand has a token it makes no counted call anyway.
    async with running(BARE, tables, **UNLIMITED) as load:
        await load.grow_to(tables, 20)
        bare = await load.measure(seconds)
    print(f"Bare bot, {tables} tables: {bare}")

    async with running(REAL, tables) as load:
        await load.grow_to(tables, NEW_TABLES_PER_SECOND)
        live = await load.measure(seconds)
        print(f"Real bot, {tables} tables: {live}")
        counted = sum(n for (_, kind), n in load.discord.calls.items() if kind == "counted")
        after_deal = (counted - 8 * tables) / load.moves

        for interaction in load.discord.interactions.values():
            interaction.expired = interaction.channel.guild_id is not None
        expired = await load.measure(seconds)
        print(f"Real bot, {tables} tables, their tokens expired: {expired}")

    print(f"\nCounted calls per move since the deal, first laps included: {after_deal:.2f}")
    print(f"Next hand, p99, over the idle bare bot's: {live.p99 / idle.p99:.2f}")
    print(f"The same with the tables' tokens expired: {expired.p99 / idle.p99:.2f}")


async def compare_cpu(tables: int, seconds: float) -> None:
    async with running(BARE, tables, **UNLIMITED) as bare, running(REAL, tables) as real:
        await bare.grow_to(tables, 20)
        bare.resting = True
        await real.grow_to(tables, NEW_TABLES_PER_SECOND)
        # Rests make a turn long enough for a reminder, which a move every 5 s never meets.
        for batch in range(0, tables, 10):
            await asyncio.gather(*(each.turn_reminders_off() for each in real.tables[batch:][:10]))
        theirs, ours = await measure_in_turns(bare, real, 2 * seconds)
    for name, tally in (("Bare", theirs), ("Real", ours)):
        print(f"{name} bot: {tally.cpu / tally.moves * 1000:.2f} ms of CPU a move, ", end="")
        print(f"{tally.calls / tally.moves:.2f} calls, {tally.counted / tally.moves:.2f} counted")
    print(f"Over the bare bot's: {ours.cpu / ours.moves / (theirs.cpu / theirs.moves):.2f}")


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
    cpu: bool = False,
    capacity: bool = False,
    step: int = 100,
) -> None:
    if capacity:
        asyncio.run(find_capacity(tables, step))
    else:
        asyncio.run((compare_cpu if cpu else targets)(tables, seconds))


if __name__ == "__main__":
    typer.run(main)
