"""Stepping away from a seat, which a computer then plays, and taking it back."""

from contextlib import suppress
from functools import partial

from bot.services.core.context import Context
from bot.services.core.peers import Question
from bot.services.core.refusals import Refused
from bot.services.seats.refusals import NO_STAND_INS, NOTHING_TO_STEP_AWAY_FROM
from bot.services.table import steps
from bot.services.table.steps import hand_over, offers_stand_ins
from data.db.database import StorageError
from data.model.game import Game
from data.model.table import Table

STEP_AWAY = Question("step_away")


def register(context: Context) -> None:
    context.answers[STEP_AWAY] = partial(step_away_here, context)


async def step_away(context: Context, game_id: str, user_id: int) -> Game:
    def step(game: Game) -> Game:
        steps.in_play(game)
        seat = steps.seat_still_in(game, user_id)
        if not offers_stand_ins(game.table):
            raise Refused(NO_STAND_INS)
        return game if game.table.players[seat].stand_in else hand_over(game, seat, context.now())

    return await context.games.change(game_id, step)


async def step_away_everywhere(context: Context, user_id: int) -> list[Table]:
    game_ids = await step_away_here(context, user_id)
    answers = await context.peers.ask(STEP_AWAY, user_id, seconds=5)
    for theirs in answers.values():
        game_ids += theirs
    if not game_ids:
        if len(answers) < context.db.part.count - 1:  # their games may all be there
            raise StorageError("another process did not answer")
        raise Refused(NOTHING_TO_STEP_AWAY_FROM)
    return [(await context.games.get(game_id)).table for game_id in game_ids]


async def step_away_here(context: Context, user_id: int) -> list[str]:
    """From this process's games. Returns their ids."""
    game_ids = []
    for game in context.open_games.of_person(user_id):
        with suppress(Refused):  # a lobby, or a game that has no stand-ins
            game_ids.append((await step_away(context, game.table.id, user_id)).table.id)
    return game_ids
