"""Where a table and its messages are, and which league counts there."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Self

from pydantic_core import core_schema


class Venue(StrEnum):
    SERVER = auto()  # a channel of a server that has added the bot
    CHAT = auto()  # a group DM, a DM between friends, or a channel of a server without the bot
    SOLO = auto()  # one private message, which follows its player and takes no channel

    @property
    def has_channel_routes(self) -> bool:
        """If not, the bot can write only with the token of a command or a click."""
        return self is Venue.SERVER


class LeagueId(int):
    """Whose league counts: a server's, or a chat's own. As a number, it is the database's key."""

    __slots__ = ()

    @classmethod
    def of_server(cls, guild_id: int) -> Self:
        return cls(guild_id)

    @classmethod
    def of_chat(cls, channel_id: int) -> Self:
        """Negative, since the first channel of an old server has the same id as the server."""
        return cls(-channel_id)

    @property
    def server_id(self) -> int | None:
        """None for a chat."""
        return int(self) if self > 0 else None

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: object) -> core_schema.CoreSchema:
        return core_schema.no_info_after_validator_function(cls, core_schema.int_schema())


@dataclass(frozen=True, slots=True)
class Channel:
    league_id: LeagueId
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
