"""One person's request, and the one place where its refusals and faults are answered."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any

import discord
from discord import app_commands

from bot.client import EightsBot
from bot.delivery.answer import Answer
from bot.delivery.discord_api import Blocked, Undelivered
from bot.gateway import whereabouts
from bot.gateway.invite import invite_url
from bot.gateway.whereabouts import check_access
from bot.screens.kit import refusals
from bot.screens.kit.catalogues import translator
from bot.screens.kit.components import Screen, note
from bot.screens.kit.names import is_visible
from bot.screens.kit.refusals import FAULT, refusal_words
from bot.screens.kit.translator import Translator
from bot.screens.kit.words import jump_url
from bot.screens.table import answers
from bot.screens.table.actions import HandMode
from bot.services.core.refusals import (
    MANAGERS_ONLY,
    MAY_NOT_POST,
    NO_EXTERNAL_APPS,
    NO_GAME_HERE,
    NOT_STORED,
    ONLY_SOLO_HERE,
    REASON_LENGTH,
    TYPED_LENGTH,
    WRONG_KIND_OF_CHANNEL,
    AboutTable,
    Refused,
)
from cogs.core import reader
from data.db.database import StorageError
from data.model.game import Game
from data.model.people import LanguageSource, Person
from data.model.venue import Address, Channel, LeagueId, Role, Venue
from data.stored import rules_code

log = logging.getLogger(__name__)

Interaction = discord.Interaction[EightsBot]
Typed = app_commands.Range[str, 1, TYPED_LENGTH]
TypedRules = app_commands.Range[str, 1, rules_code.LONGEST]
Reason = app_commands.Range[str, 1, REASON_LENGTH]


class NotOnServer(Exception):
    """The server installed the commands with no bot, as a new application's own link does."""


def person_of(user: discord.User | discord.Member) -> Person:
    return Person(
        user.id, user.display_name if is_visible(user.display_name) else user.name, user.name
    )


class Request:
    def __init__(self, interaction: Interaction) -> None:
        self.interaction = interaction
        self.bot = bot = interaction.client
        self.context = bot.context
        self.person = person_of(interaction.user)
        self.channel_id = interaction.channel_id or 0
        self._game_at_first = self.context.open_games.in_channel(self.channel_id)
        began = self.context.now()
        self.answer = Answer(
            bot.api,
            interaction,
            began,
            lambda: bot.metrics.answer_seconds.observe(self.context.now() - began),
        )

    @property
    def t(self) -> Translator:
        """For what only this person sees."""
        return reader.own_translator(self.interaction)

    @property
    def public_t(self) -> Translator:
        """That of the table here, even one that this request has closed."""
        languages = self.context.languages
        if self._game_at_first:
            return translator(languages.of_table(self._game_at_first.table))
        of_server = languages.of_server(self.league_id)
        return translator(of_server) if of_server else self.t

    @property
    def server_league(self) -> LeagueId:
        """Of a server that the bot is on. Any other's league would be deleted as abandoned."""
        if self.interaction.guild_id is None:
            raise Refused(WRONG_KIND_OF_CHANNEL)
        if not whereabouts.bot_is_member(self.interaction):
            raise NotOnServer
        return LeagueId.of_server(self.interaction.guild_id)

    @property
    def league_id(self) -> LeagueId:
        return whereabouts.league_id(self.interaction)

    @property
    def channel(self) -> Channel:
        """For a new table."""
        interaction = self.interaction
        if whereabouts.in_bots_dm(interaction):
            raise Refused(ONLY_SOLO_HERE)
        if whereabouts.in_chat(interaction):  # its name is not kept: a DM's is a person's
            return Channel(self.league_id, self.channel_id, "", Venue.CHAT)
        return Channel(self.server_league, self.channel_id, str(interaction.channel))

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
    def on_panel(self) -> bool:
        """Whether a screen such as the table was clicked, and not a notification."""
        return self.interaction.message is not None and self.interaction.message.flags.components_v2

    @property
    def subject(self) -> str:
        """For the log: the open game that was clicked or is in this channel, if there is one."""
        data: Any = self.interaction.data
        clicked = data.get("custom_id", "").split(":")[1:2]
        game = self.context.open_games.get("".join(clicked)) or self.context.open_games.in_channel(
            self.channel_id
        )
        return f"game {game.table.id}" if game else f"channel {self.channel_id}"

    def managed_league(self) -> LeagueId:
        """Checked here too, because a server's admins can hand a command to anyone."""
        if not self.interaction.permissions.manage_guild:
            raise Refused(MANAGERS_ONLY)
        return self.server_league

    def game_here(self) -> Game:
        if game := self.context.open_games.in_channel(self.channel_id):
            return game
        alone = whereabouts.in_bots_dm(self.interaction)
        raise Refused(ONLY_SOLO_HERE if alone else NO_GAME_HERE)

    def own_game(self) -> Game:
        """This channel's, unless the person has no seat there but is playing alone."""
        here = self.context.open_games.in_channel(self.channel_id)
        if here and self.person.id in here.table.people:
            return here
        return self.context.open_games.last_played_alone(self.person.id) or self.game_here()

    def table_url(self, game: Game) -> str:
        table = game.table
        guild_id = table.league_id.server_id or self.interaction.guild_id
        return jump_url(guild_id, table.channel_id, self.bot.updater.table_message_id(game))

    def check_may_post_table(self) -> None:
        if not whereabouts.may_answer_publicly(self.interaction):
            raise Refused(NO_EXTERNAL_APPS)

    def check_may_post(self) -> None:
        if not whereabouts.may_post(self.interaction):
            raise Refused(MAY_NOT_POST)

    def check_bot_can_post(self) -> None:
        if self.channel.venue is Venue.CHAT:
            self.check_may_post_table()
        else:
            check_access(self.interaction.channel, self.interaction.app_permissions)

    async def note_organiser(self, channel_id: int) -> None:
        """What they schedule there will be in their language, unless the server has one."""
        language = reader.own_language(self.interaction)
        await self.context.languages.set(
            LanguageSource.CHANNEL_ORGANISER, channel_id, language, self.server_league
        )

    async def tell(self, screen: Screen) -> None:
        await self.answer.send(screen, private=True)

    async def announce(self, screen: Screen) -> None:
        """Discord would show some members' answers to them alone in any case."""
        private = not whereabouts.may_answer_publicly(self.interaction)
        await self.answer.send(screen, private=private)

    async def show_privately(self, screen: Screen) -> None:
        """In place of the message that was clicked, if only this person sees that one."""
        await (self.answer.update(screen) if self.on_ephemeral else self.tell(screen))

    async def post_table(self, game: Game) -> None:
        await self.bot.updater.post_table(self.answer, game, self.person.id)

    async def update_table(self, game: Game) -> None:
        """A copy that AutoMod hid from the others must not become the table."""
        if self.on_ephemeral:
            await self.answer.update(answers.moved_table_screen(self.t))
        else:
            await self.bot.updater.update_table(self.answer, game, self.person.id, self.message_id)

    async def post_hand(self, game: Game) -> None:
        """An ephemeral message does not last, and the bot's DM is private without it.

        Only Discord's own word that this is that DM will do.
        """
        ephemeral = not self.interaction.context.dm_channel
        await self.bot.updater.post_hand(self.answer, game, self.person.id, ephemeral=ephemeral)

    async def update_hand(self, game: Game, mode: HandMode | None = None) -> None:
        place = self.channel_id, self.message_id, self.on_ephemeral
        clicked = Address(game.table.id, Role.HAND, self.person.id, *place)
        await self.bot.updater.update_hand(self.answer, game, clicked, mode)


