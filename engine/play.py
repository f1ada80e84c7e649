"""`apply`: the one way in which a game changes."""

from dataclasses import replace

from engine.card_table import Names
from engine.cards import without
from engine.dealing import add_seat, has_room, next_round
from engine.effects import effects_of
from engine.events import (
    Called,
    Caught,
    Declined,
    DroppedLevel,
    Event,
    Left,
    Passed,
    Played,
    WentOut,
    Why,
)
from engine.legality import (
    Illegal,
    IllegalMove,
    allowed,
    playable,
    why_illegal,
    why_unplayable,
    wins,
)
from engine.moves import (
    AddSeat,
    Call,
    Catch,
    Deal,
    Draw,
    End,
    Leave,
    Move,
    Pass,
    Play,
    SeatMove,
    TurnMove,
)
from engine.owed import Demand, Melee
from engine.rules import LastCard
from engine.scoring import end_round
from engine.state import State, drop, put
from engine.stock import draw, refill
from engine.turns import accept_skip, ask_next, end_melee, end_turn, pay_penalty, take_effect
from engine.view import Phase, View

MOVE_LIMIT = 2000


def apply(state: State, move: Move) -> tuple[State, list[Event]]:
    """Raises IllegalMove, and changes nothing, if the move may not be made."""
    events: list[Event] = []
    if isinstance(move, Deal | AddSeat):
        if state.phase is not Phase.BETWEEN_ROUNDS:
            over = state.phase is Phase.OVER
            raise IllegalMove(Illegal.GAME_OVER if over else Illegal.ROUND_NOT_OVER)
        if isinstance(move, AddSeat) and not has_room(state.rules, len(state.hands)):
            raise IllegalMove(Illegal.NO_SEAT_TO_ADD)
        state = (next_round if isinstance(move, Deal) else add_seat)(state, events)
    elif isinstance(move, End):
        if state.phase is Phase.OVER:
            raise IllegalMove(Illegal.GAME_OVER)
        scored = end_round(state, winner=None) if state.phase is Phase.PLAYING else state
        state = replace(scored, phase=Phase.OVER)
    else:
        state = _move(state, move, events)
        if state.rules.finishes_effects:
            state = _end_if_out(state, events)
    if state.phase is Phase.PLAYING and _blocked(state):
        state = end_round(state, winner=None)
    return state, events


def _move(state: State, move: SeatMove, events: list[Event]) -> State:
    view = state.view(move.seat if 0 <= move.seat < len(state.hands) else None)
    if refused := why_illegal(view, move):
        raise IllegalMove(refused)
    match move:
        case Play() | Draw() | Pass():
            return _take_turn(state, view, move, events)
        case Call(seat):
            events.append(Called(seat))
            owes = None if state.owes_call == seat else state.owes_call
            return replace(state, called=(*state.called, seat), owes_call=owes)
        case Catch(seat):
            assert state.owes_call is not None
            events.append(Caught(state.owes_call, by=seat))
            return _miss_call(state, state.owes_call, events)
        case Leave(seat):
            return _leave(state, seat, events)


def _take_turn(state: State, view: View, move: TurnMove, events: list[Event]) -> State:
    late = state.owes_call
    state = replace(
        state,
        owes_call=None,
        decision=state.decision + 1,
        moves=state.moves + 1,
        # Once play has gone on without them, it no longer waits for those who left.
        yet_to_move=drop(state.yet_to_move, move.seat, *state.leavers),
    )
    if late is not None and state.rules.last_card is LastCard.AUTOMATIC:
        state = _miss_call(state, late, events)
        view = state.view(move.seat)
        if late == move.seat or not allowed(view, move):
            return state
    match move:
        case Play():
            return _play(state, view, move, events)
        case Draw():
            return _draw(state, events)
        case Pass() if view.turns_owed:
            return accept_skip(state, view.turns_owed, events)
        case Pass():
            events.append((Declined if view.owed else Passed)(move.seat))
            return ask_next(state, view.melee, events) if view.melee else end_turn(state, events)


