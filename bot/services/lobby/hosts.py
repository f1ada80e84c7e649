"""What a lobby's players may do when its host is not there."""

from dataclasses import replace
from functools import partial

from bot.services.core.context import Context
from bot.services.core.refusals import Refused
from bot.services.league import points
from bot.services.lobby.busy_channels import must_make_room
from bot.services.lobby.refusals import HOST_ONLY, WAIT_FOR_HOST, WAIT_FOR_SLOW_HOST
from bot.services.table import steps
from bot.services.table.playing import CLICKED
from bot.services.table.time_limits import HOST_SECONDS
from data.model.game import Game
from data.model.player import Departure
from data.model.table import Kind, Pace, Table
from data.model.table_parts import Stakes

NOTED_EVERY_SECONDS = 20  # so that a run of the host's clicks is not stored twice over


def register(context: Context) -> None:
    context.hooks[CLICKED].append(partial(_note_presence, context))


def is_absent(table: Table, now: float) -> bool:
    return now >= table.lobby.host_awaited_from + HOST_SECONDS[table.pace]


def is_open_to_guests(game: Game, now: float) -> bool:
    """Whether they may start or close the lobby."""
    return is_absent(game.table, now) or must_make_room(game, now)


def check_may_start_or_close(game: Game, user_id: int, now: float) -> None:
    table = game.table
    if user_id == table.host_id:
        return
    host = table.people[table.host_id].name
    if user_id not in table.people:
        raise Refused(HOST_ONLY, host)
    if not is_open_to_guests(game, now):
        raise Refused(WAIT_FOR_SLOW_HOST if table.pace is Pace.SLOW else WAIT_FOR_HOST, host)


async def _note_presence(context: Context, game_id: str, user_id: int) -> None:
    """Does nothing for anyone but the host of that lobby."""
    game, now = context.open_games.get(game_id), context.now()
    is_host = game and game.state is None and game.table.host_id == user_id
    if game and is_host and now >= game.table.lobby.host_awaited_from + NOTED_EVERY_SECONDS:
        await context.games.change(
            game_id, lambda game: game.having(replace(game.table.lobby, host_awaited_from=now))
        )


def without_absent_host(game: Game, now: float) -> Game:
    """Others must not be able to deal someone a ranked loss. A slow game waits for their turn."""
    table = game.table
    if table.pace is Pace.SLOW or not is_absent(table, now):
        return game
    seat = steps.seat_of(game, table.host_id)
    others = len(table.players) - 1
    if table.kind is Kind.RANKED and others == table.rules.table_for(others):
        promised = Stakes(points.weight(table.rules, len(table.players)))
        return steps.depart(game, seat, Departure.ABSENT, now).having(promised)
    game = replace(game, table=replace(table, casual=table.casual or table.kind is Kind.RANKED))
    return steps.hand_over(game, seat, now)
