"""Taking a seat in a lobby, or once the cards are out a place in the queue."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from bot.services.core.context import Context
from bot.services.core.hooks import Hook
from bot.services.core.refusals import Refused
from bot.services.lobby import opening
from bot.services.lobby.refusals import (
    ALREADY_SEATED,
    BARRED_FROM_TABLE,
    JOIN_NOTICES,
    NO_LATECOMERS_AT_NIGHT,
    NOT_QUEUED,
    QUEUE_FULL,
    QUEUE_LENGTH,
)
from bot.services.people import preferences
from bot.services.table import steps
from bot.services.table.dealing import check_can_deal
from data.db.database import Transaction
from data.model.game import Game
from data.model.people import Person, Reminders
from data.model.player import Player, Topic
from data.model.table import Pace, Table

# In the transaction that seats or queues someone, with their id.
JOINING = Hook[Callable[[Transaction, Table, int], Awaitable[None]]]()


def _with_newcomer(game: Game, player: Player, now: float) -> Game:
    """A slow lobby tells its host, but of each person only once."""
    table = game.table
    check_can_deal(table.rules, len(table.players) + 1)
    if len(table.people) == 1:  # until now the host has kept nobody waiting
        table = table.having(replace(table.lobby, host_awaited_from=now))
    host = table.people[table.host_id]
    told_of = [notice.about_id for notice in table.notices if notice.topic is Topic.JOINED]
    wants_to_know = table.pace is Pace.SLOW and host.preferences.reminders is not Reminders.OFF
    if wants_to_know and player.user_id not in told_of and len(told_of) < JOIN_NOTICES:
        notice = host.notice(Topic.JOINED, player.user_id)
        table = replace(table, notices=(*table.notices, notice))
    table = replace(table, players=(*table.players, player))
    return steps.restart_clock(replace(game, table=table), now)


async def join(context: Context, game_id: str, person: Person) -> Game:
    """Takes a seat in a lobby, or once the cards are out a place in the queue."""
    player = await preferences.player_for(context, person)
    elsewhere = await opening.tables_elsewhere(context, person.id)

    def step(game: Game) -> Game:
        table = steps.still_open(game).table
        if table.night:
            raise Refused(NO_LATECOMERS_AT_NIGHT)
        if person.id in table.people:
            raise Refused(ALREADY_SEATED)
        if person.id in table.lobby.barred:
            raise Refused(BARRED_FROM_TABLE)
        if person.id in table.queued:
            return game
        opening.check_free(context, person, elsewhere)
        if game.state is None:
            return _with_newcomer(game, player, context.now())
        if len(table.lobby.queue) >= QUEUE_LENGTH:
            raise Refused(QUEUE_FULL)
        return game.having(replace(table.lobby, queue=(*table.lobby.queue, player)))

    async def also(tx: Transaction, game: Game) -> None:
        for follow in context.hooks[JOINING]:
            await follow(tx, game.table, person.id)

    async with context.locks.seating:
        return await context.games.change(game_id, step, also)


async def leave_queue(context: Context, game_id: str, user_id: int) -> Game:
    """A finished game keeps its queue until the next lobby opens."""

    def step(game: Game) -> Game:
        if user_id not in game.table.queued:
            raise Refused(NOT_QUEUED)
        return replace(game, table=game.table.without_queued(user_id))

    return await context.games.change(game_id, step)
