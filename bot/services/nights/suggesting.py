"""Times to suggest while an organiser types."""

import asyncio

from bot.services.core.context import Context
from bot.services.league import zones
from bot.services.nights import when
from data.core import servers
from data.model.night import Night
from data.model.venue import LeagueId


async def times(
    context: Context,
    league_id: LeagueId,
    typed: str,
    typed_zone: str,
    locale: str,
    moving: Night | None,
) -> list[when.Moment]:
    """In the typed zone, the weekly night's or the server's, or else in each of the likeliest."""
    now, stored = context.now(), await servers.zone_of(context.db, league_id)
    stored = moving.weekly.zone if moving and moving.weekly else stored
    starts_at = moving.starts_at if moving else None

    def complete() -> list[when.Moment]:
        known = zones.candidates(typed_zone, locale) or ([stored] if stored else [])
        return when.completions(typed, now, known or zones.likely(locale), locale, starts_at)

    return await asyncio.to_thread(complete)
