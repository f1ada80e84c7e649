"""How much of a game has been played."""

from engine.goals import Countdown, FixedRounds, Match
from engine.rules import FIRST_LEVEL
from engine.state import State
from engine.view import Phase

NEARLY_ALL = 0.8  # from here on a game counts as played in full
MOVES_PER_CARD = 3  # about what it takes a player to be rid of one, draws included


def share_played(state: State) -> float:
    """From 0 at the deal to 1 near the end. An estimate, as nobody knows when the end would be."""
    share = _share_of_goal(state, _share_of_round(state))
    return 1 if share >= NEARLY_ALL else round(share, 2)


def _share_of_round(state: State) -> float:
    """The moves made, against those that the shortest hand still needs."""
    if state.phase is not Phase.PLAYING:
        return 0  # the totals have it
    if state.finishers:
        return 1  # the rest only play on for places
    made = state.moves / len(state.seats)
    needed = MOVES_PER_CARD * (min(len(state.hands[seat]) for seat in state.seats) - 0.5)
    return made / (made + needed)


def _share_of_goal(state: State, of_round: float) -> float:
    rules, seats = state.rules, state.seats
    match rules.goal:
        case Countdown():
            return (FIRST_LEVEL - min(state.levels[s] for s in seats) + of_round) / FIRST_LEVEL
        case Match(target):
            # Early hands are about to shrink, but late ones are about to be charged.
            costs = {seat: sum(map(rules.cost, state.hands[seat])) * of_round**2 for seat in seats}
            return max(state.totals[seat] + costs[seat] for seat in seats) / target
        case FixedRounds() as goal:
            finished = state.round - (state.phase is Phase.PLAYING)
            return (finished + of_round) / goal.length(len(state.hands))
    return of_round
