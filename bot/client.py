"""The Discord client: it builds every other part, and takes them down again."""

import hashlib
import json
import logging

import discord
from discord.ext import commands

from bot.background import Background
from bot.delivery.buckets import forget_spent_buckets
from bot.delivery.courier import Courier
from bot.delivery.gallery import Gallery
from bot.delivery.pacer import Pacer
from bot.delivery.wire import Wire
from bot.metrics import Metrics
from bot.services.limits import ClickCounter
from bot.services.room import Room
from bot.services.timekeeper import Timekeeper
from bot.settings import Settings
from data import synced_commands
from data.database import Database

log = logging.getLogger(__name__)

COGS = ("eights", "house_rules", "boards", "league", "clicks", "calendar", "connection")
PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, embed_links=True
)


def invite_url(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=PERMISSIONS)


def now() -> float:
    """The library's clock, which a simulated Discord can move."""
    return discord.utils.utcnow().timestamp()


class EightsBot(commands.AutoShardedBot):
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.metrics = Metrics()
        self.background = Background()
        self.clicks = ClickCounter()
        self._database: Database | None = None
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # no voice here
        super().__init__(
            command_prefix=commands.when_mentioned,  # required, though no message is ever read
            help_command=None,
            intents=discord.Intents(guilds=True),
            max_messages=None,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=discord.app_commands.AppInstallationType(guild=True),
        )
        forget_spent_buckets(self.http)
        if settings.eights_metrics_port:
            self.http.http_trace = self.metrics.trace()

    async def setup_hook(self) -> None:
        self._database = await Database.open(self.settings.eights_database)
        self.room = Room(self._database, now)
        self.pacer = Pacer(self.settings.discord_requests_per_second, now)
        self.gallery = Gallery(self, self.pacer, self.background)
        self.wire = Wire(self, self.gallery.refused)
        self.courier = Courier(self.room, self.wire, self.pacer, self.gallery, self.background)
        self.timekeeper = Timekeeper(self.room, self.background, self.courier.turn_is_held_up)
        self.metrics.open_tables.set_function(lambda: len(self.room.open))
        self.metrics.backlog.set_function(lambda: self.courier.backlog)

        for name in COGS:
            await self.load_extension(f"cogs.{name}")
        await self._sync_commands()
        self.background.start(self.gallery.hang())
        await self.courier.restore(await self.room.load())

    async def close(self) -> None:
        """Writes under way get a moment to land. Any that are missed follow at the next start."""
        database, self._database = self._database, None
        if database:
            self.timekeeper.pause()
            await self.background.close(patience=2)
        try:
            await super().close()
        finally:
            if database:
                await database.close()

    async def _sync_commands(self) -> None:
        assert self.application_id is not None
        ours = [command.to_dict(self.tree) for command in self.tree.get_commands()]
        fingerprint = hashlib.sha256(json.dumps(ours, sort_keys=True).encode()).hexdigest()
        known = await synced_commands.fingerprint(self.room.db, self.application_id)
        # Something else may have used this application since, so Discord's list is checked too.
        theirs = {command.name for command in await self.tree.fetch_commands()}
        if fingerprint != known or theirs != {command["name"] for command in ours}:
            await self.tree.sync()
            await synced_commands.remember(self.room.db, self.application_id, fingerprint)
            log.info("Slash commands synced")
