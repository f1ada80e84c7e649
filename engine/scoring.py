"""The end of a round, and the places at the end of a game."""

from dataclasses import replace

from engine.state import State
from engine.view import Phase, Showdown


def end_round(state: State, winner: int | None) -> State:
    """`winner`: who has just gone out. One who went out earlier comes before them."""
    rules, goal = state.rules, state.rules.goal
    costs = tuple(rules.pack().cost_of(hand) if goal.has_costs else 0 for hand in state.hands)
    totals = tuple(
        total + sum(costs[each] for each in state.side(seat))
        for seat, total in enumerate(state.totals)
    )
    still_in = [totals[seat] for seat, *_ in state.sides(state.holders)]
    goes_on = goal.deals_again(state.round, len(totals), still_in)
    out = [seat for seat in state.holders if goes_on and goal.knocks_out(totals[seat])]
    return replace(
        state,
        phase=Phase.BETWEEN_ROUNDS if goes_on else Phase.OVER,
        totals=totals,
        knock_outs=(*state.knock_outs, *((seat, state.round) for seat in out)),
        showdown=Showdown(state.finishers[0] if state.finishers else winner, state.hands, costs),
        owed=None,
        demand=None,
        sitting_out=(),
        owes_call=None,
    )


def places(state: State) -> tuple[int, ...]:
    """Each seat's place, from 1. Equals share the higher place, and a pair takes up only one.

    Before the game is over nothing is decided but the places of those who went out or were
    knocked out, even if they have left since, and that the other leavers are last.
    """
    out_in = dict(state.knock_outs)

    def standing(side: tuple[int, ...]) -> tuple[int, ...]:
        seat = side[0]
        if seat in state.finishers:
            return (-1, state.finishers.index(seat))
        if seat in out_in:
            return (1, -out_in[seat], state.totals[seat])
        if seat in state.leavers:
            return (2, -state.leavers.index(seat))
        if state.phase is not Phase.OVER:
            return (0,)
        held = min(len(state.hands[each]) for each in side)
        return (0, *state.rules.goal.standing(state.totals[seat], state.levels[seat], held))

    seats = list(range(len(state.hands)))
    standings = {side: standing(side) for side in state.sides(seats)}
    return tuple(
        1 + sum(other < standings[state.side(seat)] for other in standings.values())
        for seat in seats
    )


def played_out(state: State) -> bool:
    """Whether the cards ended the game, and not people leaving it."""
    return state.phase is Phase.OVER and (len(state.sides(state.seats)) > 1 or bool(state.placed))
