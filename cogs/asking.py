"""One person's request, and the one place where its refusals and faults are answered."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any

import discord
from discord import app_commands

from bot.client import EightsBot
from bot.delivery.answer import Answer
from bot.delivery.wire import Undelivered
from bot.screens import personal
from bot.screens.hand import Pose
from bot.screens.parts import Screen, note
from bot.screens.refusals import FAULT, WORDS, refusal_words
from bot.services.limits import REASON_LENGTH
from bot.services.refusals import No, Refused
from data.database import StorageError
from data.games import Game
from data.messages import Address, Role
from data.tables import Channel, Person

log = logging.getLogger(__name__)

Interaction = discord.Interaction[EightsBot]
Reason = app_commands.Range[str, 1, REASON_LENGTH]


def person_of(user: discord.User | discord.Member) -> Person:
    return Person(user.id, user.display_name)


class Ask:
    def __init__(self, interaction: Interaction) -> None:
        self.interaction = interaction
        self.bot = bot = interaction.client
        self.room = bot.room
        self.person = person_of(interaction.user)
        self.channel_id = interaction.channel_id or 0
        began = self.room.now()
        self.answer = Answer(
            bot.wire,
            interaction,
            began,
            lambda: bot.metrics.answer_seconds.observe(self.room.now() - began),
        )

    @property
    def guild_id(self) -> int:
        if self.interaction.guild_id is None:
            raise Refused(No.WRONG_KIND_OF_CHANNEL)
        return self.interaction.guild_id

    @property
    def channel(self) -> Channel:
        return Channel(self.guild_id, self.channel_id, str(self.interaction.channel))

    @property
    def is_moderator(self) -> bool:
        permissions = self.interaction.permissions
        return permissions.manage_messages or permissions.manage_guild

    @property
    def message_id(self) -> int:
        """Of the message that was clicked."""
        return self.interaction.message.id if self.interaction.message else 0

    @property
    def on_ephemeral(self) -> bool:
        return self.interaction.message is not None and self.interaction.message.flags.ephemeral

    @property
    def subject(self) -> str:
        """For the log: the open game that was clicked or is in this channel, if there is one."""
        data: Any = self.interaction.data
        clicked = data.get("custom_id", "").split(":")[1:2]
        game = self.room.open.get("".join(clicked)) or self.room.in_channel(self.channel_id)
        return f"game {game.table.id}" if game else f"channel {self.channel_id}"

    def managed_guild(self) -> int:
        """Checked here too, because a server's admins can hand a command to anyone."""
        if not self.interaction.permissions.manage_guild:
            raise Refused(No.MANAGERS_ONLY)
        return self.guild_id

    def game_here(self) -> Game:
        if game := self.room.in_channel(self.channel_id):
            return game
        raise Refused(No.NO_GAME_HERE if self.interaction.guild_id else No.WRONG_KIND_OF_CHANNEL)

    def check_bot_can_post(self) -> None:
        if self.interaction.guild_id is None:
            raise Refused(No.WRONG_KIND_OF_CHANNEL)
        granted = self.interaction.app_permissions
        needed = {"View Channel": granted.view_channel}
        if isinstance(self.interaction.channel, discord.Thread):
            needed["Send Messages in Threads"] = granted.send_messages_in_threads
        else:
            needed["Send Messages"] = granted.send_messages
        if missing := [name for name, has in needed.items() if not has]:
            raise Refused(No.MISSING_PERMISSIONS, ", ".join(missing))

    async def tell(self, screen: Screen) -> None:
        await self.answer.send(screen, private=True)

    async def announce(self, screen: Screen) -> None:
        await self.answer.send(screen, private=False)

    async def post_table(self, game: Game) -> None:
        await self.bot.courier.post_table(self.answer, game, self.person.id)

    async def update_table(self, game: Game) -> None:
        await self.bot.courier.update_table(self.answer, game, self.person.id, self.message_id)

    async def update_hand(self, game: Game, pose: Pose | None = None) -> None:
        place = self.channel_id, self.message_id, self.on_ephemeral
        clicked = Address(game.table.id, Role.HAND, self.person.id, *place)
        await self.bot.courier.update_hand(self.answer, game, clicked, pose)


@asynccontextmanager
async def asking(interaction: Interaction) -> AsyncIterator[Ask]:
    """Whatever happens inside, the person gets an answer."""
    ask = Ask(interaction)
    try:
        yield ask
    except Undelivered as error:
        log.warning("%s: an answer did not reach Discord: %s", ask.subject, error)
        return
    except Refused as refused:
        screen = note(refusal_words(refused))
        if refused.code is No.CHANNEL_BUSY and (running := ask.room.in_channel(ask.channel_id)):
            url = ask.bot.courier.table_url(running)
            screen = personal.pointing_to_table(refusal_words(refused), url)
    except StorageError as error:
        log.error("%s: the database failed: %s", ask.subject, error)
        screen = note(WORDS[No.NOT_STORED])
    except Exception:
        log.exception("%s: a request failed", ask.subject)
        screen = note(FAULT)
    else:
        return
    with suppress(Undelivered):
        await ask.tell(screen)
