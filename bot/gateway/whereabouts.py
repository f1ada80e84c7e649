"""What an interaction says about the place that it came from, and the bot's rights there."""

import discord

from bot.gateway.discord_internals import through_bot_user
from bot.services.core.refusals import (
    MISSING_PERMISSIONS,
    NOT_IN_THREAD,
    THREAD_LOCKED,
    Refused,
)
from data.model.venue import LeagueId


def in_bots_dm(interaction: discord.Interaction) -> bool:
    """Discord may leave the context out, and a DM between two people then looks much the same."""
    context = interaction.context
    if context.dm_channel or context.private_channel or interaction.guild_id:
        return context.dm_channel
    return isinstance(interaction.channel, discord.DMChannel) and through_bot_user(interaction)


def bot_is_member(interaction: discord.Interaction) -> bool:
    """Whether this is a server that has added the bot, and not only its commands."""
    if interaction.guild_id and interaction.client.get_guild(interaction.guild_id):
        return True
    # A server that has only just added the bot may not be listed yet, but grants it something.
    return interaction.is_guild_integration() and interaction.app_permissions.view_channel


def in_chat(interaction: discord.Interaction) -> bool:
    """Whether the bot is here only because a person has added it to their account."""
    if interaction.guild_id is None:
        return not in_bots_dm(interaction)
    # `is_user_integration` holds only for that person, and anyone can click.
    by_a_person = interaction.is_user_integration() or not interaction.is_guild_integration()
    return by_a_person and not bot_is_member(interaction)


def may_answer_publicly(interaction: discord.Interaction) -> bool:
    """In a server without the bot, Discord shows some members' answers only to themselves."""
    if interaction.guild_id is None or bot_is_member(interaction):
        return True
    return interaction.permissions.use_external_apps and may_send(
        interaction.channel, interaction.permissions
    )


def may_post(interaction: discord.Interaction) -> bool:
    """Whether the bot may post here for this person: only where they could write themselves."""
    if interaction.guild_id is None:
        return not in_bots_dm(interaction)
    return may_send(interaction.channel, interaction.permissions) and may_answer_publicly(
        interaction
    )


def may_send(channel: object, granted: discord.Permissions) -> bool:
    if isinstance(channel, discord.Thread):
        return granted.send_messages_in_threads and (granted.manage_threads or not channel.locked)
    return granted.send_messages


def league_id(interaction: discord.Interaction) -> LeagueId:
    """The server's, where the bot is a member. Any other place has a league of its own."""
    if interaction.guild_id and bot_is_member(interaction):
        return LeagueId.of_server(interaction.guild_id)
    return LeagueId.of_chat(interaction.channel_id or 0)


def check_access(channel: object, granted: discord.Permissions) -> None:
    needed = ["view_channel"]
    if isinstance(channel, discord.Thread):
        needed.append("send_messages_in_threads")
    else:
        needed.append("send_messages")
    if isinstance(channel, discord.VoiceChannel | discord.StageChannel):
        needed.append("connect")
    if missing := [name for name in needed if not getattr(granted, name)]:
        raise Refused(MISSING_PERMISSIONS, " ".join(missing))
    if isinstance(channel, discord.Thread) and not granted.manage_threads:
        if channel.locked:
            raise Refused(THREAD_LOCKED)
        if channel.is_private() and _is_hidden(channel):
            raise Refused(NOT_IN_THREAD)


def _is_hidden(thread: discord.Thread) -> bool:
    """The gateway tells of every thread that the bot can see, once its server has been sent."""
    return not thread.guild.unavailable and thread.guild.get_thread(thread.id) is None
