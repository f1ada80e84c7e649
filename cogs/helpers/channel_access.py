"""Whether the bot can keep a table up to date where a command came from.

An answer works anywhere, but after 15 minutes the bot has to reach the channel as itself.
"""

import discord

from bot.services.refusals import Problem, Refused


def check_access(channel: object, granted: discord.Permissions) -> None:
    needed = ["view_channel"]
    if isinstance(channel, discord.Thread):
        needed.append("send_messages_in_threads")
    else:
        needed.append("send_messages")
    if isinstance(channel, discord.VoiceChannel | discord.StageChannel):
        needed.append("connect")
    if missing := [name for name in needed if not getattr(granted, name)]:
        raise Refused(Problem.MISSING_PERMISSIONS, " ".join(missing))
    if isinstance(channel, discord.Thread) and not granted.manage_threads:
        if channel.locked:
            raise Refused(Problem.THREAD_LOCKED)
        if channel.is_private() and _is_hidden(channel):
            raise Refused(Problem.NOT_IN_THREAD)


def _is_hidden(thread: discord.Thread) -> bool:
    """The gateway tells of every thread that the bot can see, once its server has been sent."""
    return not thread.guild.unavailable and thread.guild.get_thread(thread.id) is None
