"""Drawing from the stock, and refilling it from the pile."""

from dataclasses import replace

from engine.cards import Cards
from engine.events import Drew, Event, Reshuffled, Why
from engine.shuffle import shuffled
from engine.state import State, drop, put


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
    reshuffles: list[Event] = []
    while len(drawn) < count and state.stock:
        wanted = count - len(drawn)
        drawn += state.stock[:wanted]
        state = refill(replace(state, stock=state.stock[wanted:]), reshuffles)
    events += [Drew(seat, len(drawn), why, drawn), *reshuffles]
    if not drawn:
        return state
    return replace(
        state,
        hands=put(state.hands, seat, state.hands[seat] + drawn),
        called=drop(state.called, seat),
        owes_call=None if state.owes_call == seat else state.owes_call,
    )
