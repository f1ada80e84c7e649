"""How strong `hard` is, in the engine itself: python -m benchmarks.strength --help

`release` is release 2.0.0's `hard`. No seed used here gives a deal that was trained on.
"""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from statistics import fmean
from typing import Annotated

import typer

from benchmarks import release
from engine.cards import SUITS, without
from engine.computers.difficulty import Difficulty
from engine.computers.hard import hard
from engine.computers.options import candidates
from engine.conflicts import conflict
from engine.events import Event
from engine.moves import Draw, Play, TurnMove
from engine.presets import PRESETS
from engine.rules import Rules
from engine.simulation import MatchPlayed, Strategy, interval, play_matches, strategy
from engine.view import View

SEED = 2027
app = typer.Typer(help=__doc__)
Matches = Annotated[int, typer.Option(min=1)]


def counter(view: View, events: Sequence[Event], rng: Random) -> TurnMove:
    """Never trained against. It counts cards, leads what is scarce, and draws to save a wild."""
    seen = view.pile + view.hand
    gone = {suit: sum(card.suit is suit for card in seen) for suit in SUITS}
    fewest = min(view.counts[seat] for seat in view.after(view.turn.seat))

    def merit(move: TurnMove) -> float:
        if not isinstance(move, Play):
            saves = isinstance(move, Draw) and not view.owed and not view.turn.drawn
            return -50 if saves and fewest > 3 and len(view.hand) > 2 else -200
        top, kept = move.cards[-1], without(view.hand, move.cards)
        suit = move.suit or top.suit or view.suit
        follows = sum(card.suit is suit and not view.is_wild(card) for card in kept)
        wild = (-100 if fewest > 1 else 10) if view.is_wild(top) else view.rules.cost(top) / 5
        return wild + gone[suit] + min(follows, 2) + 5 * len(move.cards) + rng.random()

    return max(candidates(view), key=merit)


def loner(view: View, events: Sequence[Event], rng: Random) -> TurnMove:
    """`hard`, taking its partner for one more rival."""
    return hard(replace(view, rules=replace(view.rules, partners=False)), events)


PLAYERS: dict[str, Strategy] = {level: strategy(level) for level in Difficulty}
PLAYERS |= {"release": release.hard, "counter": counter, "loner": loner}


def report(label: str, played: Sequence[MatchPlayed]) -> None:
    rate = fmean(match.shares[0] for match in played)
    low, high = interval(rate, len(played))
    typer.echo(
        f"{label}: {rate:.1%} ({low:.1%} to {high:.1%}) of {len(played)};"
        f" mean turns {fmean(match.turns for match in played):.1f},"
        f" moves {fmean(match.moves for match in played):.1f};"
        f" {sum(match.hit_limit for match in played)} at the move limit"
    )


def seated(names: str) -> list[Strategy]:
    if unknown := set(names.split(",")) - set(PLAYERS):
        raise typer.BadParameter(f"{unknown.pop()!r} is not one of {', '.join(PLAYERS)}.")
    return [PLAYERS[name] for name in names.split(",")]


@app.command()
def table(
    players: str, preset: str = "classic", partners: bool = False, matches: Matches = 8000
) -> None:
    """The first of these players' wins, such as `hard,release`."""
    if preset not in PRESETS:
        raise typer.BadParameter(f"Choose from {', '.join(PRESETS)}.", param_hint="--preset")
    rules = replace(PRESETS[preset], partners=partners)
    report(f"{preset} {players}", list(play_matches(rules, seated(players), matches, SEED)))


@app.command()
def presets(players: str, matches: Matches = 2000) -> None:
    """The same under each preset that 2.0.0 had. It plays a fifth as many long games."""
    for name, rules in PRESETS.items():
        if name != "classic" and name in release.module("presets").PRESETS:
            long = rules.goal.has_totals or rules.goal.has_levels
            count = max(1, matches // 5) if long else matches
            report(name, list(play_matches(rules, seated(players), count, SEED)))


@app.command()
def mixed(players: str, rule_sets: Matches = 100, matches: Matches = 20) -> None:
    """The same under the random rule sets of 2.0.0's property tests, all together."""
    rng, ways, tables = Random(SEED), seated(players), list[Rules]()
    while len(tables) < rule_sets:
        rules = release.random_rules(rng)
        tables += [] if conflict(rules, len(ways)) else [rules]
    games = (play_matches(rules, ways, matches, SEED + n) for n, rules in enumerate(tables))
    report(f"{rule_sets} rule sets {players}", [match for each in games for match in each])


if __name__ == "__main__":
    app()
