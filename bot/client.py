"""The Discord client: it builds every other part, and takes them down again."""

import logging
import pkgutil
from collections.abc import Awaitable, Callable
from importlib import import_module
from types import ModuleType
from typing import Any

import discord
from discord.ext import commands

from bot.background import Background
from bot.delivery.block_guard import BlockGuard
from bot.delivery.card_emojis import CardEmojis
from bot.delivery.discord_api import DiscordApi
from bot.delivery.failed_calls import report_edit_limit
from bot.delivery.message_updater import MessageUpdater
from bot.delivery.pacing import NewDmLimiter, RateLimiter
from bot.delivery.queue_notes import QueueNotes
from bot.delivery.table_notices import TableNotices
from bot.gateway.commands import CommandRegistration, CommandTranslator
from bot.gateway.discord_internals import forget_spent_buckets, watch_calls
from bot.gateway.discord_time import DiscordTime
from bot.gateway.requests import ClickCounter, RequestsUnderWay
from bot.gateway.unused_fields import drop_unused_fields
from bot.metrics import Metrics
from bot.services.core.context import Context
from bot.services.core.hooks import Hook
from bot.services.core.uptime import Outage
from bot.services.table import restores
from bot.services.table.timers import GameTimers
from bot.settings import Settings
from data.core import application
from data.db.database import Database
from data.db.opening import open_database

log = logging.getLogger(__name__)

GAMES_LOADED = Hook[Callable[[], Awaitable[None]]]()  # at start-up, before any click is heard


def modules_in(package: str) -> list[ModuleType]:
    """Features are found by looking, so that a new one needs no entry in any list."""
    found = pkgutil.walk_packages(import_module(package).__path__, f"{package}.")
    return [import_module(each.name) for each in found]


class EightsBot(commands.AutoShardedBot):
    def __init__(self, settings: Settings, database: Database | None = None) -> None:
        """Without a database, it opens the one in the settings."""
        self.settings = settings
        self.metrics = Metrics()
        self.background = Background()
        self.requests = RequestsUnderWay()
        self.clicks = ClickCounter()
        self.guard = BlockGuard(settings.eights_processes, lambda: bool(database and database.lost))
        self._given = database
        self._database: Database | None = None
        self.clock = DiscordTime()
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # no voice here
        super().__init__(
            command_prefix=commands.when_mentioned,  # required, though no message is ever read
            help_command=None,
            intents=discord.Intents(guilds=True),
            max_messages=None,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=discord.app_commands.AppInstallationType(guild=True),
        )
        # The first is the last to see a response, since it may raise.
        watch_calls(
            self, report_edit_limit, self.guard.watch, self.metrics.count, self.clock.follow
        )
        forget_spent_buckets(self)
        drop_unused_fields(self)

    async def setup_hook(self) -> None:
        self._database = self._given or await open_database(self.settings.eights_database)
        part = self._database.part
        self.context = Context(self._database, self.clock.now)
        for module in modules_in("bot.services"):
            if register := getattr(module, "register", None):
                register(self.context)
        await restores.retire_shown_seeds(self.context, self.settings.eights_database)
        await self.context.languages.load()
        await self.tree.set_translator(CommandTranslator())
        self.limiter = RateLimiter(self.settings.own_requests_per_second)
        self.card_emojis = CardEmojis(self, self.limiter, self.background, uploads=part.is_first)
        self.api = DiscordApi(self, self.card_emojis.refused)
        new_dms = NewDmLimiter(self.settings.discord_new_dms_per_second / part.count)
        self.updater = MessageUpdater(
            self.context,
            self.api,
            self.limiter,
            new_dms,
            self.guard,
            self.card_emojis,
            self.background,
        )
        self.queue_notes = QueueNotes(self.context, self.api, self.background)
        self.notices = TableNotices(self.context, self.api, self.limiter, self.background)
        self.timers = GameTimers(
            self.context,
            self.background,
            self.updater.turn_held_up_for,
            self.updater.chats.turn_is_untold,
        )
        self.guard.on_pause.append(lambda: self.timers.pause(Outage.BLOCKED))
        self.guard.on_resume.append(lambda: self.timers.resume(Outage.BLOCKED))
        self.metrics.open_tables.set_function(lambda: len(self.context.open_games))
        self.metrics.backlog.set_function(lambda: self.updater.backlog)
        self.metrics.invalid_responses.set_function(lambda: self.guard.invalid_responses)
        self.metrics.calls_paused.set_function(lambda: self.guard.is_paused)

        for module in modules_in("cogs"):
            if setup := getattr(module, "setup", None):
                await setup(self)
        self._offer_to_users_who_install()
        assert self.application_id is not None
        await application.claim(self._database, self.application_id)
        if part.is_first:
            CommandRegistration(self, self._database, self.background).start()
        self.background.start(self.card_emojis.upload_missing())
        await self.updater.restore(await self.context.games.load())
        for follow in self.context.hooks[GAMES_LOADED]:
            await follow()
        self.dispatch("games_loaded")

    @property
    def users_can_install(self) -> bool:
        """The host allows this on the developer portal's Installation page."""
        return self.application is not None and self.application.user_integration_config is not None

    def _offer_to_users_who_install(self) -> None:
        """The commands that work in any chat. A command may name only the installs that are on."""
        for command in self.tree.get_commands():
            if command.allowed_contexts and command.allowed_contexts.private_channel:
                command.allowed_installs = discord.app_commands.AppInstallationType(
                    guild=True, user=self.users_can_install
                )

    async def on_error(self, event: str, /, *args: Any, **details: Any) -> None:
        if self.is_closed():  # its database went from under it, and the next start catches up
            log.info("The stop cut %s short", event)
        else:
            await super().on_error(event, *args, **details)

    async def close(self) -> None:
        """Work under way gets a moment to finish. Missed writes follow at the next start."""
        database, self._database = self._database, None
        if database:
            self.timers.pause()
            await self.requests.stop()
            await self.background.close(patience=2)
        try:
            await super().close()
        finally:
            if database and not self._given:  # or a failed start would look like a lost lock
                await database.close()
