"""Joins this process to the others, and answers what they ask."""

from contextlib import suppress
from functools import partial

from discord.ext import commands

from bot.background import Background
from bot.client import EightsBot
from bot.heartbeat import ANSWER_SECONDS, every_shard_answers
from bot.processes.link import Handlers, Link
from bot.processes.shards import take_shards
from bot.services import (
    forgetting,
    housekeeping,
    language_choices,
    lobby,
    preferences,
    solo,
    stand_ins,
)
from bot.services.peers import QUICK_SECONDS, Question
from cogs.helpers.hand_on import HandOn
from data.database import StorageError
from data.languages import Source
from data.postgres.database import PostgresDatabase
from data.postgres.url import PostgresUrl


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
        await take_shards(self._bot, url, self._context.db.part)

    async def cog_unload(self) -> None:
        await self._background.close()

    @commands.Cog.listener()
    async def on_games_loaded(self) -> None:
        """Until now its answers would have been wrong."""
        context, uptime = self._context, self._bot.timers.uptime
        if not context.db.part.is_first:
            uptime.gateway_answers = self._clicks_are_heard
        handlers: Handlers = {
            Question.CLICK: self._hand_on.receive,
            Question.PRESENT: self._present,
            Question.PLAYABLE: uptime.confirm,
            Question.COUNT_TABLES: self._count_tables,
            Question.FIND_SOLO: self._find_solo,
            Question.GIVE_UP_SOLO: partial(solo.give_up, context),
            Question.STEP_AWAY: partial(stand_ins.step_away_here, context),
            Question.TAKE_PREFERENCES: partial(preferences.take_preferences, context),
            Question.TAKE_LANGUAGE: partial(language_choices.take_for_person, context),
            Question.WHO_IS_PLAYING: self._who_is_playing,
            Question.FORGET: partial(forgetting.forget_here, context),
        }
        await self._link.start_answering(handlers)
        # For what changed before it was listening.
        await context.languages.load()
        self._background.start(preferences.catch_up(context))

    async def _clicks_are_heard(self) -> bool:
        """Those in DMs come through the first process."""
        with suppress(StorageError):
            seconds = ANSWER_SECONDS + QUICK_SECONDS
            first = await self._link.ask(Question.PLAYABLE, seconds=seconds, only=0)
            return bool(first.get(0)) and await every_shard_answers(self._bot)
        return False

    async def _present(self) -> None:
        """The answer itself says so."""

    async def _count_tables(self, user_id: int) -> int:
        return lobby.tables_here(self._context, user_id)

    async def _find_solo(self, user_id: int) -> str | None:
        game = self._context.open_games.solo_of(user_id)
        return game.table.id if game else None

    async def _who_is_playing(self, user_ids: list[int]) -> list[int]:
        return list(housekeeping.people_playing(self._context).intersection(user_ids))

    def _language_changed(self, source: Source, id: int) -> None:
        """A person's is held in memory by every process."""
        if source in (Source.PERSON_CHOICE, Source.PERSON_LOCALE):
            self._bot.background.start(self._link.tell(None, Question.TAKE_LANGUAGE, source, id))
