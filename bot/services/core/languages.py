"""Which language each message is written in."""

from collections.abc import Awaitable, Callable

from bot.services.core.hooks import Hook
from data.core import languages, servers
from data.core.languages import Key
from data.db.database import Database
from data.model.people import SOURCE_LANGUAGE, LanguageSource
from data.model.table import Table
from data.model.venue import LeagueId

# After a person's Discord has changed the language that they read, with their id.
LANGUAGE_NOTED = Hook[Callable[[int], Awaitable[None]]]()


class Languages:
    """All are held in memory, so drawing needs no query. Only a change is written."""

    def __init__(self, db: Database, now: Callable[[], float]) -> None:
        self._db, self._now = db, now
        self._known: dict[Key, str] = {}
        self.listeners: list[Callable[[LanguageSource, int], None]] = []

    async def load(self) -> None:
        self._known = await languages.load_all(self._db)

    async def reload(self, source: LanguageSource, id: int) -> None:
        """Another process has changed it."""
        key = LanguageSource(source), id
        if language := await languages.load(self._db, key):
            self._known[key] = language
        else:
            self._known.pop(key, None)

    def get(self, source: LanguageSource, id: int) -> str | None:
        return self._known.get((source, id))

    def of_person(self, user_id: int) -> str:
        chosen = self.get(LanguageSource.PERSON_CHOICE, user_id)
        return chosen or self.get(LanguageSource.PERSON_LOCALE, user_id) or SOURCE_LANGUAGE

    def of_server(self, league_id: LeagueId) -> str | None:
        return self.get(LanguageSource.SERVER_CHOICE, league_id) or self.get(
            LanguageSource.SERVER_LOCALE, league_id
        )

    def of_scheduled(self, league_id: LeagueId, channel_id: int) -> str:
        """For a night, or the end of a monthly season."""
        organiser = self.get(LanguageSource.CHANNEL_ORGANISER, channel_id)
        return self.of_server(league_id) or organiser or SOURCE_LANGUAGE

    def of_table(self, table: Table) -> str:
        if table.night:
            return self.of_scheduled(table.league_id, table.night.channel_id)
        return self.of_server(table.league_id) or self.own_language_of(table)

    def own_language_of(self, table: Table) -> str:
        return table.language or self.of_person(table.host_id)

    async def set(
        self,
        source: LanguageSource,
        id: int,
        language: str | None,
        league_id: LeagueId | None = None,
    ) -> None:
        """With `league_id`, it is kept for as long as that server's data is."""
        key = source, id
        if self._known.get(key) == language:
            return
        if language is None:
            await languages.delete(self._db, key)
            self._known.pop(key, None)
        else:
            async with self._db.transaction() as tx:
                if league_id:
                    await servers.ensure(tx, league_id, self._now())
                await languages.save(tx, key, language, league_id)
            self._known[key] = language
        for listener in self.listeners:
            listener(source, id)

    async def note_person(self, user_id: int, language: str) -> None:
        """As Discord reports it. Nothing is kept of those who read English."""
        await self.set(
            LanguageSource.PERSON_LOCALE, user_id, None if language == SOURCE_LANGUAGE else language
        )

    async def forget_person(self, user_id: int) -> None:
        await self.set(LanguageSource.PERSON_CHOICE, user_id, None)
        await self.set(LanguageSource.PERSON_LOCALE, user_id, None)

    async def forget_server(self, league_id: LeagueId) -> None:
        for source, id in await languages.of_server(self._db, league_id):
            await self.set(source, id, None)
