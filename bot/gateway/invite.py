"""The links that add the bot, and the permissions that it asks of a server."""

import discord

_NAMES = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "send_messages_in_threads": "Send Messages in Threads",
    "create_public_threads": "Create Public Threads",
    "embed_links": "Embed Links",
}
PERMISSIONS = discord.Permissions(**dict.fromkeys(_NAMES, True))


def invite_url(application_id: int, *extra_flags: str) -> str:
    """`extra_flags`: what a chosen feature needs as well, like "manage_roles"."""
    extra = discord.Permissions(**dict.fromkeys(extra_flags, True))
    return discord.utils.oauth_url(application_id, permissions=PERMISSIONS | extra)


def grant_url(interaction: discord.Interaction, *extra_flags: str) -> str:
    """For a server that has the bot. A link replaces its permissions, so it asks for them again."""
    guild = interaction.client.get_guild(interaction.guild_id or 0)
    own = (role for role in guild.me.roles if role.managed) if guild and guild.me else ()
    granted = (flag for role in own for flag, is_set in role.permissions if is_set)
    return invite_url(interaction.application_id, *granted, *extra_flags)


def user_install_url(application_id: int) -> str:
    """Adds the commands to a person's own account, for any chat."""
    url = discord.utils.oauth_url(application_id, scopes=["applications.commands"])
    return f"{url}&integration_type=1"


def missing_permissions(granted: discord.Permissions) -> list[str]:
    """By the names that Discord shows."""
    if granted.administrator:
        return []
    return [name for flag, name in _NAMES.items() if not getattr(granted, flag)]
