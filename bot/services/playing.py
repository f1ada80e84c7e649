"""What people do at a table once it is dealt."""

from collections import Counter
from dataclasses import replace

from bot.services import game_steps, lessons
from bot.services.context import Context
from bot.services.refusals import Problem, Refused
from data.game_table import Kind
from data.games import Game
from engine.cards import Cards
from engine.computers.hints import Hint, hint
from engine.events import seen_by
from engine.legality import Illegal, allowed, playable
from engine.moves import Call, Catch, Draw, Pass, Play, SeatMove, read_action
from engine.rules import LastCard
from engine.view import Phase, View

ANY_MOMENT = 0


def moment_of(view: View, move: SeatMove) -> int:
    """The number in a move's button, which says for how long the button holds.

    Discord rejects a click on an id that a redraw has replaced, so an id changes no sooner than its
    meaning: a card's lasts the turn, and a call's the game. Draw and Pass hold for one decision, so
    that a double click makes one move.
    """
    if isinstance(move, Call | Catch):
        return ANY_MOMENT
    return view.turn.number if isinstance(move, Play) else view.decision


async def make_move(
    context: Context, game_id: str, user_id: int, moment: int, notation: str
) -> Game:
    def step(game: Game) -> Game:
        state, seat = game_steps.in_play(game), game_steps.seat_of(game, user_id)
        if game.table.pause.is_running:
            raise Refused(Problem.PAUSED)
        move = read_action(seat, notation)
        if moment != moment_of(state.view(seat), move):
            raise Refused(Problem.OLD_HAND)
        return clicked(game, move, context.now())

    return await context.games.change(game_id, step)


def clicked(game: Game, move: SeatMove, now: float) -> Game:
    """A move that a person makes themselves, and all that the same click goes on to do."""
    state, seat = game_steps.in_play(game), move.seat
    if not isinstance(move, Call | Catch):
        game = game_steps.has_read_news(game, seat)
    if (player := game.table.players[seat]).missed:
        game = game_steps.with_player(game, seat, replace(player, missed=0))
    game = lessons.after_move(game_steps.move(game, move, now), state.view(seat), move, now)
    dropped = state.owes_call == seat and state.rules.last_card is LastCard.AUTOMATIC
    # A penalty is drawn in the open, so passing at once after it would show who can play.
    if isinstance(move, Draw) and not dropped and not state.penalty:
        return _draw_on(game, seat, state.turn.number, now)
    return game


def _draw_on(game: Game, seat: int, turn: int, now: float) -> Game:
    """With nothing to play there is nothing to decide, so one click draws on, and then passes."""
    while game.state and game.state.turn.number == turn:
        view = game.state.view(seat)
        if not view.on_turn or playable(view):
            break
        game = game_steps.move(game, Draw(seat) if allowed(view, Draw(seat)) else Pass(seat), now)
    return game


def deciding(game: Game, user_id: int, turn: int, holding: Cards = ()) -> View:
    """The person's view, if this turn is theirs and still going on, and they hold these cards."""
    view = game_steps.in_play(game).view(game_steps.seat_of(game, user_id))
    if turn != view.turn.number:
        raise Refused(Problem.OLD_HAND)
    if not view.on_turn:
        raise Refused(Illegal.NOT_YOUR_TURN)
    if Counter(holding) - Counter(view.hand):
        raise Refused(Illegal.NOT_IN_HAND)
    return view


def ask_hint(game: Game, user_id: int, turn: int) -> Hint:
    if game.table.kind is Kind.RANKED:
        raise Refused(Problem.NO_HINTS)
    view = deciding(game, user_id, turn)
    return hint(view, seen_by(view.seat, game.events))


async def next_round(context: Context, game_id: str, user_id: int, after_round: int) -> Game:
    """A late or second press is harmless: the person gets what they asked for."""

    def step(game: Game) -> Game:
        state = game_steps.in_play(game)
        game_steps.seat_of(game, user_id)
        waiting = state.phase is Phase.BETWEEN_ROUNDS and state.round == after_round
        if not waiting or user_id in game.table.ready:
            return game
        table = replace(game.table, ready=(*game.table.ready, user_id))
        return game_steps.deal_if_ready(replace(game, table=table), context.now())

    return await context.games.change(game_id, step)
