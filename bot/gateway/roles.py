"""Who may give a role, and what it would let its holder do.

The cache has every role's position and permissions, the bot's own member, and the overwrites of
channels. It has no names of roles, no other members and no categories. Discord may withhold the
overwrites of a channel that the bot cannot see.
"""

from collections.abc import Mapping

import discord

from bot.gateway.discord_internals import allowed_in
from data.model.title_roles import Obstacle

_POWERS = discord.Permissions.elevated() | discord.Permissions(
    deafen_members=True,
    manage_events=True,
    manage_nicknames=True,
    mention_everyone=True,
    move_members=True,
    mute_members=True,
    pin_messages=True,
    view_audit_log=True,
    view_guild_insights=True,
)


def is_loaded(guild: discord.Guild) -> bool:
    return not guild.unavailable and guild.me is not None


def may_give(member: discord.Member, role: discord.Role) -> bool:
    """Not by an interaction's permissions: in a channel, that bit means editing its overwrites."""
    return member.id == role.guild.owner_id or (
        member.guild_permissions.manage_roles and member.top_role > role
    )


def has_powers(role: discord.Role) -> bool:
    """A role may have been made with the permissions of @everyone, and those add nothing."""
    if role.permissions.value & _POWERS.value & ~role.guild.default_role.permissions.value:
        return True
    cached = {each.id: allowed_in(each).get(role.id, 0) for each in role.guild.channels}
    return bool(channels_with_powers(cached))


def channels_with_powers(allowed: Mapping[int, int]) -> list[int]:
    return [channel_id for channel_id, bits in allowed.items() if bits & _POWERS.value]


def bots_obstacle(guild: discord.Guild, role_id: int) -> Obstacle | None:
    """What would make Discord refuse to give the role or to take it back."""
    role = guild.get_role(role_id)
    if role is None:
        return Obstacle.DELETED
    if not guild.me.guild_permissions.manage_roles:
        return Obstacle.NO_PERMISSION
    return None if role.is_assignable() else Obstacle.ABOVE_BOT
