"""`/eights daily`, sharing its result, its boards and its daily post."""

import discord

from bot.client import EightsBot
from bot.delivery.daily import DailyPosts
from bot.gateway import whereabouts
from bot.screens.daily.boards import board_screen, channel_set
from bot.screens.daily.tries import (
    PlayDaily,
    ReviewDaily,
    ShareDaily,
    ShowDailyBoard,
    result_screen,
    review_later,
    shared_screen,
)
from bot.screens.kit.components import Screen
from bot.screens.kit.translator import Translator
from bot.screens.review.actions import ShowReview
from bot.services.core.refusals import MAY_NOT_POST, UNKNOWN_GAME, Refused
from bot.services.daily import boards, tries
from bot.services.league.boards import every_season
from bot.services.table.housekeeping import ON_THE_HOUR
from cogs.core.clicks import handles
from cogs.core.commands import eights
from cogs.core.request import Interaction, Request, answering
from cogs.league.sharing import post_once
from cogs.review import show_review
from data.model.daily import Period, closes_at, day_at
from data.model.game import Game


@eights.command(name="daily", description="Play today's deal: the same cards for everyone, one try")
async def daily_command(interaction: Interaction) -> None:
    async with answering(interaction) as request:
        await play(request, PlayDaily())


@handles(PlayDaily)
async def play(request: Request, _: PlayDaily) -> None:
    """Always with a new, private message, since the button may be on a public one."""
    own = await tries.play(request.context, request.league_id, request.person)
    if isinstance(own, Game):
        await request.post_hand(own)
    else:
        in_dm = whereabouts.in_bots_dm(request.interaction)
        await request.tell(result_screen(request.t, own, request.context.now(), in_dm=in_dm))


@handles(ShareDaily)
async def share(request: Request, action: ShareDaily) -> None:
    request.check_may_post()
    own = await tries.with_score(request.context, request.person.id, action.day)
    screen = shared_screen(request.public_t, own, request.person.name)
    await post_once(request, f"daily {own.day} in {request.league_id}", screen)


@handles(ReviewDaily)
async def review(request: Request, action: ReviewDaily) -> None:
    found = await tries.last_to_review(request.context, request.person.id, action.day)
    if request.context.now() < closes_at(action.day):
        await request.tell(review_later(request.t, action.day, found[0] if found else None))
    elif found and found[0] == action.day:
        await show_review(request, ShowReview(found[1]))
    else:
        raise Refused(UNKNOWN_GAME)


@handles(ShowDailyBoard)
async def show_board(request: Request, _: ShowDailyBoard) -> None:
    await request.tell(await board(request, request.t, Period.TODAY, 0))


async def board(request: Request, t: Translator, period: Period, page: int) -> Screen:
    context, league_id, person = request.context, request.league_id, request.person
    found = await boards.leaderboard(context, league_id, period, page, person.id)
    return board_screen(t, found, await every_season(context, league_id), person.name)


async def set_channel(request: Request, named: discord.TextChannel | None, *, on: bool) -> None:
    context, league_id = request.context, request.managed_league()
    channel_id = (named.id if named else request.channel_id) if on else None
    if channel_id:
        _check_channel(request, named)
        await request.note_organiser(channel_id)
    await boards.set_channel(context, league_id, channel_id)
    await request.tell(channel_set(request.t, channel_id, day_at(context.now())))


def _check_channel(request: Request, named: discord.TextChannel | None) -> None:
    """Or a manager could have the bot post where they themselves may not."""
    interaction = request.interaction
    channel, theirs, own = interaction.channel, interaction.permissions, interaction.app_permissions
    if named:
        assert isinstance(interaction.user, discord.Member)
        channel = named
        theirs, own = map(named.permissions_for, (interaction.user, named.guild.me))
    if not whereabouts.may_send(channel, theirs):
        raise Refused(MAY_NOT_POST)
    whereabouts.check_access(channel, own)


async def setup(bot: EightsBot) -> None:
    posts = DailyPosts(bot.context, bot.api, bot.limiter, bot.background)
    bot.context.hooks[ON_THE_HOUR].append(posts.post_those_due)
