"""Seasons that end with each month, in the server's time zone."""

from datetime import UTC, date, datetime, time, timedelta, tzinfo
from math import inf

from bot.services.core.context import Context
from bot.services.league import seasons, titles, updates, zones
from data.core import servers
from data.league import seasons as stored
from data.league import standings
from data.model.venue import LeagueId

_ZONES_APART = 27 * 3600  # more than any two clocks differ by


async def set_monthly(
    context: Context, league_id: LeagueId, channel_id: int | None, zone: str | None
) -> tuple[float, str]:
    """A zone that is given becomes the server's. Returns this month's end, and its zone."""
    async with context.db.transaction() as tx:
        await servers.ensure(tx, league_id, context.now())
        if zone:
            await servers.set_zone(tx, league_id, zone)
        zone = await servers.zone_of(tx, league_id)
        planned = await stored.month_end(tx, league_id) or _end_of_month(context.now(), zone)
        ends_at = _true_end(planned, zone, context.now())
        await stored.set_monthly(tx, league_id, channel_id, ends_at)
    return ends_at, zone or "UTC"


async def end_due_seasons(context: Context) -> float:
    """Returns when the next one ends, if that is within a day."""
    await _apply_stale_limits(context)  # first, so that a season ends on its true standings
    now, next_end = context.now(), inf
    too_far = _end_of_month(now, None) + _ZONES_APART
    for each in await stored.monthly_ends(context.db, now + _ZONES_APART, too_far):
        ends_at = _true_end(each.ends_at, each.zone, now)
        if ends_at > now:
            next_end = min(next_end, ends_at)
        if ends_at <= now or ends_at != each.ends_at:
            async with context.db.transaction() as tx:
                if ends_at <= now:
                    month = _month(now, each.zone)
                    await seasons.begin_month(tx, each.league_id, month, each.channel_id, now)
                    ends_at = _end_of_month(now, each.zone)
                await stored.set_monthly(tx, each.league_id, each.channel_id, ends_at)
            titles.changed(context, each.league_id)
    return next_end


async def _apply_stale_limits(context: Context) -> None:
    for league_id, number in await stored.with_a_stale_limit(context.db):
        async with context.db.transaction() as tx:
            people = await standings.over_the_limit(tx, league_id, number)
            await updates.apply_limit(tx, league_id, number, people)
            await stored.set_limit_applied(tx, league_id, number)


def _true_end(ends_at: float, zone: str | None, now: float) -> float:
    """The server's zone may have changed since, or the time been wrong."""
    if zone:
        in_zone = _end_of_month(ends_at - _ZONES_APART, zone)
        ends_at = in_zone if in_zone > now else ends_at  # no change of zone ends a season at once
    return min(ends_at, _end_of_month(now + _ZONES_APART, zone))


def _clock(zone: str | None) -> tzinfo:
    return zones.clock(zone) if zone else UTC


def _month(at: float, zone: str | None) -> date:
    return datetime.fromtimestamp(at, _clock(zone)).date().replace(day=1)


def _end_of_month(at: float, zone: str | None) -> float:
    following = (_month(at, zone) + timedelta(days=32)).replace(day=1)
    return datetime.combine(following, time(), _clock(zone)).timestamp()
