"""Each reason is checked against what the engine does with the move."""

from collections.abc import Sequence

from engine.cards import SUITS, Suit, without
from engine.computers.hard import hard, ranked
from engine.computers.hints import Hint, Reason, hint
from engine.events import Dealt, Drew, Event, Played, Skipped, Why
from engine.legality import playable
from engine.moves import Play
from engine.owed import Melee
from engine.play import apply
from engine.state import State
from tests.engine.computers.positions import played_positions

BESIDE = (Reason.BLOCKS, Reason.KEEPS_PENALTY, Reason.KEEPS_TOGETHER, Reason.MORE_WAYS)
VAGUE = (Reason.BEST_RATED, Reason.HOLDS_BACK)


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
    if advice.reason in BESIDE:
        return is_better(advice, state, events)
    if not isinstance(advice.move, Play):
        return {
            Reason.NOTHING_PLAYS: not choices,
            Reason.NO_ANSWER: state.penalty > 0 and not choices,
            Reason.NO_SKIP_ANSWER: view.turns_owed > 0 and not choices,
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
        case Reason.ANSWERS_SKIP:
            return view.turns_owed > 0 and me not in after.sitting_out
        case Reason.LEAVES_MELEE:
            return state.owed.defender == me and me not in payers
        case Reason.STARTS_MELEE:
            return after.owed == Melee(me, seat)
        case Reason.MAKES_DRAW:
            return seat in payers and seat not in state.side(me)
        case Reason.DEMANDS_HELD:
            return after.view(me).demanded is advice.rank in [card.rank for card in kept]
        case Reason.THREATENS_SKIP:
            return after.turn.seat == seat and after.view(seat).turns_owed > 0
        case Reason.DROPS_WILD:
            nearly_out = seat is not None and seat != me and view.counts[seat] <= 2
            return wild and cost(played[0]) > 0 and nearly_out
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


def is_better(advice: Hint, state: State, events: Sequence[Event]) -> bool:
    """Than the next best move, in the way that the hint claims."""
    view = state.view(state.turn.seat)
    moves = ranked(view, events)[:2]
    kept, left = (without(view.hand, getattr(move, "cards", ())) for move in moves)
    match advice.reason:
        case Reason.KEEPS_PENALTY:
            return any(state.rules.jobs(card).draw for card in moves[1].cards if card in kept)
        case Reason.KEEPS_TOGETHER:
            ours, theirs = (
                [card.rank for card in hand].count(advice.rank) for hand in (kept, left)
            )
            return ours >= 2 and ours > theirs
        case Reason.MORE_WAYS:
            marks = [{m for c in hand if not view.is_wild(c) for m in c} for hand in (kept, left)]
            return bool(marks[0] - marks[1])
    # The chances are the computer's estimate, so only the player is checked against the engine.
    if isinstance(moves[0], Play):
        return apply(state, moves[0])[0].turn.seat == advice.seat
    return advice.seat == next(s for s in view.after(view.seat) if s not in view.sitting_out)


def test_few_hints_have_no_fact_to_give() -> None:
    reasons = [hint(s.view(s.turn.seat), events).reason for s, events in played_positions()[::3]]
    assert sum(each in VAGUE for each in reasons) < len(reasons) / 50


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
                if drew and (event.suit or event.faces[-1].suit) is suit:
                    return True
                if event.seat == seat and any(card.suit is suit for card in event.cards):
                    return False
                drew = False
    return False
