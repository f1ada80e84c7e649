"""Whether a table may open where someone asks for one."""

from typing import TypeGuard

import discord

from bot.delivery.discord_api import Failure, Undelivered, checked
from bot.delivery.pacing import Priority
from bot.gateway.whereabouts import check_access
from bot.screens.lobby.joining import not_here
from bot.services.core.refusals import Refused
from bot.services.lobby import opening
from bot.services.lobby.refusals import CHANNEL_CLOSED_TO_YOU, ONLY_FROM_THE_CHANNEL
from cogs.core.request import Request
from data.model.table import Table
from data.model.venue import LeagueId

ServerChannel = discord.abc.GuildChannel | discord.Thread


def channel_exists(guild: discord.Guild | None) -> opening.Exists:
    """While Discord has not sent the server, they are all taken to exist."""
    return lambda channel_id: not guild or guild.unavailable or bool(guild.get_channel(channel_id))


async def sent_elsewhere(request: Request, channel: object) -> bool:
    """If the server keeps its games to other channels, this answers by naming them."""
    if named := await _other_channels(request, channel):
        await request.tell(not_here(request.t, named))
    return bool(named)


async def _other_channels(request: Request, channel: object) -> list[int]:
    """Those where games may start, unless they may in this one."""
    if not isinstance(channel, ServerChannel):
        return []
    guild_id = channel.guild.id
    exists = channel_exists(request.bot.get_guild(guild_id))
    named = await opening.game_channels(request.context.db, LeagueId.of_server(guild_id), exists)
    own_id = channel.parent_id if isinstance(channel, discord.Thread) else channel.id
    return [] if own_id in named else named


def is_private_thread(channel: object) -> TypeGuard[discord.Thread]:
    """A mention there adds its person to the thread, even one who was put out of it."""
    return isinstance(channel, discord.Thread) and channel.is_private()


def takes_alerts(league_id: LeagueId, channel: object) -> bool:
    """For a channel where a table may open. In a chat the bot cannot post by itself."""
    return league_id.server_id is not None and not is_private_thread(channel)


async def alerts_work_here(request: Request) -> bool:
    channel = request.interaction.channel
    try:
        check_access(channel, request.interaction.app_permissions)
    except Refused:
        return False
    return takes_alerts(request.league_id, channel) and not await _other_channels(request, channel)


async def channel_from_dm(request: Request, table: Table) -> ServerChannel:
    """A click in a DM does not show that its maker may still use the table's channel."""
    guild = request.bot.get_guild(table.league_id)
    channel = guild.get_channel_or_thread(table.channel_id) if guild else None
    if guild is None or channel is None:
        raise Refused(ONLY_FROM_THE_CHANNEL)
    await request.bot.limiter.acquire(Priority.TABLE)
    try:
        member = await checked(guild.fetch_member(request.person.id))
    except Undelivered as error:
        gone = error.failure is not Failure.TEMPORARY
        raise Refused(CHANNEL_CLOSED_TO_YOU if gone else ONLY_FROM_THE_CHANNEL) from None
    if member.is_timed_out() or not channel.permissions_for(member).view_channel:
        raise Refused(CHANNEL_CLOSED_TO_YOU)
    check_access(channel, channel.permissions_for(guild.me))
    return channel
