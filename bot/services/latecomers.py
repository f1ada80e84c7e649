"""Those who come after the deal, and wait for the next round or the next game."""

from dataclasses import replace

from bot.services import game_steps, limits, lobby
from bot.services.context import Context
from bot.services.refusals import Problem, Refused
from data.game_table import Person, Table
from data.games import Game
from engine.dealing import has_room
from engine.goals import FixedRounds
from engine.view import Phase, View


def for_next_round(table: Table, view: View) -> list[int]:
    """Who in the queue will be dealt in, should there be another round."""
    goal, seats = table.rules.goal, len(table.players)
    in_last_round = isinstance(goal, FixedRounds) and view.round >= goal.length(seats)
    if view.phase is Phase.OVER or in_last_round:
        return []
    coming: list[int] = []
    for user_id in table.queued:
        if table.may_deal_in(user_id) and has_room(table.rules, seats + len(coming)):
            coming.append(user_id)
    return coming


async def join(context: Context, game_id: str, person: Person) -> Game:
    """Takes a seat in a lobby, or once the cards are out a place in the queue."""
    player = await lobby.player_for(context, person)
    elsewhere = await lobby.tables_elsewhere(context, person.id)

    def step(game: Game) -> Game:
        table = game_steps.still_open(game).table
        if table.night:
            raise Refused(Problem.NO_LATECOMERS_AT_NIGHT)
        if person.id in table.people:
            raise Refused(Problem.ALREADY_SEATED)
        if person.id in table.barred:
            raise Refused(Problem.BARRED_FROM_TABLE)
        if person.id in table.queued:
            return game
        lobby.check_free(context, person, elsewhere)
        if game.state is None:
            return lobby.with_newcomer(game, player, context.now())
        if len(table.queue) >= limits.QUEUE_LENGTH:
            raise Refused(Problem.QUEUE_FULL)
        return replace(game, table=replace(table, queue=(*table.queue, player)))

    async with context.locks.seating:
        return await context.games.change(game_id, step)


async def leave_queue(context: Context, game_id: str, user_id: int) -> Game:
    """A finished game keeps its queue until the next lobby opens."""

    def step(game: Game) -> Game:
        if user_id not in game.table.queued:
            raise Refused(Problem.NOT_QUEUED)
        return replace(game, table=game.table.without_queued(user_id))

    return await context.games.change(game_id, step)
