"""Drawing from the stock, and refilling it from the pile."""

from dataclasses import replace

from engine.cards import Cards
from engine.events import Charged, Drew, Event, Reshuffled, Why
from engine.shuffle import shuffled
from engine.state import State, drop, put

STOCK_CHARGE = 5
MOST_CHARGED = 320  # with nearly every card in a hand, each draw empties the stock


def refill(state: State, events: list[Event]) -> State:
    if state.stock or len(state.pile) < 2 or not state.rules.reshuffle:
        return state
    events.append(Reshuffled())
    return replace(
        state,
        stock=shuffled(state.pile[:-1], state.seed, f"shuffle {state.shuffles}"),
        pile=state.pile[-1:],
        shuffles=state.shuffles + 1,
    )


def draw(state: State, seat: int, count: int, why: Why, events: list[Event]) -> State:
    """What the stock cannot give is forgiven."""
    drawn: Cards = ()
    later: list[Event] = []
    while len(drawn) < count and state.stock:
        wanted = count - len(drawn)
        drawn += state.stock[:wanted]
        state = replace(state, stock=state.stock[wanted:])
        if not state.stock:
            state = refill(_charge(state, seat, later), later)
    events += [Drew(seat, len(drawn), why, drawn), *later]
    if not drawn:
        return state
    return replace(
        state,
        hands=put(state.hands, seat, state.hands[seat] + drawn),
        called=drop(state.called, seat),
        owes_call=None if state.owes_call == seat else state.owes_call,
    )


def _charge(state: State, seat: int, events: list[Event]) -> State:
    """For taking the stock's last card."""
    if not (state.rules.stock_charge and state.rules.goal.has_totals):
        return state
    amount, side = (
        min(STOCK_CHARGE * 2 ** state.charged.count(seat), MOST_CHARGED),
        state.side(seat),
    )
    events.append(Charged(seat, amount))
    totals = tuple(total + amount * (each in side) for each, total in enumerate(state.totals))
    charged = state.charged if amount == MOST_CHARGED else (*state.charged, seat)
    return replace(state, totals=totals, charged=charged)
