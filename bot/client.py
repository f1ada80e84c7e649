"""The Discord client: it builds every other part, and takes them down again."""

import logging
import pkgutil
from importlib import import_module
from typing import Any

import discord
from discord.ext import commands

from bot.background import Background
from bot.clock import Clock
from bot.command_registration import CommandRegistration
from bot.command_translator import CommandTranslator
from bot.delivery.block_guard import BlockGuard
from bot.delivery.card_emojis import CardEmojis
from bot.delivery.discord_api import DiscordApi
from bot.delivery.edit_limit import report_edit_limit
from bot.delivery.message_updater import MessageUpdater
from bot.delivery.new_dm_limiter import NewDmLimiter
from bot.delivery.nights.messages import NightMessages
from bot.delivery.rate_limiter import RateLimiter
from bot.delivery.table_notices import TableNotices
from bot.discord_internals import forget_spent_buckets
from bot.metrics import Metrics
from bot.requests_under_way import RequestsUnderWay
from bot.services import restores
from bot.services.context import Context
from bot.services.game_timers import GameTimers
from bot.services.limits import ClickCounter
from bot.services.nights.timers import NightTimers
from bot.services.uptime import Outage
from bot.settings import Settings
from bot.unused_fields import drop_unused_fields
from data import application
from data.database import Database
from data.opening import open_database

log = logging.getLogger(__name__)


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
        self.clock, trace = Clock(), self.metrics.trace()
        self.clock.follow(trace)
        self.guard.watch(trace)
        trace.on_request_end.append(report_edit_limit)  # last, since it may raise
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # no voice here
        super().__init__(
            command_prefix=commands.when_mentioned,  # required, though no message is ever read
            help_command=None,
            intents=discord.Intents(guilds=True),
            max_messages=None,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=discord.app_commands.AppInstallationType(guild=True),
            http_trace=trace,
        )
        forget_spent_buckets(self)
        drop_unused_fields(self)

    async def setup_hook(self) -> None:
        self._database = self._given or await open_database(self.settings.eights_database)
        part = self._database.part
        self.context = Context(self._database, self.clock.now)
        await restores.retire_shown_seeds(self.context, self.settings.eights_database)
        await self.context.languages.load()
        await self.tree.set_translator(CommandTranslator())
        self.limiter = RateLimiter(self.settings.own_requests_per_second)
        self.card_emojis = CardEmojis(self, self.limiter, self.background, part.is_first)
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
        self.notices = TableNotices(self.context, self.api, self.limiter, self.background)
        self.timers = GameTimers(
            self.context,
            self.background,
            self.updater.turn_held_up_for,
            self.updater.chats.turn_is_untold,
        )
        self.night_timers = NightTimers(self.context, self.background, self.timers.uptime)
        self.night_messages = NightMessages(self.context, self.api, self.limiter, self.background)
        self.guard.on_pause.append(lambda: self.timers.pause(Outage.BLOCKED))
        self.guard.on_resume.append(lambda: self.timers.resume(Outage.BLOCKED))
        self.metrics.open_tables.set_function(lambda: len(self.context.open_games))
        self.metrics.backlog.set_function(lambda: self.updater.backlog)
        self.metrics.invalid_responses.set_function(lambda: self.guard.invalid_responses)
        self.metrics.calls_paused.set_function(lambda: self.guard.is_paused)

        for module in pkgutil.iter_modules(import_module("cogs").__path__):
            if not module.ispkg:
                await self.load_extension(f"cogs.{module.name}")
        self._offer_to_users_who_install()
        assert self.application_id is not None
        await application.claim(self._database, self.application_id)
        if part.is_first:
            CommandRegistration(self, self._database, self.background).start()
        self.background.start(self.card_emojis.upload_missing())
        await self.updater.restore(await self.context.games.load())
        await self.context.nights.load()  # after the games, or it would take its tables for lost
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
            if database:
                await database.close()
