"""How long a hard computer's turn keeps the event loop: python -m benchmarks.thinking"""

import time
from dataclasses import replace

import typer

from benchmarks.load import percentile
from bot.cli.run import calm_the_collector
from bot.services.table import steps
from bot.services.table.automatic_moves import play_turn
from data.model.game import Game
from data.model.player import Player
from data.model.table import Pace, Table
from data.model.venue import LeagueId
from engine.computers.difficulty import Difficulty
from engine.dealing import new_game
from engine.moves import Deal
from engine.presets import CLASSIC, PRESETS
from engine.rules import Rules
from engine.view import Phase

# Large hands with sets in them give the most moves to weigh, and endless draws the longest turns.
HEAVIEST = replace(CLASSIC, several=True, jokers=True, draws=None)


def turn_times(rules: Rules, size: int, turns: int) -> list[float]:
    """In processor time: a pause of the whole machine is not thinking."""
    players = (Player(None, "Otto", Difficulty.HARD),) * size
    table = Table("abcdef", LeagueId(1), 1, "cards", 1, players, rules, rules.preset, Pace.LIVE, "")
    times: list[float] = []
    while len(times) < turns:
        seed = f"thinking {len(times)}"
        state, events = new_game(rules, size, seed)
        game = Game(table, seed, state, tuple(events))
        while not game.table.ending:
            if steps.in_play(game).phase is Phase.BETWEEN_ROUNDS:
                game = steps.move(game, Deal(), 0)
            began = time.thread_time()
            game = play_turn(game, Difficulty.HARD, 0)
            times.append(time.thread_time() - began)
    return times


def main(turns: int = 2000) -> None:
    calm_the_collector()
    every = []
    for name, rules in (PRESETS | {"heaviest": HEAVIEST}).items():
        times = [each for size in (2, 4, 10) for each in turn_times(rules, size, turns)]
        print(f"{name}: longest {max(times) * 1000:.2f} ms")
        every += times
    median, p99 = (percentile(every, share) * 1000 for share in (0.5, 0.99))
    over = sum(each > 0.005 for each in every)
    print(f"{len(every)} turns: median {median:.2f} ms, p99 {p99:.2f} ms, {over} over 5 ms")


if __name__ == "__main__":
    typer.run(main)
