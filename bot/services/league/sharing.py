"""What someone may post of their own games, and how often."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial

from bot.services.core.context import Context
from bot.services.core.refusals import Refused
from bot.services.league.refusals import (
    NOTHING_TO_SHARE,
    SHARED_ALREADY,
)
from bot.services.people.forgetting import REPLACING_PERSON
from bot.services.table import housekeeping
from bot.services.table.visible_game import VisibleGame, visible_to
from data.league import shares, voids
from data.model.league import Record
from data.model.venue import LeagueId

DAY = 24 * 3600  # for which the same thing cannot be shared again


def register(context: Context) -> None:
    context.hooks[REPLACING_PERSON].append(lambda tx, user_id, _: shares.forget(tx, user_id))
    if context.db.part.is_first:
        context.hooks[housekeeping.TIDYING].append(partial(_tidy, context))


def can_be_shared(record: Record) -> bool:
    """Not by someone whom a manager keeps off the boards."""
    return bool(record.recent) and not record.hidden


async def own_result(
    context: Context, league_id: LeagueId, game_id: str, user_id: int
) -> VisibleGame:
    """As an onlooker sees it."""
    game = await context.games.get(game_id)
    table = game.table
    result = await voids.of_game(context.db, table.league_id, game_id)
    if result is None or result.void or table.host_id != user_id:
        raise Refused(NOTHING_TO_SHARE)
    if table.league_id != league_id:  # a saved set's name belongs to its own server
        game = replace(game, table=replace(table, rules_name=table.rules.preset))
    return visible_to(game, None)


@asynccontextmanager
async def once(context: Context, user_id: int, subject: str) -> AsyncIterator[None]:
    """Around the posting. One that fails does not count."""
    if not await shares.add(context.db, user_id, subject, context.now()):
        raise Refused(SHARED_ALREADY)
    try:
        yield
    except Exception:
        await shares.remove(context.db, user_id, subject)
        raise


async def _tidy(context: Context) -> None:
    await shares.delete_before(context.db, context.now() - DAY)
