"""Who holds the titles of a server's nights, so that a correction can say which it moved."""

from bot.services.core.context import Context
from data.league import night_places
from data.model.results import NightTitle
from data.model.venue import LeagueId


async def held(context: Context, league_id: LeagueId) -> list[NightTitle]:
    return await night_places.titles(context.db, league_id)


async def moved(
    context: Context, league_id: LeagueId, before: list[NightTitle]
) -> list[NightTitle]:
    """The latest first."""
    holders = {each.night_id: each.holder and each.holder.id for each in before}
    return [
        each
        for each in reversed(await held(context, league_id))
        if each.night_id in holders and holders[each.night_id] != (each.holder and each.holder.id)
    ]
