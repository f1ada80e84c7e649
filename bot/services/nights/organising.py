"""Planning, starting and cancelling a night."""

import asyncio
from dataclasses import dataclass

from bot.services import limits, rule_sets
from bot.services.context import Context
from bot.services.nights import seating, steps, when, zones
from bot.services.refusals import Problem, Refused
from bot.services.rule_offers import SEASON
from data import nights, seasons, servers
from data.game_table import Channel, Person
from data.night import Night, NightEnding
from data.rule_sets import RuleSet, fold
from engine.conflicts import conflict
from engine.rules import MIN_PLAYERS, Length


@dataclass(frozen=True, slots=True)
class Plan:
    """As the organiser typed it."""

    when: str
    language: str
    rules: str | None
    length: str | None
    rounds: int
    weekly: bool
    zone: str | None


async def plan(context: Context, channel: Channel, asked: Plan) -> Night:
    """A zone that is given becomes the server's."""
    guild_id = channel.guild_id
    rule_set = await _rule_set(context, guild_id, asked)
    given = await asyncio.to_thread(zones.find, asked.zone) if asked.zone else None
    zone = given or await nights.zone_of(context.db, guild_id)
    moment = await asyncio.to_thread(when.read, asked.when, context.now(), zone, asked.language)
    weekly = when.weekly_from(moment) if asked.weekly else None
    async with context.db.transaction() as tx:
        others = context.nights.of_server(guild_id)
        if any(each.channel_id == channel.id for each in others):
            raise Refused(Problem.CHANNEL_HAS_NIGHT)
        if len(others) >= limits.NIGHTS_PER_SERVER:
            raise Refused(Problem.TOO_MANY_NIGHTS)
        await servers.ensure(tx, guild_id, context.now())
        if given:
            await nights.set_zone(tx, guild_id, given)
        return await context.nights.add(
            tx, guild_id, channel.id, rule_set, asked.rounds, moment.at, weekly
        )


async def _rule_set(context: Context, guild_id: int, asked: Plan) -> RuleSet:
    """Games are of one deal, unless a length was asked for or the season's rules fix it."""
    found = await rule_sets.find(context, guild_id, asked.rules, asked.length)
    ranked = (await seasons.current(context.db, guild_id)).rule_set
    seasons_own = ranked and (asked.rules is None or fold(asked.rules) == SEASON)
    if not (asked.length or seasons_own or found == ranked) and found.rules.goal.has_totals:
        found = await rule_sets.find(context, guild_id, asked.rules, Length.ROUND)
    for players in range(MIN_PLAYERS, seating.LARGEST_TABLE + 1):
        if reason := conflict(found.rules, players):
            raise Refused(reason)
    return found


async def is_ranked(context: Context, night: Night) -> bool:
    ranked = (await seasons.current(context.db, night.guild_id)).rule_set
    return ranked is None or night.rule_set.rules.plays_like(ranked.rules)


def night_here(context: Context, guild_id: int, channel_id: int) -> Night:
    """Of this channel, or of the table in this thread."""
    for night in context.nights.of_server(guild_id):
        if channel_id in (night.channel_id, *(each.thread_id for each in night.sittings)):
            return night
    raise Refused(Problem.NO_NIGHT_HERE)


async def start(context: Context, night_id: str) -> Night:
    return await context.nights.change(night_id, lambda n: steps.start_now(n, context.now()))


async def cancel(context: Context, night_id: str, by: Person, keep_weekly: bool) -> Night:
    """Its timer then closes the tables, so that a crash cannot leave any open."""
    return await context.nights.change(
        night_id, lambda night: steps.cancel(night, by, keep_weekly, context.now())
    )


async def close_unreachable(context: Context, night_id: str) -> None:
    await context.nights.change(
        night_id, lambda night: steps.end(night, NightEnding.UNREACHABLE, context.now())
    )


async def recount(context: Context, guild_id: int) -> None:
    """After a game was voided or restored. Any change to a night reads that afresh."""
    for night in context.nights.of_server(guild_id):
        await context.nights.change(night.id, lambda night: night)
