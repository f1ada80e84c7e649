"""Joins this process to the others, and answers what they ask."""

from contextlib import suppress
from functools import partial

from discord.ext import commands

from bot.background import Background
from bot.client import EightsBot
from bot.gateway.heartbeat import ANSWER_SECONDS, every_shard_answers
from bot.processes.hand_on import CLICK, HandOn
from bot.processes.link import Link
from bot.processes.shards import take_shards
from bot.services.core.peers import PRESENT, QUICK_SECONDS, Question
from bot.services.people import preferences
from data.db.database import StorageError
from data.db.postgres.database import PostgresDatabase
from data.db.postgres.url import PostgresUrl
from data.model.people import LanguageSource

PLAYABLE = Question("playable")
TAKE_LANGUAGE = Question("take_language")


class OtherProcesses(commands.Cog):
    def __init__(self, bot: EightsBot) -> None:
        db = bot.context.db
        assert isinstance(db, PostgresDatabase)
        self._bot, self._context = bot, bot.context
        # Not the bot's own, which closes early in a stop, while the gateway still brings clicks.
        self._background = Background()
        self._link = bot.context.peers = Link(db, bot.settings.token(), self._background)
        self._hand_on = HandOn(bot, self._link, self._background)
        bot.context.languages.listeners.append(self._language_changed)

    async def cog_load(self) -> None:
        url = self._bot.settings.eights_database
        assert isinstance(url, PostgresUrl)
        await self._link.listen()
        multiple = self._bot.settings.discord_shard_multiple
        await take_shards(self._bot, url, self._context.db.part, multiple)

    async def cog_unload(self) -> None:
        await self._background.close()

    @commands.Cog.listener()
    async def on_games_loaded(self) -> None:
        """Until now its answers would have been wrong."""
        context, uptime = self._context, self._bot.timers.uptime
        if not context.db.part.is_first:
            uptime.gateway_answers = self._clicks_are_heard
        context.answers |= {
            CLICK: self._hand_on.receive,
            PRESENT: self._present,
            PLAYABLE: uptime.confirm,
            TAKE_LANGUAGE: partial(preferences.take_language, context),
        }
        await self._link.start_answering(context.answers)
        # For what changed before it was listening.
        await context.languages.load()
        self._background.start(preferences.catch_up(context))

    async def _clicks_are_heard(self) -> bool:
        """Those in DMs come through the first process."""
        with suppress(StorageError):
            seconds = ANSWER_SECONDS + QUICK_SECONDS
            first = await self._link.ask(PLAYABLE, seconds=seconds, only=0)
            return bool(first.get(0)) and await every_shard_answers(self._bot)
        return False

    async def _present(self) -> None:
        """The answer itself says so."""

    def _language_changed(self, source: LanguageSource, id: int) -> None:
        """A person's is held in memory by every process."""
        if source in (LanguageSource.PERSON_CHOICE, LanguageSource.PERSON_LOCALE):
            self._bot.background.start(self._link.tell(None, TAKE_LANGUAGE, source, id))
