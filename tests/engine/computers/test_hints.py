"""Each reason is checked against what the engine does with the move."""

from collections.abc import Sequence

from engine.cards import SUITS, Suit
from engine.computers.hard import hard
from engine.computers.hints import Hint, Reason, hint
from engine.events import Dealt, Drew, Event, Played, Skipped, Why
from engine.legality import playable
from engine.moves import Play
from engine.play import apply
from engine.state import State
from tests.engine.computers.positions import played_positions


def test_a_hint_is_hards_move_with_a_true_reason() -> None:
    given = set()
    for state, events in played_positions():
        view = state.view(state.turn.seat)
        advice = hint(view, events)
        assert advice.move == hard(view, events)
        assert is_true(advice, state, events), (advice, view)
        given.add(advice.reason)
    assert given == set(Reason)


def is_true(advice: Hint, state: State, events: Sequence[Event]) -> bool:
    me, seat, suit, cost = state.turn.seat, advice.seat, advice.suit, state.rules.cost
    view = state.view(me)
    choices = playable(view)
    if not isinstance(advice.move, Play):
        return {
            Reason.NOTHING_PLAYS: not choices,
            Reason.NO_ANSWER: state.penalty > 0 and not choices,
            Reason.SAVES_WILD: bool(choices) and all(map(view.is_wild, choices)),
            Reason.HOLDS_BACK: bool(choices),
        }[advice.reason]

    played = advice.move.cards
    after, caused = apply(state, advice.move)
    kept, wild = after.hands[me], view.is_wild(played[0])
    payers = [event.seat for event in caused if isinstance(event, Drew)]
    lengths = {s: sum(card.suit is s and not view.is_wild(card) for card in kept) for s in SUITS}
    costs = [cost(card) for card in choices if not view.is_wild(card)]
    match advice.reason:
        case Reason.GOES_OUT:
            return sorted(played) == sorted(view.hand)
        case Reason.ANSWERS_PENALTY:
            return state.penalty > 0 and me not in payers
        case Reason.DROPS_WILD:
            nearly_out = seat is not None and seat != me and view.counts[seat] <= 2
            return wild and cost(played[0]) == 50 and nearly_out
        case Reason.SHEDS_SEVERAL:
            return len(played) > 1
        case Reason.PENALISES:
            return seat in payers or (after.penalty > 0 and after.turn.seat == seat)
        case Reason.SKIPS:
            return seat is not None and Skipped(seat) in caused
        case Reason.PLAYS_AGAIN:
            return after.turn.seat == me
        case Reason.DREW_ON_SUIT:
            return (after.turn.seat, after.suit) == (seat, suit) and drew_on(events, seat, suit)
        case Reason.ONLY_CARD:
            return choices == played
        case Reason.LONGEST_SUIT:
            return after.suit is suit and lengths[after.suit] == max(lengths.values()) > 0
        case Reason.SHEDS_COST:
            return min(costs) < cost(played[0]) == max(costs)
        case Reason.KEEPS_WILD:
            return not wild and any(map(view.is_wild, kept))
    return advice.reason is Reason.BEST_RATED


def drew_on(events: Sequence[Event], seat: int | None, suit: Suit | None) -> bool:
    """Looks back for a draw on the suit, and gives up at a play of it."""
    drew = False
    for event in reversed(events):
        match event:
            case Drew(why=Why.TURN) if event.seat == seat:
                drew = True
            case Dealt():
                return drew and event.starter.suit is suit
            case Played():
                if drew and (event.suit or event.cards[-1].suit) is suit:
                    return True
                if event.seat == seat and any(card.suit is suit for card in event.cards):
                    return False
                drew = False
    return False
