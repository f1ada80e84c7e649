"""Starting and cancelling a night, taking people off it, and what it must follow."""

from dataclasses import replace
from functools import partial

from bot.services.core.context import Context
from bot.services.core.game_store import GAME_CLOSING
from bot.services.core.refusals import Refused
from bot.services.league.corrections import VOIDS_CHANGED
from bot.services.league.seasons import RULES_CHANGING
from bot.services.nights import guests, rules, steps
from bot.services.nights.refusals import DAYS_NIGHT_DETAILS_KEPT, NO_NIGHT_HERE
from bot.services.nights.store import NightStore
from bot.services.table.housekeeping import SERVER_REMOVED, TIDYING
from data import nights
from data.db.database import Transaction
from data.model.night import Night, NightEnding, RulesEffect
from data.model.people import Person
from data.model.venue import LeagueId


def register(context: Context) -> None:
    context.hooks[GAME_CLOSING].append(context[NightStore].record_result)
    context.hooks[RULES_CHANGING].append(partial(_follow_season, context))
    context.hooks[VOIDS_CHANGED].append(partial(recount, context))
    context.hooks[SERVER_REMOVED].append(partial(_close_all, context))
    context.hooks[TIDYING].append(partial(_drop_old_details, context))


async def _follow_season(
    context: Context, tx: Transaction, league_id: LeagueId
) -> list[RulesEffect]:
    """A night under way is one contest, so it finishes as it began, ranked or not."""
    effects = []
    for night in await nights.open_in(tx, league_id):
        under_way = bool(night.sittings)
        before = night.usual_plan.rules if under_way else night.rules
        coming = await rules.as_of_now(tx, league_id, before)
        changed = coming.rule_set != before.rule_set
        if not under_way:
            follow = partial(Night.with_rules, rules=coming)
            await context[NightStore].change_in(tx, night.id, follow)
        another = night.weekly or not under_way
        effects.append(
            RulesEffect(night.channel_id, under_way, coming if another else None, changed)
        )
    return effects


def night_here(context: Context, league_id: LeagueId, channel_id: int) -> Night:
    """Of this channel, or of the table in this thread."""
    for night in context[NightStore].of_server(league_id):
        if channel_id in (night.channel_id, *(each.thread_id for each in night.sittings)):
            return night
    raise Refused(NO_NIGHT_HERE)


async def start(context: Context, night_id: str) -> Night:
    return await context[NightStore].change(night_id, lambda n: steps.start_now(n, context.now()))


async def cancel(context: Context, night_id: str, by: Person, *, keep_weekly: bool) -> Night:
    """Its timer then closes the tables, so that a crash cannot leave any open."""
    return await context[NightStore].change(
        night_id, lambda night: steps.cancel(night, by, context.now(), keep_weekly=keep_weekly)
    )


async def take_off(context: Context, night_id: str, user_id: int) -> Night:
    return await context[NightStore].change(night_id, lambda night: guests.take_off(night, user_id))


async def keep_out(context: Context, night_id: str, user_id: int) -> Night:
    return await context[NightStore].change(night_id, lambda night: guests.keep_out(night, user_id))


async def stop_pinging(context: Context, night_id: str) -> Night:
    return await context[NightStore].change(
        night_id, lambda night: replace(guests.still_on(night), ping=None)
    )


async def close_unreachable(context: Context, night_id: str) -> None:
    await context[NightStore].change(
        night_id, lambda night: steps.end(night, NightEnding.UNREACHABLE, context.now())
    )


async def recount(context: Context, league_id: LeagueId) -> None:
    """After a game was voided or restored. Any change to a night reads that afresh."""
    for night in context[NightStore].of_server(league_id):
        await context[NightStore].change(night.id, lambda night: night)


async def _close_all(context: Context, league_id: LeagueId) -> None:
    for night in context[NightStore].of_server(league_id):
        await close_unreachable(context, night.id)


async def _drop_old_details(context: Context) -> None:
    await nights.drop_details(context.db, context.now() - DAYS_NIGHT_DETAILS_KEPT * 24 * 3600)
    await nights.drop_drafts(context.db, context.now() - 24 * 3600)
