"""Posting one's own record, or the result of a solo game, in the channel."""

import asyncio

from bot.delivery.discord_api import Blocked
from bot.screens.kit.components import Screen
from bot.screens.league.actions import ShareRecord
from bot.screens.league.stats import stats_screen
from bot.screens.solo.sharing import ShareResult, shared_result
from bot.services.core.refusals import Refused
from bot.services.league import boards, sharing
from bot.services.league.refusals import NOTHING_TO_SHARE, SHARE_BLOCKED
from cogs.core.clicks import handles
from cogs.core.request import Request


@handles(ShareRecord)
async def share_record(request: Request, _: ShareRecord) -> None:
    """As it stands now, which may not be as the clicked message has it."""
    request.check_may_post()
    person = request.person
    record = await boards.record(request.context, request.league_id, person, person.id)
    if not sharing.can_be_shared(record):
        raise Refused(NOTHING_TO_SHARE)
    screen = await asyncio.to_thread(stats_screen, request.public_t, record, brief=True)
    await post_once(request, f"record after {record.recent[0].game_id}", screen)


@handles(ShareResult)
async def share_result(request: Request, action: ShareResult) -> None:
    request.check_may_post()
    result = await sharing.own_result(
        request.context, request.league_id, action.solo_game, request.person.id
    )
    await post_once(request, action.solo_game, shared_result(request.public_t, result))


async def post_once(request: Request, subject: str, screen: Screen) -> None:
    try:
        async with sharing.once(request.context, request.person.id, subject):
            await request.announce(screen)
    except Blocked:
        raise Refused(SHARE_BLOCKED) from None
