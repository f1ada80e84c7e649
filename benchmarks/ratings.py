"""Fits the ratings on some simulated leagues, and tests them on others.

python -m benchmarks.ratings
"""

import math
from collections.abc import Iterable, Iterator
from itertools import combinations, product
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from tempfile import gettempdir

import typer
from openskill.models import PlackettLuce

from benchmarks.game_pool import Played, pool
from bot.services.league.points import LONG_GAME_WEIGHT
from bot.services.league.ratings import FITTED, SETTLED_AFTER, START, Steps, chance, rate
from data.model.results import Place
from engine.computers.difficulty import Difficulty

MEMBERS = 21  # seven of each skill, so that any table in the pool can be seated
CACHE = Path(gettempdir()) / "crazy-eights-games"
Game = tuple[dict[int, int], bool]  # places by member, and whether it was a match


class Current:
    def __init__(self, steps: Steps = FITTED) -> None:
        self.steps, self.ratings = steps, {}

    def shown(self, member: int) -> float:
        return self.ratings.get(member, START).value

    def chance(self, one: int, other: int) -> float:
        return chance(self.shown(one), self.shown(other))

    def add(self, game: Game) -> None:
        places = [Place(user, place, 0, False, False, True) for user, place in game[0].items()]
        rated = rate(
            self.ratings, places, LONG_GAME_WEIGHT if game[1] else 1, crowded=True, steps=self.steps
        )
        self.ratings |= {member: each.rating for member, each in rated.items()}


class Release1:
    """openskill's Plackett-Luce model at its defaults, shown as 500 + 20 mu."""

    def __init__(self) -> None:
        self.model, self.ratings = PlackettLuce(), {}

    def _team(self, member: int) -> list:
        return [self.ratings.get(member) or self.model.rating()]

    def shown(self, member: int) -> float:
        return 500 + 20 * self._team(member)[0].mu

    def chance(self, one: int, other: int) -> float:
        return self.model.predict_win([self._team(one), self._team(other)])[0]

    def add(self, game: Game) -> None:
        rated = self.model.rate([self._team(m) for m in game[0]], ranks=list(game[0].values()))
        self.ratings |= {member: after for member, [after] in zip(game[0], rated, strict=True)}


def league(games: list[Played], rng: Random, length: int) -> list[Game]:
    """Half matches and half rounds. A seat goes to any member of the skill that played it."""
    kinds = [[game for game in games if game.match is match] for match in (False, True)]
    seated = []
    for _ in range(length):
        game = rng.choice(rng.choice(kinds))
        free = {s: rng.sample(range(n, MEMBERS, 3), MEMBERS // 3) for n, s in enumerate(Difficulty)}
        members = [free[skill].pop() for skill in game.skills]
        seated.append((dict(zip(members, game.places, strict=True)), game.match))
    return seated


def predictions(model, games: Iterable[Game]) -> Iterator[float]:
    """Before each game, the chance given to what then happened, for each pair that did not tie."""
    for game in games:
        for ahead, behind in combinations(sorted(game[0], key=game[0].get), 2):
            if game[0][ahead] != game[0][behind]:
                yield model.chance(ahead, behind)
        model.add(game)


def log_loss(chances: list[float]) -> float:
    return -fmean(map(math.log, chances))


def right(chances: list[float]) -> float:
    return fmean(0.5 if each == 0.5 else each > 0.5 for each in chances)


def luck(model, rng: Random, matches: float) -> float:
    """From best to worst of 20 equal players, after 20 games each at tables of four."""
    for _ in range(20):
        order = rng.sample(range(20), 20)
        for first in range(0, 20, 4):
            places = {member: place for place, member in enumerate(order[first : first + 4], 1)}
            model.add((places, rng.random() < matches))
    shown = [model.shown(member) for member in range(20)]
    return max(shown) - min(shown)


def newcomer_leads(model, games: list[Played], rng: Random) -> bool:
    """Whether a medium player who starts afresh in a running league tops it at the first try."""
    played = league(games, rng, 300)
    for game in played[:200]:
        model.add(game)
    del model.ratings[1]
    for game in [game for game in played[200:] if 1 in game[0]][:SETTLED_AFTER]:
        model.add(game)
    return max(range(MEMBERS), key=model.shown) == 1


def mean(values: Iterable[float], digits: int) -> str:
    values = list(values)
    return f"{fmean(values):.{digits}f} ± {1.96 * stdev(values) / len(values) ** 0.5:.{digits}f}"


def fit(leagues: list[list[Game]]) -> None:
    def loss(steps: Steps) -> float:
        return log_loss([p for games in leagues for p in predictions(Current(steps), games)])

    grid = [Steps(*each) for each in product((2, 3, 5, 8), (6, 9, 12, 18), (0, 0.5, 1))]
    losses = {steps: loss(steps) for steps in grid}
    print("Log loss on the fitting leagues, and the spread of equals who play only matches:")
    for steps in sorted(grid, key=losses.get)[:12]:
        spread = fmean(luck(Current(steps), Random(n), 1) for n in range(50))
        print(f"  {losses[steps]:.4f} {spread:4.0f} {steps}{' (in use)' * (steps == FITTED)}")


def main(
    matches: int = 1000,
    leagues: int = 100,
    length: int = 200,
    fitting: bool = True,
    cache: Path = CACHE,
) -> None:
    if fitting:
        games = pool(range(matches), cache)
        fit([league(games, Random(f"fit {n}"), length) for n in range(leagues // 4)])
    games = pool(range(matches, 2 * matches), cache)
    held_out = [league(games, Random(f"test {n}"), length) for n in range(leagues)]
    print(f"{leagues} other leagues, from other games. A coin: log loss {math.log(2):.4f}, 50%")
    hits = {}
    for model in (Release1, Current):
        chances = [list(predictions(model(), each)) for each in held_out]
        hits[model] = [100 * right(each) for each in chances]
        print(f"{model.__name__}: log loss {mean(map(log_loss, chances), 4)}")
        print(f"  right: {mean(hits[model], 1)} %")
        for name, share in (("rounds", 0), ("half and half", 0.5), ("matches", 1)):
            spreads = (luck(model(), Random(f"luck {n}"), share) for n in range(leagues))
            print(f"  spread of equals, {name}: {mean(spreads, 0)}")
        leads = sum(newcomer_leads(model(), games, Random(f"new {n}")) for n in range(leagues))
        print(f"  a newcomer is first after {SETTLED_AFTER} games: {leads} of {leagues}")
    gaps = (new - old for new, old in zip(hits[Current], hits[Release1], strict=True))
    print(f"Right more often, league by league: by {mean(gaps, 2)} %")


if __name__ == "__main__":
    typer.run(main)