@asynccontextmanager
async def answering(interaction: Interaction) -> AsyncIterator[Request]:
    """Whatever happens inside, the person gets an answer."""
    request, is_public = Request(interaction), whereabouts.may_answer_publicly(interaction)
    chats = request.bot.updater.chats
    async with (
        chats.using_token(
            request.answer, request.channel_id, request.person.id, is_public=is_public
        ),
        _explaining_failures(request),
    ):
        with suppress(StorageError):  # whatever they asked for reports it
            await reader.note_languages(interaction)
        await chats.start_waiting_clock(request.channel_id)
        yield request


@asynccontextmanager
async def _explaining_failures(request: Request) -> AsyncIterator[None]:
    under_way = request.bot.requests
    task = under_way.add_current()
    if under_way.stopping:
        with suppress(Undelivered):
            await request.tell(refusals.stopping(request.t))
        raise asyncio.CancelledError  # the one quiet way for a context manager to skip its block
    try:
        yield
    except asyncio.CancelledError:
        if not under_way.stopping:
            raise
        task.uncancel()
        log.info("%s: the stop cut a request short", request.subject)
        screen = refusals.cut_short(request.t)
    except NotOnServer:
        screen = refusals.not_on_server(request.t, invite_url(request.interaction.application_id))
    except Blocked:
        request.answer.post_no_more()
        screen = note(answers.automod_notice(request.t, blocks_all=True))
    except Undelivered as error:
        log.warning("%s: an answer did not reach Discord: %s", request.subject, error)
        return
    except Refused as refused:
        screen = note(refusal_words(request.t, refused))
        if isinstance(refused.reason, AboutTable) and (
            running := request.context.open_games.in_channel(request.channel_id)
        ):
            url = request.table_url(running)
            screen = answers.pointing_to_table(request.t, refusal_words(request.t, refused), url)
    except StorageError as error:
        log.error("%s: the database failed: %s", request.subject, error)
        screen = note(refusal_words(request.t, Refused(NOT_STORED)))
    except Exception:
        log.exception("%s: a request failed", request.subject)
        screen = note(request.t(FAULT))
    else:
        return
    with suppress(Undelivered):
        await request.tell(screen)
