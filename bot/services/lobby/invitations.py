"""Inviting chosen people to a lobby.

The limits follow the person who is invited, whoever asks and wherever, so neither a new lobby nor
a friend's account gets round them. They count only invitations that were not taken up.
"""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from bot.services.core.context import Context
from bot.services.core.refusals import Refused
from bot.services.lobby.arranging import hosted_lobby
from bot.services.lobby.joining import JOINING
from bot.services.lobby.refusals import INVITATIONS_PER_DAY, JOIN_TO_INVITE, TOO_MANY_INVITATIONS
from bot.services.people.forgetting import REPLACING_PERSON
from bot.services.people.preferences import preferences_of
from bot.services.table import housekeeping, notices, steps
from bot.services.table.dealing import check_can_deal
from data.db.database import Transaction
from data.lobby import invitations as stored
from data.model.game import Game
from data.model.people import is_forgotten
from data.model.player import TableNotice, Topic
from data.model.table import Table

DAY, WEEK = 24 * 3600, 7 * 24 * 3600
# The most that one person gets in a week.
FROM_ANYONE = 5
FROM_ONE_PERSON = 3


def register(context: Context) -> None:
    context.hooks[JOINING].append(stored.take_up)
    context.hooks[REPLACING_PERSON].append(stored.replace_person)
    if context.db.part.is_first:
        context.hooks[housekeeping.TIDYING].append(partial(_tidy, context))


def check_may_invite(game: Game, inviter_id: int) -> Table:
    table = hosted_lobby(game, None)
    if inviter_id not in table.people:
        raise Refused(JOIN_TO_INVITE)
    check_can_deal(table.rules, len(table.players) + 1)
    return table


async def invite(
    context: Context, game_id: str, inviter_id: int, chosen: Iterable[int]
) -> tuple[Game, list[int]]:
    """Also returns who was invited. The lobby then waits its whole time for them."""
    invited: list[int] = []

    def step(game: Game) -> Game:
        table = check_may_invite(game, inviter_id)
        invited.extend(each for each in willing if notices.is_stranger(table, each))
        if not invited:
            return game
        if already + len(invited) > INVITATIONS_PER_DAY:
            raise Refused(TOO_MANY_INVITATIONS)
        # Never by DM: a mention reaches only someone who can see the channel.
        new = (
            TableNotice(Topic.INVITED, each, by_dm=False, about_id=inviter_id) for each in invited
        )
        table = replace(table, notices=(*table.notices, *new))
        return steps.restart_clock(replace(game, table=table), now)

    async def note(tx: Transaction, _: Game) -> None:
        await stored.add(tx, invited, game_id, inviter_id, now)

    async with context.locks.seating:  # so that two tables do not invite one person at once
        now = context.now()
        already = await stored.count_from(context.db, inviter_id, now - DAY)
        willing = [each for each in chosen if await _may_get_one(context, each, inviter_id)]
        return await context.games.change(game_id, step, note), invited


async def _may_get_one(context: Context, user_id: int, inviter_id: int) -> bool:
    """Any forgotten inviter may be this one, who must gain nothing by being forgotten."""
    ignored = await stored.inviters_of(context.db, user_id, context.now() - WEEK)
    return (
        len(ignored) < FROM_ANYONE
        and sum(each == inviter_id or is_forgotten(each) for each in ignored) < FROM_ONE_PERSON
        and (await preferences_of(context, user_id)).takes_invitations
    )


async def _tidy(context: Context) -> None:
    await stored.delete_before(context.db, context.now() - WEEK)
