"""Planning, starting and cancelling a night."""

import asyncio
from dataclasses import dataclass, replace
from functools import partial

from bot.services.core.context import Context
from bot.services.core.game_store import GAME_CLOSING
from bot.services.core.refusals import Refused
from bot.services.league import zones
from bot.services.league.corrections import VOIDS_CHANGED
from bot.services.league.seasons import RULES_CHANGING
from bot.services.nights import rules, steps, when
from bot.services.nights.refusals import (
    CHANNEL_HAS_NIGHT,
    DAYS_NIGHT_DETAILS_KEPT,
    NIGHTS_PER_SERVER,
    NO_NIGHT_HERE,
    TOO_MANY_NIGHTS,
)
from bot.services.nights.store import NightStore
from bot.services.nights.weekly import weekly_from
from bot.services.table.housekeeping import SERVER_REMOVED, TIDYING
from data import nights
from data.core import servers
from data.db.database import Transaction
from data.model.night import Night, NightEnding, RulesEffect
from data.model.people import Person
from data.model.venue import Channel, LeagueId
from engine.rules import Length


def register(context: Context) -> None:
    context.hooks[GAME_CLOSING].append(context[NightStore].record_result)
    context.hooks[RULES_CHANGING].append(partial(_follow_season, context))
    context.hooks[VOIDS_CHANGED].append(partial(recount, context))
    context.hooks[SERVER_REMOVED].append(partial(_close_all, context))
    context.hooks[TIDYING].append(partial(_drop_old_details, context))


@dataclass(frozen=True, slots=True)
class NightOptions:
    """As the organiser typed it."""

    when: str
    language: str
    rules: str | None
    length: str | None
    rounds: int
    weekly: bool
    zone: str | None


async def plan(context: Context, channel: Channel, asked: NightOptions) -> Night:
    """A zone that is given becomes the server's."""
    league_id = channel.league_id
    length = Length(asked.length) if asked.length else None
    chosen = await rules.choose(context.db, league_id, asked.rules, length)
    given = await asyncio.to_thread(zones.find, asked.zone, asked.language) if asked.zone else None
    zone = given or await servers.zone_of(context.db, league_id)
    moment = await asyncio.to_thread(when.read, asked.when, context.now(), zone, asked.language)
    weekly = weekly_from(moment) if asked.weekly else None
    async with context.db.transaction() as tx:
        others = context[NightStore].of_server(league_id)
        if any(each.channel_id == channel.id for each in others):
            raise Refused(CHANNEL_HAS_NIGHT)
        if len(others) >= NIGHTS_PER_SERVER:
            raise Refused(TOO_MANY_NIGHTS)
        await servers.ensure(tx, league_id, context.now())
        if given:
            await servers.set_zone(tx, league_id, given)
        return await context[NightStore].add(
            tx, league_id, channel.id, chosen, asked.rounds, moment.at, weekly
        )


async def _follow_season(
    context: Context, tx: Transaction, league_id: LeagueId
) -> list[RulesEffect]:
    """A night under way is one contest, so it finishes as it began, ranked or not."""
    effects = []
    for night in await nights.open_in(tx, league_id):
        coming = await rules.as_of_now(tx, league_id, night.rules)
        under_way, changed = bool(night.sittings), coming.rule_set != night.rule_set
        if not under_way:
            await context[NightStore].change_in(tx, night.id, partial(replace, rules=coming))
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
