"""Stepping away from a seat, which a computer then plays, and taking it back."""

from contextlib import suppress
from dataclasses import replace

from bot.services import game_steps
from bot.services.context import Context
from bot.services.peers import Question
from bot.services.refusals import Problem, Refused
from data.database import StorageError
from data.game_table import STAND_IN, Table
from data.games import Game
from data.venue import Venue


def are_offered(table: Table) -> bool:
    return table.night is None and table.venue is not Venue.SOLO


def hand_over(game: Game, seat: int, now: float) -> Game:
    game = game_steps.with_player(game, seat, replace(game.table.players[seat], stand_in=STAND_IN))
    return game_steps.stop_waiting(game, now)


async def step_away(context: Context, game_id: str, user_id: int) -> Game:
    def step(game: Game) -> Game:
        game_steps.in_play(game)
        seat = game_steps.seat_of(game, user_id)
        if not are_offered(game.table):
            raise Refused(Problem.NO_STAND_INS)
        return game if game.table.players[seat].stand_in else hand_over(game, seat, context.now())

    return await context.games.change(game_id, step)


async def step_away_everywhere(context: Context, user_id: int) -> list[Table]:
    game_ids = await step_away_here(context, user_id)
    answers = await context.peers.ask(Question.STEP_AWAY, user_id, seconds=5)
    for theirs in answers.values():
        game_ids += theirs
    if not game_ids:
        if len(answers) < context.db.part.count - 1:  # their games may all be there
            raise StorageError("another process did not answer")
        raise Refused(Problem.NOTHING_TO_STEP_AWAY_FROM)
    return [(await context.games.get(game_id)).table for game_id in game_ids]


async def step_away_here(context: Context, user_id: int) -> list[str]:
    """From this process's games. Returns their ids."""
    game_ids = []
    for game in context.open_games.of_person(user_id):
        with suppress(Refused):  # a lobby, or a game that has no stand-ins
            game_ids.append((await step_away(context, game.table.id, user_id)).table.id)
    return game_ids


async def come_back(context: Context, game_id: str, user_id: int) -> None:
    """Does nothing for anyone who is not away from that game."""

    def is_away(game: Game | None) -> bool:
        player = game.table.people.get(user_id) if game and not game.table.ending else None
        return player is not None and player.stand_in is not None

    def step(game: Game) -> Game:
        if not is_away(game):
            return game
        seat, was_empty = game_steps.seat_of(game, user_id), not game.table.present
        game = game_steps.with_player(game, seat, replace(game.table.players[seat], stand_in=None))
        return game_steps.restart_clock(game, context.now()) if was_empty else game

    if is_away(context.open_games.get(game_id)):
        await context.games.change(game_id, step)
