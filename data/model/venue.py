"""Where a table and its messages are, and which league counts there."""

from dataclasses import dataclass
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


@dataclass(frozen=True, slots=True)
class Channel:
    guild_id: int  # of the league that counts: a server's, or see venue.chat_league
    id: int
    name: str
    venue: Venue = Venue.SERVER


class Role(StrEnum):
    TABLE = auto()
    HAND = auto()
    REMINDER = auto()


@dataclass(slots=True)
class Address:
    game_id: str
    role: Role
    user_id: int = 0
    channel_id: int = 0  # 0: a DM that is not open yet
    message_id: int = 0  # 0: not posted yet
    ephemeral: bool = False
    turn: int = 0
