"""Who holds the titles of ended seasons and nights, so that a correction can say which it moved."""

from collections.abc import Callable
from typing import NamedTuple

from bot.services.core.context import Context
from bot.services.core.hooks import Hook
from bot.services.league.boards import PAGE
from data.league import night_places, seasons, standings
from data.model.league import Board, Season
from data.model.people import Person
from data.model.results import NightTitle
from data.model.venue import LeagueId

# After a change that may have moved a title, or whether its holder is shown, has been stored.
TITLES_CHANGED = Hook[Callable[[LeagueId], None]]()


class Titles(NamedTuple):
    """The latest first."""

    champions: dict[Season, list[Person]]
    nights: list[NightTitle]


def changed(context: Context, league_id: LeagueId) -> None:
    for follow in context.hooks[TITLES_CHANGED]:
        follow(league_id)


async def champions_of(context: Context, season: Season) -> list[Person]:
    board, found = Board(season.league_id, season.number), list[Person]()
    while True:
        top = await standings.page(context.db, board, len(found), PAGE)
        found += [each.person for each in top if each.is_champion]
        if len(top) < PAGE or not top[-1].is_champion:
            return found


async def held(context: Context, league_id: LeagueId) -> Titles:
    ended = (await seasons.every(context.db, league_id))[1:]
    champions = {season: await champions_of(context, season) for season in ended}
    return Titles(champions, (await night_places.titles(context.db, league_id))[::-1])


async def moved(context: Context, league_id: LeagueId, before: Titles) -> Titles:
    now = await held(context, league_id)
    champions = {
        season: now.champions[season]
        for season, people in before.champions.items()
        if set(now.champions[season]) != set(people)
    }
    holders = {each.night_id: _holder_id(each) for each in before.nights}
    nights = [
        each
        for each in now.nights
        if each.night_id in holders and holders[each.night_id] != _holder_id(each)
    ]
    return Titles(champions, nights)


def _holder_id(title: NightTitle) -> int | None:
    return title.holder.id if title.holder else None
