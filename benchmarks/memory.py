"""Memory with many open games, and over many finished ones: python -m benchmarks.memory"""

import asyncio

import typer

from benchmarks.load import REAL, Load, running
from tests.standin.players import Players

UNLIMITED = {"round_trip": 0, "per_second": 100_000, "route_calls": 1000}
AT_ONCE = 10


def megabytes(load: Load) -> str:
    return f"{load.process.memory_info().rss / 1e6:.0f} MB"


async def open_games(games: int) -> None:
    """Slow games, so that none times out. Each is played for a lap, so its hands have tokens."""
    async with running(REAL, games, **UNLIMITED) as load:
        print(f"Idle: {megabytes(load)}")

        async def deal_some() -> None:
            while len(load.tables) < games:
                group = load.new_party()
                await group.deal(pace="slow")
                for _ in range(5):
                    await group.make_move()

        await asyncio.gather(*(deal_some() for _ in range(AT_ONCE)))
        print(f"{games} open games of four: {megabytes(load)}")


async def finished_games(games: int) -> None:
    """Each game has new players and a new channel."""
    async with running(REAL, 0, **UNLIMITED) as load:
        [guild_id] = load.discord.gateway.guild_ids

        async def play_some(count: int) -> None:
            for _ in range(count):
                group = Players(load.discord, guild_id)
                await group.deal(rules="kids")
                await group.play(pause=0.005)

        for done in range(games // 8, games + 1, games // 8):
            await asyncio.gather(*(play_some(games // 8 // AT_ONCE) for _ in range(AT_ONCE)))
            load.discord.interactions.clear()
            print(f"{done} finished games: {megabytes(load)}")


def main(open: int = 5000, finished: int = 2000) -> None:
    if open:
        asyncio.run(open_games(open))
    if finished:
        asyncio.run(finished_games(finished))


if __name__ == "__main__":
    typer.run(main)
