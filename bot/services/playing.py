"""What people do at a table once it is dealt."""

from dataclasses import replace

from bot.services import leaving, steps
from bot.services.refusals import No, Refused
from bot.services.room import Room
from data.games import Game
from data.tables import Kind
from engine.computers.hints import Hint, hint
from engine.events import seen_by
from engine.legality import Refusal, allowed, playable
from engine.moves import Call, Catch, Draw, Pass, read_action
from engine.rules import LastCard
from engine.view import Phase, View


async def make_move(room: Room, game_id: str, user_id: int, decision: int, action: str) -> Game:
    """`decision` is the one that the button was drawn for; calls and catches outlive theirs."""

    def step(game: Game) -> Game:
        state = steps.in_play(game)
        seat = steps.seat_of(game, user_id)
        move = read_action(seat, action)
        if not isinstance(move, Call | Catch):
            _check_current(state.view(seat), decision)
        if (player := game.table.players[seat]).missed:
            game = steps.with_player(game, seat, replace(player, missed=0))
        game = steps.move(leaving.lapse_vote(game, user_id, room.now()), move, room.now())
        dropped = state.owes_call == seat and state.rules.last_card is LastCard.AUTOMATIC
        if isinstance(move, Draw) and not dropped:
            return _draw_on(game, seat, state.turn.number, room.now())
        return game

    return await room.change(game_id, step)


def _draw_on(game: Game, seat: int, turn: int, now: float) -> Game:
    """With nothing to play there is nothing to decide, so one click draws on, and then passes."""
    while game.state and game.state.turn.number == turn:
        view = game.state.view(seat)
        if not view.on_turn or playable(view):
            break
        game = steps.move(game, Draw(seat) if allowed(view, Draw(seat)) else Pass(seat), now)
    return game


def _check_current(view: View, decision: int) -> None:
    if decision != view.decision:
        raise Refused(No.OLD_HAND)


def deciding(game: Game, user_id: int, decision: int) -> View:
    """The person's view, if this decision is theirs and still open."""
    view = steps.in_play(game).view(steps.seat_of(game, user_id))
    _check_current(view, decision)
    if not view.on_turn:
        raise Refused(Refusal.NOT_YOUR_TURN)
    return view


def ask_hint(game: Game, user_id: int, decision: int) -> Hint:
    if game.table.kind is Kind.RANKED:
        raise Refused(No.NO_HINTS)
    view = deciding(game, user_id, decision)
    return hint(view, seen_by(view.seat, game.events))


async def next_round(room: Room, game_id: str, user_id: int, after_round: int) -> Game:
    """A late or second press is harmless: the person gets what they asked for."""

    def step(game: Game) -> Game:
        state = steps.in_play(game)
        steps.seat_of(game, user_id)
        waiting = state.phase is Phase.BETWEEN_ROUNDS and state.round == after_round
        if not waiting or user_id in game.table.ready:
            return game
        table = replace(game.table, ready=(*game.table.ready, user_id))
        return steps.deal_if_ready(replace(game, table=table), room.now())

    return await room.change(game_id, step)
