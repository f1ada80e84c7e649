"""How well the daily deal tells players apart, and how long it takes: python -m benchmarks.daily

A computer of each level sits in the person's seat, and plays by clicks through the bot's own steps.
"""

from dataclasses import dataclass, replace
from itertools import pairwise
from random import Random

import numpy as np
import numpy.typing as npt
import typer

from bot.services.daily import scoring
from bot.services.table import automatic_moves, dealing, playing, steps
from data.model.game import Game
from data.model.player import Player
from data.model.rules import RuleSet
from data.model.table import Pace
from data.model.venue import Channel, LeagueId, Venue
from engine.computers.choice import choose
from engine.computers.difficulty import Difficulty
from engine.events import seen_by
from engine.legality import allowed
from engine.moves import Call, Deal, Play
from engine.shuffle import FIXED_DEALS
from engine.view import Phase

SURE = 0.95
RUNS = 20_000
MOST_DAYS = 400
SECONDS_A_CLICK = 3

Figures = npt.NDArray[np.int64]


@dataclass(frozen=True)
class Played:
    score: int
    clicks: int
    waited: float  # seconds, for the computer


def play(seed: str, level: Difficulty) -> Played:
    players = dealing.with_computer((Player(1, "Person"),), scoring.OPPONENT)
    plan = dealing.Plan(RuleSet("classic", scoring.RULES), Pace.UNTIMED)
    lobby = dealing.new_lobby(Channel(LeagueId(1), 0, "", Venue.SOLO), players, plan)
    game: Game = dealing.dealt(replace(lobby, seed=seed), 0)
    rng, clicks, now = Random(seed), 0, 0.0
    while game.state and game.state.phase is not Phase.OVER:
        view = game.state.view(0)
        if view.phase is Phase.BETWEEN_ROUNDS:
            game, clicks = steps.move(game, Deal(), now), clicks + 1
        elif view.on_turn:
            move = choose(level, view, seen_by(0, game.events), rng)
            if isinstance(move, Play) and len(view.hand) == 2 and allowed(view, Call(0)):
                game, clicks = playing.clicked(game, Call(0), now), clicks + 1
            clicks += 1 + (isinstance(move, Play) and move.suit is not None)
            game = playing.clicked(game, move, now)
        else:
            now = automatic_moves.next_due(game, now)
            game = automatic_moves.act_if_due(game, now)
    assert game.state is not None
    return Played(scoring.score_of(game.state), clicks, now)


def days_to_tell(better: Figures, worse: Figures, *, same_deals: bool) -> str:
    """Until the better one's total is ahead in 95% of runs, with days drawn from the deals."""
    rng, lead = np.random.default_rng(0), np.zeros(RUNS)
    for days in range(1, MOST_DAYS + 1):
        own, other = rng.integers(len(better), size=(2, RUNS))
        lead += better[own] - worse[own if same_deals else other]
        if np.mean(lead > 0) >= SURE:
            return str(days)
    return f"over {MOST_DAYS}"


def spread(figures: Figures) -> str:
    low, high = np.percentile(figures, (5, 95))
    return f"mean {figures.mean():+.0f}, sd {figures.std():.0f}, 90% in {low:+.0f} to {high:+.0f}"


def main(deals: int = 1000, seed: int = 2027) -> None:
    seeds = [f"{FIXED_DEALS}{seed}/{number}" for number in range(deals)]
    par = np.array(list(map(scoring.par_of, seeds)))
    scores, stars = {}, {}
    for level in Difficulty:
        tries = [play(each, level) for each in seeds]
        scores[level] = np.array([each.score for each in tries])
        stars[level] = np.array(list(map(scoring.stars_for, scores[level].tolist(), par.tolist())))
        clicks, waited = np.array([(each.clicks, each.waited) for each in tries]).T
        minutes = (clicks * SECONDS_A_CLICK + waited) / 60
        shares = ", ".join(f"{np.mean(stars[level] == count):.0%}" for count in (1, 2, 3))
        typer.echo(f"{level}: score {spread(scores[level])}")
        typer.echo(f"  less par {spread(scores[level] - par)}; 1, 2 and 3 stars {shares}")
        for name, figures in {"clicks": clicks, "seconds waited": waited, "min": minutes}.items():
            middle, long = np.percentile(figures, (50, 90))
            typer.echo(f"  {name}: median {middle:.1f}, nine in ten within {long:.1f}")
    for worse, better in (*pairwise(Difficulty), (Difficulty.EASY, Difficulty.HARD)):
        high, low = scores[better], scores[worse]
        typer.echo(
            f"days to tell {better} from {worse}:"
            f" same deals {days_to_tell(high, low, same_deals=True)},"
            f" by stars {days_to_tell(stars[better], stars[worse], same_deals=True)};"
            f" different deals {days_to_tell(high, low, same_deals=False)},"
            f" less par {days_to_tell(high - par, low - par, same_deals=False)}"
        )


if __name__ == "__main__":
    typer.run(main)
