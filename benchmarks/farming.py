"""A month on a server of 20, where some play only each other: python -m benchmarks.farming"""

import asyncio
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import typer

from bot.services.league.points import LONG_GAME_WEIGHT as MATCH
from tests.league.made_up import in_order, open_league

MEMBERS = range(1, 21)

# From the farmers and the game's number: the order of finish, the weight and when they walk out.
METHODS = {
    "early walkouts": lambda who, n: (who, MATCH, 0.05),
    "late walkouts": lambda who, n: (who, MATCH, 0.7),
    "thrown matches": lambda who, n: (who, MATCH, None),
    "thrown rounds": lambda who, n: (who, 1, None),
    "thrown one to one": lambda who, n: (
        (who[0], who[1:][n % len(who[1:])]),
        1 + n // 6 * 2 % 4,
        None,
    ),
    "in rotating pairs": lambda who, n: (sorted((who * 2)[n // 21 % len(who) :][:2]), MATCH, None),
    "taking turns": lambda who, n: (who[n % len(who) :] + who[: n % len(who)], MATCH, None),
}


async def month(path, rng, farmers, method, games_a_day, attending=False):
    """The farmers' best rank on the season's board and on the rating board, if any.

    They have the server to themselves for two days. Honest places are random, which keeps the
    honest leaders' scores low and so favours the farmers.
    """
    honest = [member for member in MEMBERS if member not in farmers]
    async with open_league(path) as league:
        for day in range(28):
            for number in range(day * games_a_day, (day + 1) * games_a_day) if farmers[1:] else ():
                order, weight, walkout_at = METHODS[method](farmers, number)
                await league.play(in_order(order), weight, walkout_at)
            if day % 7 == 6:  # twelve come, and play two matches at tables of four or six
                come = rng.sample(honest, 12 - attending) + [farmers[0]] * attending
                for size in rng.choices((4, 6), k=2):
                    rng.shuffle(come)
                    for first in range(0, 12, size):
                        await league.play(in_order(come[first : first + size]), MATCH)
            elif day >= 2:
                table = rng.sample(honest, rng.randint(2, 4))
                await league.play(in_order(table), rng.choice((1, MATCH)))
        return [
            next((row.rank for row in board if row.user_id in farmers), None)
            for board in await league.boards()
        ]


async def compare(months: int, games_a_day: int) -> None:
    groups = (1, 2), (1, 2, 3)
    cases = [(farmers, method, False) for farmers in groups for method in METHODS]
    # One farmer alone has nobody to farm, and shows what coming every week is worth by itself.
    cases += [(farmers, "thrown matches", True) for farmers in ((1,), *groups)]
    for farmers, method, attending in cases:
        ranks = []
        for number in range(months):
            with TemporaryDirectory() as folder:
                path = Path(folder) / "eights.db"
                ranks += [
                    await month(path, Random(number), farmers, method, games_a_day, attending)
                ]
        print(f"{len(farmers)} farmers, {method}{', and the evenings too' * attending}")
        for name, found in zip(("season", "rating"), zip(*ranks, strict=True), strict=True):
            listed = [rank for rank in found if rank]
            top = sum(rank <= 3 for rank in listed)
            print(
                f"  {name}: top three in {top} of {months}, best {min(listed, default='unlisted')}"
            )


def main(months: int = 10, games_a_day: int = 3) -> None:
    asyncio.run(compare(months, games_a_day))


if __name__ == "__main__":
    typer.run(main)
