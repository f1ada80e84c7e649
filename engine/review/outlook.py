"""How a round is likely to end, from a look at every hand. A short play-out ends with this."""

from collections.abc import Sequence
from enum import StrEnum, auto
from math import exp, log, sqrt
from operator import mul
from statistics import fmean

from engine.review.weights import CHARGE, STRENGTH
from engine.rules import Rules
from engine.state import State
from engine.view import Phase


class Measure(StrEnum):
    POINTS = auto()  # what the others are charged for the round, on average, less one's own
    CHANCE = auto()  # of being the next to go out, in per cent


def measure_of(rules: Rules) -> Measure:
    return Measure.POINTS if rules.goal.has_totals else Measure.CHANCE


def usual_cost(rules: Rules) -> float:
    return sum([abs(rules.cost(card)) for card in rules.deck]) / len(rules.deck)


def went_out(start: State, state: State) -> Sequence[int] | None:
    """Who has been first to go out since the start. None: nobody yet, and play goes on."""
    if state.finishers != start.finishers:
        return state.finishers[-1:]
    if state.levels != start.levels:
        return [seat for seat, level in enumerate(state.levels) if level != start.levels[seat]]
    if state.phase is Phase.PLAYING:
        return None
    costs = state.showdown.costs if state.showdown else ()
    out = [seat for seat in start.holders if not state.hands[seat]]
    return out or [min(start.holders, key=costs.__getitem__)]


class Outlook:
    """Of one seat, from one position on. Higher is better."""

    def __init__(self, start: State, seat: int) -> None:
        self._start, self._measure = start, measure_of(start.rules)
        self._ours = start.side(seat)
        self._theirs = [side for side in start.sides(start.holders) if seat not in side]
        self._usual = usual_cost(start.rules)

    def __call__(self, state: State) -> float:
        out = went_out(self._start, state)
        if self._measure is Measure.POINTS:
            chances = chances_to_go_out(state) if out is None else {}
            theirs = fmean([self._charge(state, side, chances) for side in self._theirs])
            return theirs - self._charge(state, self._ours, chances)
        chances = chances_to_go_out(state) if out is None else dict.fromkeys(out, 1 / len(out))
        return 100 * sum([chances.get(seat, 0) for seat in self._ours])

    def _charge(self, state: State, side: Sequence[int], chances: dict[int, float]) -> float:
        """What it has been charged since the start, and is likely to be if the round goes on."""
        charge: float = state.totals[side[0]] - self._start.totals[side[0]]
        for seat in side if chances else ():
            charge += sum(map(mul, CHARGE, charge_signs(state, seat, chances[seat], self._usual)))
        return charge


def chances_to_go_out(state: State) -> dict[int, float]:
    strengths = {seat: sum(map(mul, STRENGTH, signs)) for seat, signs in strength_signs(state)}
    best = max(strengths.values())
    odds = {seat: exp(strength - best) for seat, strength in strengths.items()}
    total = sum(odds.values())
    return {seat: each / total for seat, each in odds.items()}


def strength_signs(state: State) -> list[tuple[int, Sequence[float]]]:
    """For each seat that holds cards, what `STRENGTH` weighs."""
    order = [state.turn.seat, *state.after(state.turn.seat)]
    return [(seat, _signs(state, seat, place / len(order))) for place, seat in enumerate(order)]


def _signs(state: State, seat: int, wait: float) -> Sequence[float]:
    rules, hand = state.rules, state.hands[seat]
    jobs, top = rules.pack(state.levels[seat]).jobs, state.top
    wilds = draws = tempo = in_suit = 0
    suits, ranks, follows = set(), set(), False
    for card in hand:
        own = jobs[card]
        draws += own.draw or own.makes_draw
        tempo += own.skip or own.again or own.cover
        if own.wild:
            wilds += 1
        else:
            suits.add(card.suit)
            ranks.add(card.rank)
            in_suit += card.suit is state.suit
            follows |= card.suit is state.suit or (card.rank is top.rank and not state.wild_on_top)
    held = len(hand) + (0 if wait else state.penalty) or 1
    root = sqrt(held)
    shared = (
        log(held),
        1 / held,
        sqrt(wilds),
        wilds / held,
        len(hand) - wilds <= 1 <= wilds,
        len(suits) / held,
        (wait + state.sitting_out.count(seat)) / root,
        follows * (1 - wait) / held,
        (not wait and not follows) / root,
        (not wait and not follows and not wilds) / root,
    )
    # Where being stuck costs only one card, the count of cards matters more and a wild less.
    dear, none = rules.draws != 1, (0,) * len(shared)
    return (
        *(shared if dear else none),
        *(none if dear else shared),
        sqrt(draws / held),
        tempo / root * (len(state.hands) == 2),
        tempo / root,
        rules.several * (len(hand) - wilds - len(ranks)) / root,
        in_suit / held,
        in_suit / held * wait,
    )


def charge_signs(state: State, seat: int, chance: float, usual: float) -> Sequence[float]:
    """What `CHARGE` weighs. The sooner someone else goes out, the more of this hand is charged."""
    pack, hand = state.rules.pack(), state.hands[seat]
    wild = sum([pack.costs[card] for card in hand if pack.jobs[card].wild])
    plain = pack.cost_of(hand) - wild
    soon = 1 / max(1, min([len(state.hands[other]) for other in state.after(seat)]))
    loses = 1 - chance
    parts = usual, usual * len(hand), plain, wild
    return [loses * part * scale for part in parts for scale in (1, soon, loses)]
