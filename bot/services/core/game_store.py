"""The one path by which a game is added or changed."""

import asyncio
import logging
import re
from collections.abc import Awaitable, Callable, Iterable
from contextlib import AsyncExitStack
from dataclasses import replace
from functools import partial
from weakref import WeakValueDictionary

from bot.services.core.hooks import GameListeners, Hook, Hooks
from bot.services.core.open_games import OpenGames
from bot.services.core.refusals import UNKNOWN_GAME, UNREADABLE_GAME, Refused
from data.core import games, servers
from data.db.database import Database, StorageError, Transaction
from data.db.shared_commits import SharedCommits
from data.model.game import Game
from data.model.venue import Venue

log = logging.getLogger(__name__)

# In the transaction that deals these games of one league. It returns the games to store.
GAMES_DEALT = Hook[Callable[[Transaction, list[Game]], Awaitable[list[Game]]]]()
# In the transaction that closes a game, so exactly once. It returns the game to store.
GAME_CLOSING = Hook[Callable[[Transaction, Game, float], Awaitable[Game]]]()

Also = Callable[[Transaction, Game], Awaitable[None]]

# Changes under way. Fewer meet by chance, and holding writes back for them only costs CPU.
BUSY_ABOVE = 10


class GameLocks:
    def __init__(self) -> None:
        self.seating = asyncio.Lock()  # so that the limits on tables hold under a rush
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def of(self, game_id: str) -> asyncio.Lock:
        return self._locks.setdefault(game_id, asyncio.Lock())

    @property
    def busy(self) -> bool:
        """Changes are queuing to be stored. A game's lock exists only while one is under way."""
        return len(self._locks) > BUSY_ABOVE


class GameStore:
    """A change is cached, and listeners are told of it, only after its commit."""

    def __init__(
        self,
        db: Database,
        now: Callable[[], float],
        open_games: OpenGames,
        locks: GameLocks,
        listeners: GameListeners,
        hooks: Hooks,
    ) -> None:
        self._db, self._now, self._hooks = db, now, hooks
        self._open, self._locks, self._listeners = open_games, locks, listeners
        self._moves = SharedCommits(partial(games.save_all, db))

    async def load(self) -> list[Game]:
        """Returns every game whose messages need drawing."""
        loaded = []
        for game_id, snapshot in await games.unfinished(self._db):
            try:
                game = games.parse(snapshot)
            except games.Unreadable:
                log.error("game %s: cannot be read, so it is set aside", game_id)
                await games.set_aside(self._db, game_id)
            else:
                self._open.update(game)
                loaded.append(game)
        return loaded

    async def get(self, game_id: str) -> Game:
        try:
            game = self._open.get(game_id) or await games.load(self._db, game_id)
        except games.Unreadable:
            raise Refused(UNREADABLE_GAME) from None
        if game is None:
            raise Refused(UNKNOWN_GAME)
        return game

    async def add(self, game: Game) -> Game | None:
        """Returns it as stored. None if the database has a game in its place."""
        self._check_owned(game)
        async with self._db.transaction() as tx:
            await servers.ensure(tx, game.table.league_id, self._now())
            if game.table.league_id.server_id is None:
                await servers.note_game_in_chat(tx, game.table.league_id, self._now())
            if game.state:
                [game] = await self._dealt(tx, [game])
            added = await games.add(tx, game)
        if not added:
            return None
        _log_opening(game)
        self._publish(game)
        return game

    async def add_in(self, tx: Transaction, new: list[Game]) -> None:
        """Dealt games, in a larger commit, which fails if an id or a channel is taken."""
        new = await self._dealt(tx, new)
        await games.add_all(tx, new)
        tx.after_commit += [partial(self._publish, game) for game in new]

    async def change(
        self, game_id: str, step: Callable[[Game], Game], also: Also | None = None
    ) -> Game:
        """Applies a pure step to the latest game and commits it. A step refuses by raising.

        `also` writes in the same transaction, and only if the step changed something.
        """
        async with self._locks.of(game_id):
            before = await self.get(game_id)
            return await self._commit(before, step(before), also)

    async def change_slowly(self, game_id: str, step: Callable[[Game], Awaitable[Game]]) -> Game:
        """For a long step, which gives way to other games as it goes. Only this one waits."""
        async with self._locks.of(game_id):
            before = await self.get(game_id)
            return await self._commit(before, await step(before))

    async def _commit(self, before: Game, after: Game, also: Also | None = None) -> Game:
        if after is before:
            return before
        self._check_owned(after)
        after = replace(after, version=before.version + 1)
        closes = after.table.ending and not before.table.ending
        deals = after.state and not before.state
        if deals or closes or also:
            async with self._db.transaction() as tx:
                if deals:
                    [after] = await self._dealt(tx, [after])
                if also:
                    await also(tx, after)
                for follow in self._hooks[GAME_CLOSING] if closes else ():
                    after = await follow(tx, after, self._now())
                await (games.close if closes else games.save)(tx, after)
        else:
            await self._moves.save(after)
        _log_change(before, after)
        self._publish(after)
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
                await locks.enter_async_context(self._locks.of(game_id))
                game = await self.get(game_id)
                changed.append(replace(step(game), version=game.version + 1))
            async with self._db.transaction() as tx:
                for game in changed:
                    await games.save(tx, game)
                await also(tx)
            for game in changed:
                self._publish(game)

    async def _dealt(self, tx: Transaction, dealt: list[Game]) -> list[Game]:
        for follow in self._hooks[GAMES_DEALT]:
            dealt = await follow(tx, dealt)
        return dealt

    def _check_owned(self, game: Game) -> None:
        """A click can be handed on for a solo game that ends as it travels."""
        part = self._db.part
        if part.owner_of(game.table.league_id) != part.index:
            raise StorageError(f"game {game.table.id} belongs to another process")

    def _publish(self, game: Game) -> None:
        self._open.update(game)
        self._listeners.notify(game)


def _log_opening(game: Game) -> None:
    table = game.table
    if table.venue is Venue.SOLO:
        log.info("game %s: dealt %s for a solo player", table.id, table.rules.preset)
    else:
        log.info("game %s: lobby opened in channel %d", table.id, table.channel_id)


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
