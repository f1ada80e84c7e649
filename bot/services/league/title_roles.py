"""Naming the roles that go with titles, and who is due them."""

from collections.abc import Mapping
from functools import partial

from bot.services.core.context import Context
from bot.services.league import titles
from bot.services.people.forgetting import REPLACING_PERSON
from bot.services.table.housekeeping import TIDYING
from data.core import servers
from data.db.database import Transaction
from data.league import log as league_log
from data.league import members, night_places, seasons
from data.league import title_roles as stored
from data.model.league import Entry, EntryKind
from data.model.people import Person, is_forgotten
from data.model.title_roles import Grant, Title, TitleRole
from data.model.venue import LeagueId

# How long a forgotten person's id is kept to take a role off, if Discord does not answer.
# The check is hourly, so it is gone within a day.
_FORGOTTEN_SECONDS = 23 * 3600


def register(context: Context) -> None:
    context.hooks[REPLACING_PERSON].append(partial(_forget, context))
    context.hooks[TIDYING].append(
        lambda: stored.drop_forgotten(context.db, context.now() - _FORGOTTEN_SECONDS)
    )


async def name(
    context: Context, league_id: LeagueId, by: Person, roles: Mapping[Title, int | None]
) -> None:
    """None clears one. Naming the same role again has its holders looked at again."""
    async with context.db.transaction() as tx:
        await servers.ensure(tx, league_id, context.now())
        before = await stored.named(tx, league_id)
        for title, role_id in roles.items():
            await stored.name(tx, league_id, title, role_id)
            if role_id != before.get(title):
                action = EntryKind.NAMED_ROLE if role_id else EntryKind.CLEARED_ROLE
                subject = f"{title} {role_id or before[title]}"
                await league_log.add(tx, league_id, Entry(context.now(), action, by, subject))


async def named(context: Context, league_id: LeagueId) -> list[TitleRole]:
    """Someone who is hidden or forgotten is due no role, and it goes to nobody in their place."""
    found = []
    for title, role_id in (await stored.named(context.db, league_id)).items():
        holders, won_at = await _holders(context, league_id, title)
        due = [
            each
            for each in holders
            if not (
                is_forgotten(each.id) or await members.is_hidden(context.db, league_id, each.id)
            )
        ]
        found.append(TitleRole(title, role_id, due, won_at))
    return found


async def grants(context: Context, league_id: LeagueId) -> list[Grant]:
    return await stored.grants(context.db, league_id)


async def _holders(
    context: Context, league_id: LeagueId, title: Title
) -> tuple[list[Person], float]:
    """With the time when it was won."""
    if title is Title.CHAMPION:
        for season in await seasons.every(context.db, league_id, limit=2):
            if season.ended_at:
                return await titles.champions_of(context, season), season.ended_at
    else:
        for night in await night_places.titles(context.db, league_id, last=1):
            if night.holder:
                return [night.holder], night.ended_at
    return [], 0


async def _forget(context: Context, tx: Transaction, user_id: int, _alias: int) -> None:
    for league_id in await stored.mark_forgotten(tx, user_id, context.now()):
        tx.after_commit.append(partial(titles.changed, context, league_id))
