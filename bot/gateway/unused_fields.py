"""Gateway events, less the parts that the library would parse or keep and the bot never reads.

A server still needs its channels, threads, roles and overwrites: they say whether a channel exists,
and whether someone who clicks in a DM may see it.
"""

from typing import Any

import discord

from bot.gateway.discord_internals import trim_events

Event = dict[str, Any]

_OF_A_SERVER = {
    "description",
    "guild_scheduled_events",
    "soundboard_sounds",
    "stage_instances",
    "voice_states",
}
_OF_A_CHANNEL = {"available_tags", "last_message_id", "parent_id", "topic"}  # not of a thread
_OF_A_ROLE = {"colors", "icon", "tags", "unicode_emoji"}


def drop_unused_fields(client: discord.Client) -> None:
    trim_events(client, "GUILD_CREATE", _trim_server)
    trim_events(client, "GUILD_UPDATE", _trim_server)
    trim_events(client, "INTERACTION_CREATE", _trim_interaction)


def _trim_server(server: Event) -> Event:
    return _without(server, _OF_A_SERVER) | {
        # Only a Community's language is its own.
        "features": [each for each in server.get("features", ()) if each == "COMMUNITY"],
        "channels": [
            _without(channel, _OF_A_CHANNEL)
            for channel in server.get("channels", ())
            if channel["type"] != discord.ChannelType.category.value
        ],
        "roles": [_without(role, _OF_A_ROLE) | {"name": ""} for role in server.get("roles", ())],
    }


def _trim_interaction(interaction: Event) -> Event:
    """Each click brings the whole of its message back."""
    if "message" not in interaction:
        return interaction
    return interaction | {"message": interaction["message"] | {"components": []}}


def _without(whole: Event, keys: set[str]) -> Event:
    return {key: value for key, value in whole.items() if key not in keys}
