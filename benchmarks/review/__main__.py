"""Whether the review is right, and how long it takes: python -m benchmarks.review"""

import time
from collections import Counter, defaultdict
from dataclasses import replace
from math import inf, sqrt
from random import Random
from statistics import fmean, median, stdev

import typer

from benchmarks.review.games import Point, blunders, course, dealt, true_cost
from engine.computers.difficulty import Difficulty
from engine.moves import TurnMove
from engine.presets import CLASSIC, PRESETS
from engine.review.judging import Review
from engine.review.outlook import Measure, measure_of
from engine.rules import Rules
from engine.scoring import places
from engine.simulation import Z_95, interval

NAMED_TARGET, FAULTED_TARGET = 0.8, 0.1
PAIRS = {Measure.POINTS: 8, Measure.CHANCE: 16}  # of play-outs, for each move that is checked
OTHERS = [rules for rules in PRESETS.values() if rules is not CLASSIC]
OTHERS.append(replace(CLASSIC, partners=True))

seconds: list[float] = []


def table(number: int) -> tuple[Rules, int]:
    """A third of the games are classic, and about half have two players."""
    rules = OTHERS[number * 2 // 3 % len(OTHERS)] if number % 3 else CLASSIC
    return rules, rules.table_for(Random(number).choice((2, 2, 3, 4)))


def timed_review(end: Point) -> Review:
    began = time.process_time()
    found = end.reviewed()
    seconds.append(time.process_time() - began)
    return found


def share(hits: list[bool]) -> str:
    low, high = interval(fmean(hits), len(hits))
    return f"{sum(hits)} of {len(hits)}, {fmean(hits):.0%} ({low:.0%} to {high:.0%})"


def mean(values: list[float]) -> str:
    spread = stdev(values) if len(values) > 1 else inf
    return f"{fmean(values):.1f} ± {Z_95 * spread / sqrt(len(values)):.1f}"


def played_out(point: Point, move: TurnMove, rng: Random) -> float:
    """What the move costs beside hard's."""
    better = point.chosen(Difficulty.HARD, rng)
    pairs = PAIRS[measure_of(point.state.rules)]
    return fmean(true_cost(point, move, better, rng) for _ in range(pairs))


def planted(games: int, seed: int) -> bool:
    named, won, faulted, rng = defaultdict(list), defaultdict(list), [], Random(seed)
    missed = defaultdict(list)
    for number in range(games):
        points = list(course(dealt(*table(number), f"planted {seed}/{number}")))
        untouched = timed_review(points[-1])
        faulted.append(bool(untouched.faults))
        won[bool(untouched.bad_luck)].append(places(points[-1].state)[0] == 1)
        if possible := blunders(points):
            kind = min(possible, key=lambda each: len(named[each]))
            point, blunder = rng.choice(possible[kind])
            *_, end = course(point.after(blunder))
            named[kind].append(len(point.moves) in [f.number for f in timed_review(end).faults])
            if not named[kind][-1]:
                cost = played_out(point, blunder, Random(number))
                missed[measure_of(point.state.rules)].append(cost)
    every = [hit for hits in named.values() for hit in hits]
    print(f"Planted blunders named: {share(every)}")
    for kind, hits in sorted(named.items()):
        print(f"  {kind}: {share(hits)}" if hits else f"  {kind}: none")
    for measure, costs in missed.items():
        print(f"  {len(costs)} that were not named cost, in {measure}: {mean(costs)}")
    print(f"Untouched games faulted: {share(faulted)}")
    for unlucky, wins in won.items():
        print(
            f"Games won, {'with' if unlucky else 'without'} the cards against them: {share(wins)}"
        )
    return fmean(every) >= NAMED_TARGET and fmean(faulted) < FAULTED_TARGET


def borne_out(games: int, seed: int) -> bool:
    """Sets each stated cost beside play-outs that use none of the review's guesses or weights."""
    stated, found, rng = defaultdict(list), defaultdict(list), Random(seed)
    for level in (Difficulty.MEDIUM, Difficulty.EASY):
        seen, praised = Counter[str](), []
        for number in range(games):
            rules, size = table(number)
            points = list(course(dealt(rules, size, f"{level} {seed}/{number}"), level))
            review, by_number = timed_review(points[-1]), {len(p.moves): p for p in points}
            praised.append(review.played_well)
            seen.update(decisions=review.decisions, same=review.as_hard, faults=len(review.faults))
            for fault in review.faults:
                point = by_number[fault.number]
                stated[measure_of(rules)].append(fault.cost)
                found[measure_of(rules)].append(played_out(point, fault.move, rng))
        print(
            f"{level}: {seen['decisions']} decisions, {seen['decisions'] - seen['same']} unlike "
            f"hard's, {seen['faults']} named. Told that it played well: {share(praised)}"
        )
    holds = True
    for measure in Measure:
        costs = sorted(zip(stated[measure], found[measure], strict=True))
        half = len(costs) // 2
        for name, part in ("all", costs), ("cheaper", costs[:half]), ("dearer", costs[half:]):
            said, true = fmean(each for each, _ in part), [each for _, each in part]
            print(f"Cost in {measure}, {name} {len(part)}: said {said:.1f}, found {mean(true)}")
        holds &= 0.5 <= fmean(found[measure]) / fmean(stated[measure]) <= 2
    return holds


def main(games: int = 240, weaker_games: int = 90, seed: int = 1) -> None:
    met = [planted(games, seed), not weaker_games or borne_out(weaker_games, seed)]
    print(
        f"Processor time of {len(seconds)} reviews: median {median(seconds) * 1000:.0f} ms, "
        f"longest {max(seconds) * 1000:.0f} ms"
    )
    raise typer.Exit(not all(met))


if __name__ == "__main__":
    typer.run(main)
