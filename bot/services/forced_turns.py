"""Turns with only one course, which are made without asking their player."""

from dataclasses import replace

from bot.services import game_steps
from data.game_table import Pace
from data.games import Game
from data.preferences import ForcedMoves
from engine.forced import only_move, shows_nothing_more
from engine.legality import allowed
from engine.moves import Call, Play, TurnMove


def next_move(game: Game) -> TurnMove | None:
    """Its speed tells the table that there was no choice, so that must be known or allowed."""
    table, state = game.table, game.state
    if state is None or table.ending:
        return None
    allowed_by_player = table.players[state.turn.seat].preferences.forced is ForcedMoves.MAKE
    if not (allowed_by_player or table.pace is Pace.SLOW):
        return None
    view = state.view(state.turn.seat)
    move = only_move(view)
    return move if move and (allowed_by_player or shows_nothing_more(view, move)) else None


def play(game: Game, now: float) -> Game:
    """For the league it is no turn at all: neither one that was played, nor one that was missed."""
    turn = game_steps.in_play(game).turn
    turns = game.table.players[turn.seat].turns
    while game.state and game.state.turn.number == turn.number and (move := next_move(game)):
        if isinstance(move, Play) and allowed(game.state.view(turn.seat), Call(turn.seat)):
            game = game_steps.move(game, Call(turn.seat), now)
        game = game_steps.move(game, move, now)
    player = replace(game.table.players[turn.seat], turns=turns)
    return game_steps.with_player(game, turn.seat, player)
