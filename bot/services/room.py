"""The card room: every open game, and the one path by which any of them changes."""

import asyncio
import logging
import re
from collections.abc import Awaitable, Callable, Iterable
from contextlib import AsyncExitStack
from dataclasses import replace
from weakref import WeakValueDictionary

from bot.services.outcome import record_outcome
from bot.services.refusals import No, Refused
from data import games, league_log, servers
from data.database import Database, Transaction
from data.games import Game
from data.league_log import Entry

log = logging.getLogger(__name__)

Clock = Callable[[], float]


class Room:
    """Open games are cached here, but a change is cached and told only after its commit."""

    def __init__(self, db: Database, now: Clock) -> None:
        self.db = db
        self.now = now
        self.open: dict[str, Game] = {}
        self.watchers: list[Callable[[Game], None]] = []
        self.seating = asyncio.Lock()  # so that the limits on tables hold under a rush
        self._in_channel: dict[int, str] = {}
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    @property
    def busy(self) -> bool:
        """Changes are queuing to be stored. A game's lock exists only while one is under way."""
        return len(self._locks) > 2

    async def load(self) -> list[Game]:
        """Returns every game whose messages need drawing."""
        loaded = []
        for game_id, snapshot in await games.unfinished(self.db):
            try:
                game = games.parse(snapshot)
            except games.Unreadable:
                log.error("game %s: cannot be read, so it is set aside", game_id)
                await games.set_aside(self.db, game_id)
            else:
                self._keep(game)
                loaded.append(game)
        return loaded

    def in_channel(self, channel_id: int) -> Game | None:
        return self.open.get(self._in_channel.get(channel_id, ""))

    def of_person(self, user_id: int) -> list[Game]:
        return [
            game
            for game in self.open.values()
            for player in game.table.players
            if player.user_id == user_id and not player.departure
        ]

    def of_server(self, guild_id: int) -> list[Game]:
        return [game for game in self.open.values() if game.table.guild_id == guild_id]

    async def game(self, game_id: str) -> Game:
        try:
            game = self.open.get(game_id) or await games.load(self.db, game_id)
        except games.Unreadable:
            raise Refused(No.UNREADABLE_GAME) from None
        if game is None:
            raise Refused(No.UNKNOWN_GAME)
        return game

    async def add(self, game: Game) -> bool:
        """False if the database has a game in its place."""
        async with self.db.transaction() as tx:
            await servers.ensure(tx, game.table.guild_id, self.now())
            added = await games.add(tx, game)
        if added:
            log.info("game %s: lobby opened in channel %d", game.table.id, game.table.channel_id)
            self._keep(game)
            self.tell(game)
        return added

    async def change(
        self, game_id: str, step: Callable[[Game], Game], entry: Entry | None = None
    ) -> Game:
        """Applies a pure step to the latest game and commits it. A step refuses by raising.

        If the game has been dealt, the entry goes in the league's log with the change.
        """
        async with self._locks.setdefault(game_id, asyncio.Lock()):
            before = await self.game(game_id)
            after = step(before)
            if after is before:
                return before
            after = replace(after, version=before.version + 1)
            closes = after.table.ending and not before.table.ending
            if closes or entry:
                async with self.db.transaction() as tx:
                    if entry and after.state:
                        await league_log.add(tx, after.table.guild_id, entry)
                    if closes:
                        after = await record_outcome(tx, after, self.now())
                    await (games.close if closes else games.save)(tx, after)
            else:
                await games.save(self.db, after)
            _log_change(before, after)
            self._keep(after)
            self.tell(after)
            return after

    async def change_together(
        self,
        game_ids: Iterable[str],
        step: Callable[[Game], Game],
        also: Callable[[Transaction], Awaitable[None]],
    ) -> None:
        """Commits a step that closes no game to several, and `also` with them."""
        async with AsyncExitStack() as locks:
            changed = []
            for game_id in sorted(game_ids):
                await locks.enter_async_context(self._locks.setdefault(game_id, asyncio.Lock()))
                game = await self.game(game_id)
                changed.append(replace(step(game), version=game.version + 1))
            async with self.db.transaction() as tx:
                for game in changed:
                    await games.save(tx, game)
                await also(tx)
            for game in changed:
                self._keep(game)
                self.tell(game)

    def tell(self, game: Game) -> None:
        """The change is already stored, so a watcher's fault must not undo or hide it."""
        for watcher in self.watchers:
            try:
                watcher(game)
            except Exception:
                log.exception("game %s: a change could not be followed up", game.table.id)

    def _keep(self, game: Game) -> None:
        table = game.table
        if not table.ending:
            self.open[table.id] = game
            self._in_channel[table.channel_id] = table.id
        elif self.open.pop(table.id, None):
            del self._in_channel[table.channel_id]


def _log_change(before: Game, after: Game) -> None:
    """A play's cards are left out: after a missed call they stay in the hand."""
    table = after.table
    if after.state and not before.state:
        log.info("game %s: dealt %s to %d", table.id, table.rules.preset, len(table.players))
    if after.state and log.isEnabledFor(logging.DEBUG) and after.moves != before.moves:
        moves = re.sub(r":[^a-z]\S+", ":play", after.moves[len(before.moves) :])
        log.debug("game %s: %s(%s on top)", table.id, moves, after.state.pile[-1])
    if table.ending and not before.table.ending:
        log.info("game %s: %s", table.id, table.ending)
