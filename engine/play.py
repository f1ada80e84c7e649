"""`apply`: the one way in which a game changes."""

from dataclasses import replace

from engine.cards import without
from engine.dealing import next_round
from engine.events import Called, Caught, DroppedLevel, Event, Left, Passed, Played, Why
from engine.legality import IllegalMove, Refusal, allowed, card_refusal, playable, refusal, wins
from engine.moves import Call, Catch, Deal, Draw, Leave, Move, Pass, Play, TurnMove
from engine.rules import LastCard
from engine.scoring import end_round
from engine.state import State, drop, put
from engine.stock import draw, refill
from engine.turns import end_turn, pay_penalty, take_effect
from engine.view import Phase

MOVE_LIMIT = 2000


def apply(state: State, move: Move) -> tuple[State, list[Event]]:
    """Raises IllegalMove, and changes nothing, if the move may not be made."""
    if refused := _refusal(state, move):
        raise IllegalMove(refused)
    events: list[Event] = []
    match move:
        case Deal():
            state = next_round(state, events)
        case Call(seat):
            events.append(Called(seat))
            owes = None if state.owes_call == seat else state.owes_call
            state = replace(state, called=(*state.called, seat), owes_call=owes)
        case Catch(seat):
            assert state.owes_call is not None
            events.append(Caught(state.owes_call, by=seat))
            state = _miss_call(state, state.owes_call, events)
        case Leave(seat):
            state = _leave(state, seat, events)
        case _:
            state = _take_turn(state, move, events)
    if state.phase is Phase.PLAYING and _blocked(state):
        state = end_round(state, winner=None)
    return state, events


def _refusal(state: State, move: Move) -> Refusal | None:
    if not isinstance(move, Deal):
        seated = 0 <= move.seat < len(state.hands)
        return refusal(state.view(move.seat if seated else None), move)
    if state.phase is Phase.BETWEEN_ROUNDS:
        return None
    return Refusal.GAME_OVER if state.phase is Phase.OVER else Refusal.ROUND_NOT_OVER


def _take_turn(state: State, move: TurnMove, events: list[Event]) -> State:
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
        if late == move.seat or not allowed(state.view(move.seat), move):
            return state
    match move:
        case Play():
            return _play(state, move, events)
        case Draw():
            return _draw(state, events)
        case Pass():
            events.append(Passed(move.seat))
            return end_turn(state)


def _play(state: State, play: Play, events: list[Event]) -> State:
    seat, cards, rules = play.seat, play.cards, state.rules
    view = state.view(seat)
    wild, won = view.is_wild(cards[0]), wins(view, cards)
    suit = play.suit or cards[-1].suit or state.suit
    events.append(Played(seat, cards, suit if wild and not won else None))

    hand = without(view.hand, cards)
    owes = len(hand) == 1 and rules.last_card is not LastCard.NO_CALL and seat not in state.called
    state = replace(
        state,
        hands=put(state.hands, seat, hand),
        pile=state.pile + cards,
        suit=suit,
        wild_on_top=wild,
        called=state.called if len(hand) == 1 else drop(state.called, seat),
        owes_call=seat if owes else None,
    )
    if won:
        return end_round(state, winner=seat)
    state = refill(state, events)
    if not hand:
        level = state.levels[seat] - 1
        events.append(DroppedLevel(seat, level))
        state = replace(state, levels=put(state.levels, seat, level), moves=0)
        state = draw(state, seat, level, Why.NEW_LEVEL, events)
    return take_effect(state, seat, cards, view.top, events)


def _draw(state: State, events: list[Event]) -> State:
    if state.penalty:
        return pay_penalty(state, state.penalty, events)
    rules, turn = state.rules, state.turn
    state = draw(state, turn.seat, 1, Why.TURN, events)
    view = state.view(turn.seat)
    found = card_refusal(view, view.hand[-1]) is None
    used_up = found if rules.draws is None else turn.drawn + 1 >= rules.draws
    if rules.drawn_waits and (found or used_up):
        events.append(Passed(turn.seat))
        return end_turn(state)
    return replace(state, turn=replace(turn, drawn=turn.drawn + 1, may_draw=not used_up))


def _miss_call(state: State, seat: int, events: list[Event]) -> State:
    state = replace(state, owes_call=None)
    return draw(state, seat, state.rules.last_card_penalty, Why.MISSED_CALL, events)


def _leave(state: State, seat: int, events: list[Event]) -> State:
    events.append(Left(seat))
    state = replace(
        state,
        hands=put(state.hands, seat, ()),
        stock=state.stock + state.hands[seat],
        leavers=(*state.leavers, seat),
        called=drop(state.called, seat),
        owes_call=None if state.owes_call == seat else state.owes_call,
    )
    if len(state.seats) == 1:
        return replace(state, phase=Phase.OVER, penalty=0, owes_call=None)
    if state.phase is Phase.PLAYING and state.turn.seat == seat:
        return end_turn(replace(state, penalty=0, decision=state.decision + 1))
    return state


def _blocked(state: State) -> bool:
    if state.moves >= MOVE_LIMIT:
        return True
    if state.stock or playable(state.view(state.turn.seat)):
        return False
    # With nothing to draw, a pending penalty is forgiven and ordinary play follows.
    forgiven = replace(state, penalty=0)
    return not any(playable(forgiven.view(seat)) for seat in state.seats)
