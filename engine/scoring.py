"""The end of a round, and the places at the end of a game."""

from dataclasses import replace

from engine.state import State
from engine.view import Phase, Showdown


def end_round(state: State, winner: int | None) -> State:
    """`winner`: who has just gone out. One who went out earlier comes before them."""
    rules, goal = state.rules, state.rules.goal
    costs = tuple(sum(map(rules.cost, hand)) if goal.has_costs else 0 for hand in state.hands)
    totals = tuple(total + cost for total, cost in zip(state.totals, costs, strict=True))
    goes_on = goal.deals_again(state.round, len(totals), [totals[seat] for seat in state.seats])
    return replace(
        state,
        phase=Phase.BETWEEN_ROUNDS if goes_on else Phase.OVER,
        totals=totals,
        showdown=Showdown(state.finishers[0] if state.finishers else winner, state.hands, costs),
        owed=None,
        demand=None,
        sitting_out=(),
        owes_call=None,
    )


def places(state: State) -> tuple[int, ...]:
    """Each seat's place, from 1. Equals share the higher place.

    Before the game is over nothing is decided but that those who went out are first, even if
    they have left since, and that the other leavers are last.
    """

    def standing(seat: int) -> tuple[int, ...]:
        if seat in state.finishers:
            return (-1, state.finishers.index(seat))
        if seat in state.leavers:
            return (1, -state.leavers.index(seat))
        if state.phase is not Phase.OVER:
            return (0,)
        held = len(state.hands[seat])
        return (0, *state.rules.goal.standing(state.totals[seat], state.levels[seat], held))

    standings = [standing(seat) for seat in range(len(state.hands))]
    return tuple(1 + sum(other < own for other in standings) for own in standings)


def played_out(state: State) -> bool:
    """Whether the cards ended the game, and not people leaving it."""
    return state.phase is Phase.OVER and (len(state.seats) > 1 or bool(state.finishers))
