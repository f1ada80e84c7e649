"""`crazy-eights simulate`: computers play each other, and the results are summed up."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from statistics import fmean, median_low
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import track
from rich.table import Column, Table

from engine.computers.difficulty import Difficulty
from engine.conflicts import Conflict, conflict
from engine.presets import PRESETS
from engine.rules import MAX_PLAYERS, MIN_PLAYERS, Rules
from engine.simulation import MatchPlayed, interval, play_matches

_LEVELS = ", ".join(Difficulty)
_PRESETS = ", ".join(PRESETS)
_CONFLICTS = {
    Conflict.NEEDS_PAIRS: "Partners need 4, 6, 8 or 10 players, such as hard,easy,hard,easy.",
    Conflict.PARTNERS_CANNOT_PLAY_ON: "This preset cannot be played with partners.",
}


@dataclass(frozen=True)
class _Player:
    level: Difficulty
    wins: float
    win_rate: float
    interval: tuple[float, float]


@dataclass(frozen=True)
class _Length:
    mean: float
    median: int
    longest: int


@dataclass(frozen=True)
class _Report:
    rules: str
    partners: bool
    matches: int
    seed: int
    players: list[_Player]
    length: dict[str, _Length]
    at_move_limit: int  # matches in which a round was stopped there


def simulate(
    players: Annotated[
        str, typer.Option(help=f"A level for each player, with commas between: {_LEVELS}.")
    ] = "hard,easy",
    rules: Annotated[str, typer.Option(help=f"A preset: {_PRESETS}.")] = "classic",
    matches: Annotated[int, typer.Option(min=1, help="How many whole games to play.")] = 2000,
    seed: Annotated[int, typer.Option(help="The same seed gives the same results.")] = 1,
    *,
    partners: Annotated[
        bool, typer.Option("--partners", help="Pair those who sit opposite: 1 with 3, 2 with 4.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the results as JSON.")] = False,
) -> None:
    """Play computers against each other, and show who wins and how long games run."""
    levels = _read_levels(players)
    preset = replace(_read_rules(rules), partners=partners)
    if reason := conflict(preset, len(levels)):
        problem = _CONFLICTS.get(reason, "These rules cannot be dealt to so many players.")
        raise typer.BadParameter(problem)
    stderr = Console(stderr=True)
    outcomes = list(
        track(
            play_matches(preset, levels, matches, seed),
            description="Playing",
            total=matches,
            console=stderr,
        )
    )
    report = _Report(
        rules=preset.preset,
        partners=partners,
        matches=matches,
        seed=seed,
        players=[_player(level, index, outcomes) for index, level in enumerate(levels)],
        length={
            "rounds": _length([outcome.rounds for outcome in outcomes]),
            "turns": _length([outcome.turns for outcome in outcomes]),
            "moves": _length([outcome.moves for outcome in outcomes]),
        },
        at_move_limit=sum(outcome.hit_limit for outcome in outcomes),
    )
    if as_json:
        typer.echo(json.dumps(asdict(report), indent=2))
    else:
        _show(report)


def _read_levels(text: str) -> list[Difficulty]:
    words = text.lower().replace(",", " ").split()
    for word in words:
        if word not in tuple(Difficulty):
            problem = f"{word!r} is not a level. Choose from {_LEVELS}."
            raise typer.BadParameter(problem, param_hint="--players")
    if not MIN_PLAYERS <= len(words) <= MAX_PLAYERS:
        problem = f"Give {MIN_PLAYERS} to {MAX_PLAYERS} levels, such as hard,easy."
        raise typer.BadParameter(problem, param_hint="--players")
    return [Difficulty(word) for word in words]


def _read_rules(text: str) -> Rules:
    name = "-".join(text.lower().replace("_", " ").split())
    if name not in PRESETS:
        problem = f"{text!r} is not a preset. Choose from {_PRESETS}."
        raise typer.BadParameter(problem, param_hint="--rules")
    return PRESETS[name]


def _player(level: Difficulty, index: int, outcomes: Sequence[MatchPlayed]) -> _Player:
    wins = sum(outcome.shares[index] for outcome in outcomes)
    rate = wins / len(outcomes)
    return _Player(level, wins, rate, interval(rate, len(outcomes)))


def _length(counts: Sequence[int]) -> _Length:
    return _Length(fmean(counts), median_low(counts), max(counts))


def _show(report: _Report) -> None:
    wins = _table("Player", "Win rate", "95% interval")
    for number, player in enumerate(report.players, start=1):
        low, high = player.interval
        wins.add_row(
            f"{number}. {player.level}", f"{player.win_rate:.1%}", f"{low:.1%} to {high:.1%}"
        )
    lengths = _table("Length of a match", "Mean", "Median", "Longest")
    for unit, length in report.length.items():
        lengths.add_row(unit, f"{length.mean:,.1f}", f"{length.median:,}", f"{length.longest:,}")
    matches = "1 match" if report.matches == 1 else f"{report.matches:,} matches"
    heading = f"{matches} of {report.rules}{' with partners' * report.partners}, seed {report.seed}"
    stopped = f"With a round stopped at the move limit: {report.at_move_limit:,}"
    Console(highlight=False).print(heading, wins, lengths, stopped, sep="\n")


def _table(label: str, *figures: str) -> Table:
    return Table(label, *(Column(figure, justify="right") for figure in figures))