def _play(state: State, view: View, play: Play, events: list[Event]) -> State:
    seat, faces, rules = play.seat, play.faces, state.rules
    jobs, won = view.jobs(faces[-1]), wins(view, faces)
    suit = play.suit or faces[-1].suit or state.suit
    named = suit if jobs.wild and not won else play.suit
    events.append(Played(seat, play.cards, named, play.rank, play.stands_for))

    hand = without(view.hand, play.cards)
    owes = len(hand) == 1 and rules.last_card is not LastCard.NO_CALL and seat not in state.called
    state = replace(
        state,
        hands=put(state.hands, seat, hand),
        pile=state.pile + play.cards,
        suit=suit,
        wild_on_top=jobs.wild,
        stands_for=play.stands_for,
        called=state.called if len(hand) == 1 else drop(state.called, seat),
        owes_call=seat if owes else None,
    )
    if won:
        return end_round(state, winner=seat)
    state = refill(state, events)
    if not hand and rules.goal.plays_on:
        state = _go_out(state, seat, events)
    stays = seat not in state.finishers
    effects = effects_of(view, seat, faces, stays=stays)
    demand = state.demand
    if jobs.names is Names.RANK:
        demand = Demand(play.rank, seat if stays else effects.order[-1]) if play.rank else None
    elif demand and demand.until == seat:
        demand = None
    state = take_effect(state, seat, effects, demand, events)
    if not hand and rules.finishes_effects and jobs.again:  # with nothing to play
        state = end_turn(draw(state, seat, 1, Why.TURN, events), events)
    return state


def _end_if_out(state: State, events: list[Event]) -> State:
    """Where last cards take effect, a penalty or a melee is played to its end first."""
    while state.phase is Phase.PLAYING:
        seat = state.turn.seat
        out = [each for each in (seat, *state.after(seat)) if not state.hands[each]]
        melee = state.owed if isinstance(state.owed, Melee) else None
        if out and not (state.stock and (state.penalty or melee)):
            return end_round(state, winner=out[0])
        if seat not in out:
            break
        state = (
            ask_next(state, melee, events) if melee else pay_penalty(state, state.penalty, events)
        )
    return state


def _go_out(state: State, seat: int, events: list[Event]) -> State:
    """While play goes on."""
    if not state.rules.goal.has_levels:
        events.append(WentOut(seat, place=len(state.finishers) + 1))
        return replace(state, finishers=(*state.finishers, seat))
    level = state.levels[seat] - 1
    events.append(DroppedLevel(seat, level))
    state = replace(state, levels=put(state.levels, seat, level), moves=0)
    return draw(state, seat, level, Why.NEW_LEVEL, events)


def _draw(state: State, events: list[Event]) -> State:
    if state.penalty:
        return pay_penalty(state, state.penalty, events)
    rules, turn = state.rules, state.turn
    state = draw(state, turn.seat, 1, Why.TURN, events)
    view = state.view(turn.seat)
    found = why_unplayable(view, view.hand[-1]) is None
    used_up = found if rules.draws is None else turn.drawn + 1 >= rules.draws
    if rules.drawn_waits and (found or used_up):
        events.append(Passed(turn.seat))
        return end_turn(state, events)
    return replace(state, turn=replace(turn, drawn=turn.drawn + 1, may_draw=not used_up))


def _miss_call(state: State, seat: int, events: list[Event]) -> State:
    state = replace(state, owes_call=None)
    return draw(state, seat, state.rules.last_card_penalty, Why.MISSED_CALL, events)


def _leave(state: State, seat: int, events: list[Event]) -> State:
    """Partners leave together."""
    side = state.side(seat)
    events += map(Left, side)
    state = replace(
        state,
        hands=tuple(() if each in side else hand for each, hand in enumerate(state.hands)),
        stock=sum((state.hands[each] for each in side), state.stock),
        leavers=state.leavers + side,
        sitting_out=drop(state.sitting_out, *side),
        called=drop(state.called, *side),
        owes_call=None if state.owes_call in side else state.owes_call,
    )
    if len(state.sides(state.holders)) == 1:
        if state.finishers:
            return end_round(state, winner=None)
        return replace(state, phase=Phase.OVER, owed=None, demand=None, owes_call=None)
    melee = state.owed if isinstance(state.owed, Melee) else None
    if melee and melee.defender in side:
        state = end_melee(replace(state, decision=state.decision + 1), melee, events)
    elif state.phase is Phase.PLAYING and state.turn.seat in side:
        state = replace(state, decision=state.decision + 1)
        state = ask_next(state, melee, events) if melee else end_turn(state, events)
    if state.demand and state.demand.until in side:
        until = state.after(state.demand.until)[-1]
        return replace(state, demand=replace(state.demand, until=until))
    return state


def _blocked(state: State) -> bool:
    if state.moves >= MOVE_LIMIT:
        return True
    if state.stock or playable(state.view(state.turn.seat)):
        return False
    # With nothing to draw, a debt is forgiven, a demand runs out and ordinary play follows.
    later = (replace(state, owed=None, demand=demand) for demand in {state.demand, None})
    return not any(playable(then.view(seat)) for then in later for seat in state.holders)
