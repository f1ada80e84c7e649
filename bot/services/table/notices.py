"""Which of a table's notices are to be sent."""

from dataclasses import replace

from bot.services.core.context import Context
from data.model.game import Game
from data.model.player import TableNotice, Topic
from data.model.table import Table


def due(table: Table) -> list[TableNotice]:
    """The notices that are yet to be sent, and are still true."""

    def is_true(notice: TableNotice) -> bool:
        if notice.topic is Topic.GAME_OVER:
            return notice.user_id in table.queued
        if table.ending:
            return False
        if notice.topic is Topic.PAUSE:
            vote = table.votes.to_pause
            return vote is not None and table.seat_of(notice.user_id) not in vote.wanted_by
        if notice.topic is Topic.NO_PAUSE:
            stands = not (table.votes.to_pause or table.clock.pause)
            return stands and {notice.user_id, notice.about_id} <= table.people.keys()
        if notice.topic is Topic.JOINED:
            return notice.about_id in table.people and notice.user_id == table.host_id
        if notice.topic is Topic.INVITED and notice.about_id not in table.people:
            return False
        return notice.user_id not in table.people and notice.user_id not in table.lobby.barred

    return [notice for notice in table.notices if not notice.sent and is_true(notice)]


def is_stranger(table: Table, user_id: int) -> bool:
    """Not seated, barred or told of this table already."""
    told = (notice.user_id for notice in table.notices)
    return user_id not in (*table.people, *table.lobby.barred, *told)


async def mark_sent(context: Context, game_id: str, sent: list[TableNotice]) -> None:
    """Those that are no longer true are done with too, lest they come true again much later."""

    def step(game: Game) -> Game:
        waiting = [notice for notice in due(game.table) if notice not in sent]
        notices = tuple(replace(each, sent=each not in waiting) for each in game.table.notices)
        if notices == game.table.notices:
            return game
        return replace(game, table=replace(game.table, notices=notices))

    await context.games.change(game_id, step)
