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
CONNECT, MANAGE_THREADS = 1 << 20, 1 << 34
TEXT, VOICE, PUBLIC_THREAD, PRIVATE_THREAD = 0, 2, 11, 12
TIMESTAMP = "2026-01-01T00:00:00+00:00"

_ids = itertools.count(2**37)


def new_id():
    return next(_ids) << 22  # consecutive ids fall on consecutive shards


def user_json(user_id, name):
    return {"id": str(user_id), "username": name, "discriminator": "0", "avatar": None}


def member_json(user):
    return {"user": user, "roles": [], "flags": 0}


BOT = user_json(APPLICATION_ID, "Eights") | {"bot": True}


@dataclass(eq=False)
class Channel:
    guild_id: int | None
    id: int = field(default_factory=new_id)
    messages: dict = field(default_factory=dict)
    watcher: object = None  # called with each message that is posted or edited
    kind: int = TEXT
    bot_permissions: int = int(EVERYTHING)
    name: str = "cards"
    threads: list = field(default_factory=list)  # those that the bot has made in it
    parent_id: int = 1
    owner_id: int = 1
    has_bot: bool = False  # of a private thread
    locked: bool = False  # of a thread
    closed: bool = False  # of a DM: its person takes none
    edits_to_undo: int = 0  # so many of the next are accepted, and then undone
    last_message_id: int | None = None

    @property
    def is_hidden_from_bot(self):
        """Commands still come from there, and their tokens work."""
        if self.kind == PRIVATE_THREAD:
            return not (self.has_bot or self.bot_permissions & MANAGE_THREADS)
        return self.kind == VOICE and not self.bot_permissions & CONNECT

    @property
    def is_locked_to_bot(self):
        return self.locked and not self.bot_permissions & MANAGE_THREADS

    def chat(self):
        """Somebody writes a message, of which the bot is not told."""
        self.last_message_id = new_id()

    def json(self):
        last = self.last_message_id
        channel = {"id": str(self.id), "last_message_id": last and str(last)}
        if self.guild_id is None:
            return channel | {"type": 1, "recipients": []}
        channel |= {"type": self.kind, "guild_id": str(self.guild_id), "name": self.name}
        if self.kind not in (PUBLIC_THREAD, PRIVATE_THREAD):
            return channel | {"position": 0, "bitrate": 64000, "user_limit": 0}
        metadata = {"archived": False, "auto_archive_duration": 60, "archive_timestamp": TIMESTAMP}
        channel |= dict.fromkeys(("message_count", "member_count"), 1)
        channel |= {"parent_id": str(self.parent_id), "owner_id": str(self.owner_id)}
        return channel | {"thread_metadata": metadata | {"locked": self.locked}}


@dataclass(eq=False)
class User:
    name: str
    id: int = field(default_factory=new_id)
    dm: Channel = field(default_factory=lambda: Channel(None))
    manager: bool = False
    locale: str = "en-US"


@dataclass(eq=False)
class Message:
    channel: Channel
    flags: int
    components: list = field(default_factory=list)
    content: str = ""
    made_at: float = field(default_factory=time.monotonic)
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
    typing: bool = False  # it asks for suggestions
    done: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def token(self):
        return f"secret-{self.id}"

    def json(self):
        user, guild_id = user_json(self.user.id, self.user.name), self.channel.guild_id
        payload = {
            "id": str(self.id),
            "application_id": str(APPLICATION_ID),
            "type": 3 if self.clicked else 4 if self.typing else 2,
            "token": self.token,
            "version": 1,
            "locale": self.user.locale,
            "data": self.data,
            "channel": self.channel.json(),
            "attachment_size_limit": 10 * 2**20,
            "app_permissions": str(self.channel.bot_permissions),
            "authorizing_integration_owners": {"0": str(guild_id or 0)},
        }
        if self.clicked:
            payload["message"] = self.clicked.json()
        if guild_id is None:
            return payload | {"user": user, "context": 1}
        permissions = EVERYTHING if self.user.manager else MEMBER_PERMISSIONS
        member = member_json(user) | {"permissions": permissions}
        return payload | {"guild_id": str(guild_id), "member": member}
