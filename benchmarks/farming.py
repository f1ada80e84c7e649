"""A month on a server of 20, where some play only each other: python -m benchmarks.farming

It also gives what the limit on one opponent costs groups that play honestly.
"""

import asyncio
from itertools import product
from pathlib import Path
from random import Random
from statistics import fmean
from tempfile import TemporaryDirectory

import typer

from bot.services.league.points import LONG_GAME_WEIGHT as MATCH
from data.model.results import POINT
from tests.league.made_up import Walkout, in_order, open_league

MEMBERS = range(1, 21)

# From the farmers and the game's number: the order of finish, the weight and when they walk out.
METHODS = {
    "first-lap walkouts": lambda who, n: (who, MATCH, Walkout.FIRST_LAP),
    "later walkouts": lambda who, n: (who, MATCH, Walkout.LATER),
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
HONEST_GROUPS = {
    "a pair by themselves": ((1, 2), False),
    "a family of four by themselves": ((1, 2, 3, 4), False),
    "a family of four on a busy server": ((1, 2, 3, 4), True),
    "two close friends on a busy server": ((1, 2), True),
}


async def honest_day(league, rng, day, honest, regulars=()):
    """Places are random, which keeps the honest leaders' scores low and so favours farmers."""
    if day % 7 == 6:  # twelve come, and play two matches at tables of four or six
        come = rng.sample(honest, 12 - len(regulars)) + list(regulars)
        for size in rng.choices((4, 6), k=2):
            rng.shuffle(come)
            for first in range(0, 12, size):
                await league.play(in_order(come[first : first + size]), MATCH)
    elif day >= 2:
        table = rng.sample(honest, rng.randint(2, 4))
        await league.play(in_order(table), rng.choice((1, MATCH)))


async def follow_a_season(league, honest):
    """With six people in it, and of games that move no rating on to the board."""
    await league.play(dict.fromkeys(honest[:6], 1))
    await league.end_season()


async def month(path, rng, farmers, method, games_a_day, attending=False, later_season=False):
    """The farmers' best rank on the season's board and on the rating board, if any.

    They have the server to themselves for two days. A `later_season` follows one with a crowd.
    """
    honest = [member for member in MEMBERS if member not in farmers]
    async with open_league(path) as league:
        if later_season:
            await follow_a_season(league, honest)
        for day in range(28):
            for number in range(day * games_a_day, (day + 1) * games_a_day) if farmers[1:] else ():
                order, weight, walkout = METHODS[method](farmers, number)
                await league.play(in_order(order), weight, walkout)
            await honest_day(league, rng, day, honest, farmers[:attending])
        return [
            next((row.rank for row in board if row.user_id in farmers), None)
            for board in await league.boards()
        ]


async def honest_month(path, rng, group, *, busy):
    """The group's points that count, and those over the limit. They play a match together a day.

    On a `busy` server they come to its evenings too.
    """
    others = [member for member in MEMBERS if member not in group]
    async with open_league(path) as league:
        if busy:
            await follow_a_season(league, others)
        for day in range(28):
            await league.play(in_order(rng.sample(group, len(group))), MATCH)
            if busy:
                await honest_day(league, rng, day, others, group)
        own = [row for row in (await league.boards())[0] if row.user_id in group]
    return sum(row.points for row in own) / POINT, sum(row.over_limit for row in own) / POINT


async def each_month(months, play, *details, **named):
    found = []
    for number in range(months):
        with TemporaryDirectory() as folder:
            found.append(await play(Path(folder) / "eights.db", Random(number), *details, **named))
    return zip(*found, strict=True)


async def compare(months: int, games_a_day: int) -> None:
    groups = (1, 2), (1, 2, 3)
    cases = [(farmers, method, False) for farmers in groups for method in METHODS]
    # One farmer alone has nobody to farm, and shows what coming every week is worth by itself.
    cases += [(farmers, "thrown matches", True) for farmers in ((1,), *groups)]
    for later_season, (farmers, method, attending) in product((False, True), cases):
        ranks = await each_month(
            months, month, farmers, method, games_a_day, attending, later_season
        )
        how = ", and the evenings too" * attending + ", in a later season" * later_season
        print(f"{len(farmers)} farmers, {method}{how}")
        for name, found in zip(("season", "rating"), ranks, strict=True):
            listed = [rank for rank in found if rank]
            top = sum(rank <= 3 for rank in listed)
            print(
                f"  {name}: top three in {top} of {months}, best {min(listed, default='unlisted')}"
            )
    for name, (group, busy) in HONEST_GROUPS.items():
        counted, over = map(fmean, await each_month(months, honest_month, group, busy=busy))
        earned = (counted + over) / len(group)
        print(f"{name}: of {earned:.0f} points each, {over / (counted + over):.0%} over the limit")


def main(months: int = 10, games_a_day: int = 3) -> None:
    asyncio.run(compare(months, games_a_day))


if __name__ == "__main__":
    typer.run(main)
