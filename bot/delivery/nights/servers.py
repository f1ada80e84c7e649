"""What the gateway knows of a night's server: who is still on it, and what the bot may do."""

import asyncio
import logging
from collections.abc import Sequence

import discord

from data.model.night import Night

log = logging.getLogger(__name__)

ASKED_AT_ONCE = 100  # Discord's limit
ANSWER_SECONDS = 5


async def server_of(client: discord.Client, night: Night) -> discord.Guild | None:
    """After a restart, a night can move on before Discord has sent its server."""
    if (guild := client.get_guild(night.league_id)) is None or guild.unavailable:
        await client.wait_until_ready()
    return client.get_guild(night.league_id)


def may_list_events(guild: discord.Guild | None) -> bool:
    return bool(guild and guild.me and guild.me.guild_permissions.create_events)


def role_to_ping(guild: discord.Guild | None, night: Night) -> int | None:
    """A role that has since been closed to mentions is closed to its organiser's too."""
    role = guild.get_role(night.ping.role_id) if guild and night.ping else None
    channel = guild.get_channel(night.channel_id) if guild else None
    if not (night.ping and role and channel):
        return None
    any_role = night.ping.any_role and channel.permissions_for(channel.guild.me).mention_everyone
    return role.id if role.mentionable or any_role else None


async def who_has_left(guild: discord.Guild | None, user_ids: Sequence[int]) -> set[int]:
    """Asking by id takes no intent and no call. With no answer, nobody is taken to have left."""
    if guild is None or guild.unavailable:
        return set()
    left = set(user_ids)
    try:
        async with asyncio.timeout(ANSWER_SECONDS):
            for start in range(0, len(user_ids), ASKED_AT_ONCE):
                some = list(user_ids[start : start + ASKED_AT_ONCE])
                found = await guild.query_members(user_ids=some, limit=len(some), cache=False)
                left -= {member.id for member in found}
    except OSError as error:
        log.warning("server %d: could not ask who has left: %r", guild.id, error)
        return set()
    return left
