"""What a lobby's players may do when its host is not there."""

from dataclasses import replace

from bot.services import game_steps, stand_ins
from bot.services.context import Context
from bot.services.refusals import Problem, Refused
from bot.services.time_limits import HOST_SECONDS
from data.game_table import Departure, Kind, Pace, Table
from data.games import Game
from engine.rules import MIN_PLAYERS

NOTED_EVERY_SECONDS = 20  # so that a run of the host's clicks is not stored twice over


def is_absent(table: Table, now: float) -> bool:
    return now >= table.host_awaited_from + HOST_SECONDS[table.pace]


def check_may_start_or_close(game: Game, user_id: int, now: float) -> None:
    table = game.table
    if user_id == table.host_id:
        return
    host = table.people[table.host_id].name
    if user_id not in table.people:
        raise Refused(Problem.HOST_ONLY, host)
    if not is_absent(table, now):
        raise Refused(
            Problem.WAIT_FOR_SLOW_HOST if table.pace is Pace.SLOW else Problem.WAIT_FOR_HOST, host
        )


async def note_presence(context: Context, game_id: str, user_id: int) -> None:
    """Does nothing for anyone but the host of that lobby."""
    game, now = context.open_games.get(game_id), context.now()
    is_host = game and game.state is None and game.table.host_id == user_id
    if game and is_host and now >= game.table.host_awaited_from + NOTED_EVERY_SECONDS:
        await context.games.change(
            game_id, lambda game: replace(game, table=replace(game.table, host_awaited_from=now))
        )


def without_absent_host(game: Game, now: float) -> Game:
    """Others must not be able to deal someone a ranked loss. A slow game waits for their turn."""
    table = game.table
    if table.pace is Pace.SLOW:
        return game
    seat = game_steps.seat_of(game, table.host_id)
    if table.kind is Kind.RANKED and len(table.players) > MIN_PLAYERS:
        return game_steps.depart(game, seat, Departure.ABSENT, now)
    game = replace(game, table=replace(table, casual=table.casual or table.kind is Kind.RANKED))
    return stand_ins.hand_over(game, seat, now)
