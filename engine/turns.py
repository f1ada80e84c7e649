"""Whose turn comes next, and what the cards just played do to them."""

from dataclasses import replace

from engine.card_table import number_of
from engine.effects import Effects, next_up
from engine.events import AcceptedSkip, Cleared, Event, Reversed, Skipped, Why
from engine.matching import next_higher
from engine.owed import Demand, Melee, Owed, OwedCards, OwedTurns
from engine.rules import AfterPenalty, Penalties
from engine.state import State
from engine.stock import draw
from engine.view import Turn


def end_turn(state: State, events: list[Event]) -> State:
    """With no card played."""
    seat = state.turn.seat
    ring = state.after(seat) + [seat] * (seat in state.holders)
    following, skipped, sitting_out = next_up(ring, state.sitting_out)
    events += map(Skipped, skipped)
    return replace(
        state,
        turn=Turn(following, state.turn.number + 1),
        sitting_out=sitting_out,
        owed=None,
        demand=_still_binding(state.demand, seat, *skipped),
    )


def accept_skip(state: State, turns: int, events: list[Event]) -> State:
    seat = state.turn.seat
    events.append(AcceptedSkip(seat, turns))
    return end_turn(replace(state, sitting_out=state.sitting_out + (seat,) * (turns - 1)), events)


def pay_penalty(state: State, amount: int, events: list[Event]) -> State:
    """The seat on turn draws, then loses the turn or plays on with no further draw."""
    state = draw(state, state.turn.seat, amount, Why.PENALTY, events)
    if state.rules.after_penalty is AfterPenalty.TURN_ENDS:
        return end_turn(state, events)
    return replace(state, owed=None, turn=replace(state.turn, may_draw=False))


def take_effect(
    state: State, seat: int, effects: Effects, demand: Demand | None, events: list[Event]
) -> State:
    """Hand the turn on from the seat that played. `demand` is the one that its play leaves."""
    if effects.reverses:
        events.append(Reversed())
    events += map(Skipped, effects.skipped)
    events += [Cleared(seat)] * effects.cleared
    for amount in effects.drawn_back:
        state = draw(state, effects.previous, amount, Why.PENALTY, events)
    for drawer in effects.draw_one:
        state = draw(state, drawer, 1, Why.PENALTY, events)

    amount, penalties = effects.penalty, state.rules.penalties
    owed: Owed | None = OwedTurns(effects.turns) if effects.turns else effects.asks
    if amount and (effects.next == seat or effects.asks):
        # The payer gets no turn in which to answer or play.
        state = draw(state, effects.order[0], amount, Why.PENALTY, events)
    elif amount:
        owed = OwedCards(amount)
    state = replace(
        state,
        turn=Turn(effects.next, state.turn.number + 1),
        direction=-state.direction if effects.reverses else state.direction,
        sitting_out=effects.sitting_out,
        owed=owed,
        demand=_still_binding(demand, *effects.skipped),
        run=amount if penalties is Penalties.PAID_FIRST else 0,
    )
    if isinstance(owed, Melee) and not next_higher(state.rules, state.top):
        return end_melee(state, owed, events)
    at_once = state.penalty and not penalties.wait
    return pay_penalty(state, amount, events) if at_once else state


def ask_next(state: State, melee: Melee, events: list[Event]) -> State:
    """Once the seat on turn has laid nothing."""
    waiting = [seat for seat in state.after(state.turn.seat) if seat != melee.attacker]
    if not waiting or waiting[0] == melee.defender:
        return end_melee(state, melee, events)
    return replace(state, turn=Turn(waiting[0], state.turn.number + 1))


def end_melee(state: State, melee: Melee, events: list[Event]) -> State:
    if melee.defender not in state.leavers:
        state = draw(state, melee.defender, number_of(state.top), Why.MELEE, events)
    return end_turn(replace(state, turn=Turn(melee.defender, state.turn.number)), events)


def _still_binding(demand: Demand | None, *had_their_turn: int) -> Demand | None:
    return None if demand and demand.until in had_their_turn else demand
