"""`/league roles`, and all that makes the bot look at a server's roles again."""

from collections.abc import Mapping
from contextlib import suppress

import discord
from discord.ext import commands

from bot.client import EightsBot
from bot.delivery.discord_api import Undelivered
from bot.delivery.pacing import Priority
from bot.delivery.title_roles import TitleRoles
from bot.gateway import roles
from bot.gateway.discord_internals import allowed_in
from bot.gateway.invite import grant_url
from bot.screens.kit.components import Screen
from bot.screens.league.actions import ClearRole
from bot.screens.league.title_roles import roles_screen
from bot.services.core.refusals import Refused
from bot.services.league import title_roles
from bot.services.league.refusals import (
    CANNOT_GIVE_ROLE,
    ROLE_HAS_POWERS,
    ROLE_NOT_FOR_GIVING,
    SERVER_NOT_LOADED,
)
from bot.services.league.titles import TITLES_CHANGED
from bot.services.nights.store import NightStore
from bot.services.table.housekeeping import LONG_JOBS
from cogs.core.clicks import handles
from cogs.core.request import Request
from data.model.night import Night, NightEnding
from data.model.title_roles import Title


async def name_roles(request: Request, chosen: Mapping[Title, discord.Role | None]) -> None:
    """A role that the bot cannot give yet is kept, so that mending that is all it takes."""
    league_id, guild = request.managed_league(), _guild(request)
    given = {title: role for title, role in chosen.items() if role}
    for role in given.values():
        await _check(request, role)
    if given:
        ids = {title: role.id for title, role in given.items()}
        await title_roles.name(request.context, league_id, request.person, ids)
    await request.tell(await _settled(request, guild))


@handles(ClearRole)
async def clear_role(request: Request, action: ClearRole) -> None:
    league_id, guild = request.managed_league(), _guild(request)
    await title_roles.name(request.context, league_id, request.person, {action.title: None})
    await request.answer.update(await _settled(request, guild))


def _guild(request: Request) -> discord.Guild:
    guild = request.bot.get_guild(request.server_league)
    if guild is None or not roles.is_loaded(guild):
        raise Refused(SERVER_NOT_LOADED)
    return guild


async def _check(request: Request, role: discord.Role) -> None:
    bot, manager = request.bot, request.interaction.user
    if role.managed or role.is_default():
        raise Refused(ROLE_NOT_FOR_GIVING, role.name)
    if not (isinstance(manager, discord.Member) and roles.may_give(manager, role)):
        raise Refused(CANNOT_GIVE_ROLE, role.name)
    channel_ids = []
    with suppress(Undelivered):  # it is asked again before the role is given
        await bot.limiter.acquire(Priority.TABLE)
        allowed = await bot.api.allowed_by_overwrites(role.guild.id, role.id)
        channel_ids = roles.channels_with_powers(allowed)
    if channel_ids or roles.has_powers(role):
        raise Refused(ROLE_HAS_POWERS, role.name, channel_ids=channel_ids[:10])


async def _settled(request: Request, guild: discord.Guild) -> Screen:
    context, league_id = request.context, request.server_league
    cog = request.bot.get_cog(RoleChanges.__name__)
    assert isinstance(cog, RoleChanges)
    obstacles = await cog.roles.settle_now(league_id)
    return roles_screen(
        request.t,
        await title_roles.named(context, league_id),
        await title_roles.grants(context, league_id),
        obstacles,
        grant_url(request.interaction, "manage_roles"),
    )


class RoleChanges(commands.Cog):
    def __init__(self, bot: EightsBot) -> None:
        self.roles = TitleRoles(bot)
        bot.context.hooks[TITLES_CHANGED].append(self.roles.request)
        bot.context.hooks[LONG_JOBS].append(self.roles.request_all)
        bot.context[NightStore].listeners.append(self._night_changed)

    def _night_changed(self, night: Night) -> None:
        if night.ending is NightEnding.WON:
            self.roles.request(night.league_id)

    @commands.Cog.listener()
    async def on_guild_role_update(self, before: discord.Role, role: discord.Role) -> None:
        if before.permissions != role.permissions:
            self.roles.request(role.guild.id)
        elif before.position != role.position:
            self.roles.request_unless_refused(role.guild.id)

    @commands.Cog.listener()
    async def on_member_update(self, before: discord.Member, me: discord.Member) -> None:
        """Discord sends the bot's own without the members intent, and no other is cached."""
        if before.roles != me.roles:
            self.roles.request(me.guild.id)

    @commands.Cog.listener()
    async def on_guild_channel_update(
        self, before: discord.abc.GuildChannel, channel: discord.abc.GuildChannel
    ) -> None:
        if allowed_in(before) != allowed_in(channel):
            self.roles.request_unless_refused(channel.guild.id)


async def setup(bot: EightsBot) -> None:
    await bot.add_cog(RoleChanges(bot))
