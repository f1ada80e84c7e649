"""Which of a seat's decisions cost the most, for a fixed amount of work.

A move is a fault if the hard player prefers another, and play-outs show a clear cost.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt

from engine.computers.hard import ratings
from engine.computers.options import candidates
from engine.moves import TurnMove
from engine.review.costs import Comparison
from engine.review.decisions import Decision, Record, Steps
from engine.review.luck import Chance, Tally
from engine.review.outlook import Measure, measure_of, usual_cost
from engine.review.reasons import Reason, reason_for
from engine.view import View

MOST_FAULTS = 3
# Each stage: how many of the costliest moves so far it goes on with, and its work, in moves.
STAGES = ((24, 700), (8, 500), (4, 600))
FULL_WORK_SEATS = 6  # the players of a larger table share the work of this many
MOST_RATED = 1600  # possible moves, and one for every four cards held: huge hands reach it
MOST_TRIES = 60  # of one move in one stage
LEAST_POINTS = 0.125  # of an average card's cost, and one point at the least
LEAST_CHANCE = 2  # per cent
FEWEST_TO_PRAISE = 4  # decisions like the hard player's
AS_HARD = 0.75  # of all decisions, since small losses hide in the noise of play-outs
GOOD_PLAY = 0.2  # the most that it loses for each decision, where a fault loses 1 or more


@dataclass(frozen=True, slots=True)
class Fault:
    number: int  # of the moves made before it
    view: View
    move: TurnMove
    better: TurnMove
    reason: Reason
    cost: float  # by the rules' `Measure`, as is the next
    with_better: float


@dataclass(frozen=True, slots=True)
class Review:
    decisions: int
    as_hard: int  # those that the hard player rates as high as its own
    faults: tuple[Fault, ...]  # the costliest first
    played_well: bool
    bad_luck: dict[Chance, Tally]
    missed_call_cards: int
    is_partial: bool
    was_played_for: bool


def review(record: Record) -> Steps[Review]:
    count, departures = yield from _departures(record.decisions)
    doubtful = departures
    for kept, work in STAGES:
        doubtful = doubtful[:kept]
        for comparison in doubtful:
            share = min(1, FULL_WORK_SEATS / len(comparison.decision.view.counts))
            yield from _try(comparison, int(work * share) // len(doubtful))
        doubtful.sort(key=lambda each: -each.cost - each.error)
    faults: dict[int, Fault] = {}  # by turn, since one wrong idea may take several draws
    for each in sorted(doubtful, key=lambda each: -each.cost):
        made, is_clear = each.decision, each.cost >= 2 * each.error
        if is_clear and _weight(each) >= 1:
            reason = reason_for(made, each.better)
            fault = Fault(
                made.number, made.view, made.move, each.better, reason, each.cost, each.with_better
            )
            faults.setdefault(made.view.turn.number, fault)
    as_hard = count - len(departures)
    lost = sum(_weight(each) if each.tries else 1 for each in departures)
    return Review(
        decisions=count,
        as_hard=as_hard,
        faults=tuple(faults.values())[:MOST_FAULTS],
        played_well=as_hard >= max(FEWEST_TO_PRAISE, AS_HARD * count) and lost <= GOOD_PLAY * count,
        bad_luck=record.luck.against(),
        missed_call_cards=record.missed_call_cards,
        is_partial=record.since > 0 or count < len(record.decisions),
        was_played_for=record.was_played_for,
    )


def _departures(decisions: Sequence[Decision]) -> Steps[tuple[int, list[Comparison]]]:
    """How many were rated, and those unlike the hard player's, the one it likes least first."""
    found, count, work = [], 0, 0
    for decision in reversed(decisions):
        if work >= MOST_RATED:
            break
        view, own = decision.view, decision.move
        moves = list(dict.fromkeys([*candidates(view), own]))
        count, work = count + 1, work + len(moves) + len(view.hand) // 4
        if len(moves) > 1:
            rated = dict(zip(moves, ratings(view, decision.events, moves), strict=True))
            best = max(moves, key=rated.__getitem__)
            if rated[best] > rated[own]:
                found.append((rated[own] - rated[best], Comparison(decision, best)))
        yield
    return count, [comparison for _, comparison in sorted(found, key=lambda pair: pair[0])]


def _try(comparison: Comparison, work: int) -> Steps[None]:
    for _ in range(MOST_TRIES):
        work -= comparison.try_once()
        yield
        if work <= 0:
            return


def _weight(comparison: Comparison) -> float:
    """Its cost over the least that makes a fault. Among more sides, any one move decides less."""
    view = comparison.decision.view
    in_points = measure_of(view.rules) is Measure.POINTS
    least = max(1, LEAST_POINTS * usual_cost(view.rules)) if in_points else LEAST_CHANCE
    return comparison.cost / least * sqrt(len(view.sides(view.holders)) / 2)
