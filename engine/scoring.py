"""The end of a round, and the places at the end of a game."""

from dataclasses import replace

from engine.rules import Length
from engine.state import State
from engine.view import Phase, Showdown


def end_round(state: State, winner: int | None) -> State:
    rules = state.rules
    scored = rules.length is not Length.COUNTDOWN
    costs = tuple(sum(map(rules.cost, hand)) if scored else 0 for hand in state.hands)
    totals = tuple(total + cost for total, cost in zip(state.totals, costs, strict=True))
    goes_on = rules.length is Length.MATCH and all(totals[s] < rules.target for s in state.seats)
    return replace(
        state,
        phase=Phase.BETWEEN_ROUNDS if goes_on else Phase.OVER,
        totals=totals,
        showdown=Showdown(winner, state.hands, costs),
        penalty=0,
        owes_call=None,
    )


def places(state: State) -> tuple[int, ...]:
    """Each seat's place, from 1. Equals share the higher place.

    Before the game is over nothing is decided but that the leavers are last.
    """

    def standing(seat: int) -> tuple[int, ...]:
        if seat in state.leavers:
            return (1, -state.leavers.index(seat))
        if state.phase is not Phase.OVER:
            return (0,)
        if state.rules.length is Length.COUNTDOWN:
            return (0, state.levels[seat], len(state.hands[seat]))
        return (0, state.totals[seat])

    standings = [standing(seat) for seat in range(len(state.hands))]
    return tuple(1 + sum(other < own for other in standings) for own in standings)


def played_out(state: State) -> bool:
    """Whether the cards ended the game, and not people leaving it."""
    return state.phase is Phase.OVER and len(state.seats) > 1
