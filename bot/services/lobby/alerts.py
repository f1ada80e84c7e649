"""Telling those who asked that a table has opened in their channel.

An alert is a mention there, which Discord brings only to someone who can still see the channel.
"""

from dataclasses import replace
from functools import partial

from bot.services.core.context import Context
from bot.services.lobby.joining import JOINING
from bot.services.lobby.refusals import ALERT_DAYS, ALERT_HOURS, ALERTS_IGNORED
from bot.services.people.forgetting import REPLACING_PERSON
from bot.services.table import housekeeping, notices
from data.core import servers
from data.db.database import Transaction
from data.lobby import alerts as stored
from data.model.game import Game
from data.model.player import TableNotice, Topic
from data.model.table import Pace, Table
from data.model.venue import Channel
from engine.conflicts import conflict

DAY = 24 * 3600
AFTER_SECONDS = 20  # a lobby that closes, fills or starts sooner is of no use to anyone
MOST_MENTIONS = 20


def register(context: Context) -> None:
    context.hooks[JOINING].append(
        lambda tx, table, user_id: stored.renew(tx, table.channel_id, user_id, context.now())
    )
    context.hooks[REPLACING_PERSON].append(lambda tx, user_id, _: stored.forget(tx, user_id))
    context.hooks[housekeeping.TIDYING].append(partial(_tidy, context))


async def start(context: Context, channel: Channel, user_id: int) -> None:
    async with context.db.transaction() as tx:
        await servers.ensure(tx, channel.league_id, context.now())
        await stored.add(tx, channel, user_id, context.now())


async def stop(context: Context, channel_id: int, user_id: int) -> None:
    await stored.remove(context.db, channel_id, user_id)


def due_at(game: Game) -> float | None:
    lobby = game.table.lobby
    if game.state or game.table.ending or lobby.has_alerted or not lobby.offers_alerts:
        return None
    return lobby.opened_at + AFTER_SECONDS


async def send(context: Context, table: Table) -> None:
    told: list[int] = []

    def step(game: Game) -> Game:
        table = game.table
        if due_at(game) is None:
            return game
        if not conflict(table.rules, table.rules.table_for(len(table.players) + 1)):
            free = (each for each in waiting if not _is_playing(context, each))
            told.extend([each for each in free if notices.is_stranger(table, each)][:MOST_MENTIONS])
        new = (TableNotice(Topic.ALERT, each, by_dm=False) for each in told)
        table = table.having(replace(table.lobby, has_alerted=True))
        return replace(game, table=replace(table, notices=(*table.notices, *new)))

    async def note(tx: Transaction, _: Game) -> None:
        await stored.note_told(tx, table.channel_id, told, now)

    async with context.locks.seating:  # so that two tables do not alert one person at once
        now = context.now()
        waiting = await stored.waiting(
            context.db,
            table,
            wanted_since=now - ALERT_DAYS * DAY,
            most_ignored=ALERTS_IGNORED,
            untold_since=now - ALERT_HOURS * 3600,
            limit=5 * MOST_MENTIONS,
        )
        await context.games.change(table.id, step, note)


def _is_playing(context: Context, user_id: int) -> bool:
    games = context.open_games.of_person(user_id)
    return any(game.table.pace in (Pace.FAST, Pace.LIVE) for game in games)


async def _tidy(context: Context) -> None:
    await stored.delete_before(context.db, context.now() - ALERT_DAYS * DAY)
