"""Starting a game, and dealing each of its rounds."""

from dataclasses import replace

from engine.cards import Cards
from engine.conflicts import conflict
from engine.effects import effects_of
from engine.events import Dealt, Event, Joined
from engine.goals import KnockOut
from engine.rules import FIRST_LEVEL, Rules
from engine.shuffle import next_deal_number, shuffled
from engine.state import State
from engine.turns import take_effect
from engine.view import Turn


def new_game(rules: Rules, players: int, seed: str) -> tuple[State, list[Event]]:
    if reason := conflict(rules, players):
        raise ValueError(reason)
    seats = tuple(range(players))
    dealer = shuffled(seats, seed, "dealer")[0]
    state = State(
        rules=rules,
        seed=seed,
        hands=((),) * players,
        totals=(0,) * players,
        levels=(FIRST_LEVEL,) * players,
        dealer=dealer,
        turn=Turn(dealer, 0),
        yet_to_move=seats,
    )
    events: list[Event] = []
    return _deal(state, events), events


def next_round(state: State, events: list[Event]) -> State:
    """Built afresh, so that nothing but what is named here outlives a round."""
    fresh = State(
        rules=state.rules,
        seed=state.seed,
        hands=state.hands,
        totals=state.totals,
        levels=state.levels,
        dealer=state.dealer,
        turn=state.turn,
        decision=state.decision + 1,
        shuffles=next_deal_number(state.seed, state.shuffles, state.round),
        round=state.round,
        leavers=state.leavers,
        knock_outs=state.knock_outs,
        charged=state.charged,
        yet_to_move=state.yet_to_move,
    )
    return _deal(replace(fresh, dealer=fresh.after(state.dealer)[0]), events)


def has_room(rules: Rules, seats: int) -> bool:
    """Whether a game of this many seats, those of leavers included, could take one more."""
    if isinstance(rules.goal, KnockOut):  # a latecomer would outlast those who played for longer
        return False
    return rules.goal.has_totals and conflict(rules, seats + 1) is None


def add_seat(state: State, events: list[Event]) -> State:
    """On the worst total, so that nobody gains by having missed the earlier rounds."""
    seat, total = len(state.hands), max(state.totals[each] for each in state.seats)
    events.append(Joined(seat, total))
    shown = state.showdown
    return replace(
        state,
        hands=(*state.hands, ()),
        totals=(*state.totals, total),
        levels=(*state.levels, FIRST_LEVEL),
        yet_to_move=(*state.yet_to_move, seat),
        showdown=shown and replace(shown, hands=(*shown.hands, ()), costs=(*shown.costs, 0)),
    )


def _deal(state: State, events: list[Event]) -> State:
    rules = state.rules
    order = [*state.after(state.dealer), state.dealer]
    dealt = len(order) * rules.hand_size(len(order), state.round + 1)
    starter = None
    while starter is None:
        purpose = f"shuffle {state.shuffles}"
        deck = shuffled(rules.deck * rules.decks(len(order)), state.seed, purpose)
        state = replace(state, shuffles=state.shuffles + 1)
        starter = next((card for card in deck[dealt:] if rules.may_start(card)), None)

    hands: list[Cards] = [()] * len(state.hands)
    for place, seat in enumerate(order):
        hands[seat] = deck[place : dealt : len(order)]
    turned = deck.index(starter, dealt)
    buried, rest = deck[dealt:turned], deck[turned + 1 :]
    middle = len(rest) // 2
    assert starter.suit is not None  # a joker is wild, and never starts
    state = replace(
        state,
        hands=tuple(hands),
        stock=rest[:middle] + buried + rest[middle:],
        pile=(starter,),
        suit=starter.suit,
        round=state.round + 1,
    )
    events.append(Dealt(state.dealer, starter, buried))
    effects = effects_of(state.view(None), state.dealer, (starter,))
    return take_effect(state, state.dealer, effects, None, events)
