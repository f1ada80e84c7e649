"""Where a table is. That says how its messages are reached, and which league counts."""

from enum import StrEnum, auto


class Venue(StrEnum):
    SERVER = auto()  # a channel of a server that has added the bot
    CHAT = auto()  # a group DM, a DM between friends, or a channel of a server without the bot
    SOLO = auto()  # one private message, which follows its player and takes no channel

    @property
    def has_channel_routes(self) -> bool:
        """If not, the bot can write only with the token of a command or a click."""
        return self is Venue.SERVER


def chat_league(channel_id: int) -> int:
    """What stands for a server's id in a chat's own league.

    It is negative, since the first channel of an old server has the same id as the server.
    """
    return -channel_id


def is_chat_league(guild_id: int) -> bool:
    return guild_id < 0
