"""What the stand-in holds, and its shapes on the wire."""

import asyncio
import itertools
import time
from dataclasses import dataclass, field

APPLICATION_ID = 888_000_000_000_000_001
TOKEN = "stand.in.token"
EPHEMERAL, COMPONENTS_V2 = 1 << 6, 1 << 15
EVERYTHING = str(2**50 - 1)
MEMBER_PERMISSIONS = str(1 << 10 | 1 << 11 | 1 << 31)
TIMESTAMP = "2026-01-01T00:00:00+00:00"

_ids = itertools.count(2**37)


def new_id():
    return next(_ids) << 22  # consecutive ids fall on consecutive shards


def user_json(user_id, name):
    return {"id": str(user_id), "username": name, "discriminator": "0", "avatar": None}


BOT = user_json(APPLICATION_ID, "Eights") | {"bot": True}


@dataclass(eq=False)
class Channel:
    guild_id: int | None
    id: int = field(default_factory=new_id)
    messages: dict = field(default_factory=dict)
    watcher: object = None  # called with each message that is posted or edited

    def json(self):
        if self.guild_id is None:
            return {"id": str(self.id), "type": 1, "recipients": []}
        return {"id": str(self.id), "type": 0, "name": "cards", "position": 0}


@dataclass(eq=False)
class User:
    name: str
    id: int = field(default_factory=new_id)
    dm: Channel = field(default_factory=lambda: Channel(None))
    manager: bool = False


@dataclass(eq=False)
class Message:
    channel: Channel
    flags: int
    components: list = field(default_factory=list)
    content: str = ""
    id: int = field(default_factory=new_id)

    def json(self):
        return {
            "id": str(self.id),
            "channel_id": str(self.channel.id),
            "author": BOT,
            "content": self.content,
            "components": self.components,
            "flags": self.flags,
            "type": 0,
            "timestamp": TIMESTAMP,
            "edited_timestamp": None,
            **dict.fromkeys(("tts", "pinned", "mention_everyone"), False),
            **{key: [] for key in ("mentions", "mention_roles", "attachments", "embeds")},
        }


@dataclass(eq=False)
class Interaction:
    user: User
    channel: Channel
    data: dict
    clicked: Message | None
    id: int = field(default_factory=new_id)
    made_at: float = field(default_factory=time.monotonic)
    answered_at: float | None = None
    answer: list | None = None  # the components that it was first answered with
    original: Message | None = None
    expired: bool = False
    done: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def token(self):
        return f"secret-{self.id}"

    def json(self):
        user, guild_id = user_json(self.user.id, self.user.name), self.channel.guild_id
        payload = {
            "id": str(self.id),
            "application_id": str(APPLICATION_ID),
            "type": 3 if self.clicked else 2,
            "token": self.token,
            "version": 1,
            "data": self.data,
            "channel": self.channel.json(),
            "attachment_size_limit": 10 * 2**20,
            "app_permissions": EVERYTHING,
        }
        if self.clicked:
            payload["message"] = self.clicked.json()
        if guild_id is None:
            return payload | {"user": user}
        permissions = EVERYTHING if self.user.manager else MEMBER_PERMISSIONS
        member = {"user": user, "roles": [], "flags": 0, "permissions": permissions}
        return payload | {"guild_id": str(guild_id), "member": member}
