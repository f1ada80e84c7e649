"""Leaving a table, being removed from it, and a moderator stopping its game."""

from dataclasses import replace

from bot.services import game_steps
from bot.services.context import Context
from bot.services.refusals import Problem, Refused
from data.game_table import Departure, Ending, Kind, Person
from data.games import Game
from data.league_log import Action, Entry


async def leave(context: Context, game_id: str, user_id: int) -> Game:
    def step(game: Game) -> Game:
        seat = game_steps.seat_of(game_steps.still_open(game), user_id)
        return game_steps.depart(game, seat, Departure.LEFT, context.now())

    return await context.games.change(game_id, step)


async def remove(
    context: Context, game_id: str, player: Person, moderator: Person, reason: str
) -> Game:
    def step(game: Game) -> Game:
        if has_stake(game, moderator.id):
            raise Refused(Problem.OWN_GAME)
        if player.id in game.table.queued:
            table = game_steps.bar(game.table.without_queued(player.id), player.id)
            return replace(game, table=table)
        if player.id not in game.table.people:
            raise Refused(Problem.PLAYER_NOT_SEATED)
        return game_steps.depart(
            game, game_steps.seat_of(game, player.id), Departure.REMOVED, context.now()
        )

    entry = Entry(context.now(), Action.REMOVED_PLAYER, moderator, game_id, reason, player)
    return await context.games.change(game_id, step, entry)


def went_out(game: Game, user_id: int) -> bool:
    """While the others play on for places. Leaving then costs nothing."""
    return game.state is not None and game.table.seat_of(user_id) in game.state.finishers


def has_stake(game: Game, user_id: int) -> bool:
    """A moderator who has one is only a player, even after leaving, or they could pick a winner."""
    table = game.table
    dealt_in = game.state is not None and table.seat_of(user_id) is not None
    return dealt_in and (table.kind is Kind.RANKED or table.night is not None)


async def stop(context: Context, game_id: str, moderator: Person, reason: str) -> Game:
    def step(game: Game) -> Game:
        if has_stake(game_steps.still_open(game), moderator.id):
            raise Refused(Problem.OWN_GAME)
        return game_steps.close(_without_vote(game), Ending.STOPPED, moderator)

    entry = Entry(context.now(), Action.STOPPED, moderator, game_id, reason)
    return await context.games.change(game_id, step, entry)


async def close_unreachable(context: Context, game_id: str) -> None:
    await context.games.change(game_id, lambda game: game_steps.close(game, Ending.UNREACHABLE))


def _without_vote(game: Game) -> Game:
    return replace(game, table=replace(game.table, stop_votes=(), played_on=None))
