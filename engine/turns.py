"""Whose turn comes next, and what the cards just played do to them."""

from dataclasses import replace

from engine.cards import Card, Cards
from engine.events import Cleared, Event, Reversed, Skipped, Why
from engine.rules import Penalties
from engine.state import State
from engine.stock import draw
from engine.view import Turn


def give_turn(state: State, seat: int) -> State:
    return replace(state, turn=Turn(seat, state.turn.number + 1))


def end_turn(state: State) -> State:
    return give_turn(state, state.after(state.turn.seat)[0])


def pay_penalty(state: State, amount: int, events: list[Event]) -> State:
    """The seat on turn draws, then loses the turn or plays on with no further draw."""
    state = draw(replace(state, penalty=0), state.turn.seat, amount, Why.PENALTY, events)
    if state.rules.play_after_penalty:
        return replace(state, turn=replace(state.turn, may_draw=False))
    return end_turn(state)


def take_effect(
    state: State, seat: int, cards: Cards, under: Card | None, events: list[Event]
) -> State:
    """Hand the turn on from the seat that played `cards` onto the card `under`."""
    effects = [state.rules.effects[card] for card in cards]
    if sum(effect.reverse for effect in effects) % 2 and len(state.seats) > 2:
        state = replace(state, direction=-state.direction)
        events.append(Reversed())

    others = state.after(seat)
    skipped = others[: sum(effect.skip for effect in effects)]
    events += map(Skipped, skipped)
    again = skipped == others or any(effect.again for effect in effects)

    amount = _penalty_sum(state, seat, cards, under, events)
    paid_first = state.rules.penalties is Penalties.PAID_FIRST
    state = replace(state, penalty=0, run=amount if paid_first else 0)
    if again:
        # Having been skipped, the payer gets no turn in which to answer or play.
        if amount:
            state = draw(state, others[0], amount, Why.PENALTY, events)
        return give_turn(state, seat)
    state = give_turn(state, others[len(skipped)])
    if not amount:
        return state
    return pay_penalty(state, amount, events) if paid_first else replace(state, penalty=amount)


def _penalty_sum(
    state: State, seat: int, cards: Cards, under: Card | None, events: list[Event]
) -> int:
    effects = state.rules.effects
    amount = state.penalty
    if any(effects[card].draw for card in cards):
        amount += state.run
    for card in cards:
        on_its_kind = under is not None and under.rank is card.rank and effects[under].draw
        if amount and on_its_kind and card in state.rules.clearing_cards:
            events.append(Cleared(seat))
            amount = 0
        amount += effects[card].draw
        under = card
    return amount
