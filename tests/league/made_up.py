"""A league filled with made-up results, through the code that records real ones."""

import time
from contextlib import asynccontextmanager
from itertools import count
from pathlib import Path

from bot.services.core.context import Context
from bot.services.league import corrections, updates
from bot.services.league.points import points
from bot.services.league.ratings import rating_board
from data.core import servers
from data.db.opening import open_database
from data.league import standings
from data.model.league import Board
from data.model.people import Person
from data.model.results import Place, Result
from data.model.table import Kind
from data.model.table_parts import Ending
from data.model.venue import LeagueId
from engine.presets import CLASSIC

GUILD = LeagueId(1)


def result(game_id, places, weight=1, walkout_at=None, kind=Kind.RANKED):
    """`places` is by user id. With `walkout_at`, all but the winner leave at that share."""
    everyone, played = tuple(places.values()), [walkout_at or 1] * len(places)
    people = []
    for seat, (user, place) in enumerate(places.items()):
        left = walkout_at is not None and place > 1
        earned = 0 if left else points(seat, everyone, played, weight)
        people.append(Place(user, place, earned, place == 1, left, True, played[seat]))
    return Result(
        game_id,
        GUILD,
        0,
        kind,
        "classic",
        CLASSIC,
        Ending.FINISHED,
        weight,
        len(places),
        (*people,),
    )


def in_order(users):
    return {user: place for place, user in enumerate(users, start=1)}


class MadeUpLeague:
    def __init__(self, db):
        self.db, self.context, self._numbers = db, Context(db, time.time), count()

    async def play(self, places, *details, **named):
        """Returns the result, and what it brought each player."""
        made = result(f"g{next(self._numbers)}", places, *details, **named)
        async with self.db.transaction() as tx:
            await servers.remember(tx, GUILD, [Person(user, f"P{user}") for user in places])
            await tx.run(
                "INSERT INTO games (id, guild_id, channel_id, status, version, snapshot)"
                " VALUES (?, ?, 1, 'closed', 0, '')",
                made.game_id,
                GUILD,
            )
            return made, {gain.user_id: gain for gain in await updates.record(tx, made)}

    async def boards(self):
        """The first season's, and the ratings."""
        await corrections.recompute_ratings(self.context, GUILD)
        boards = Board(GUILD, 1), rating_board(GUILD)
        return [await standings.page(self.db, board, 0, 100) for board in boards]


@asynccontextmanager
async def open_league(location):
    db = await open_database(location)
    try:
        if isinstance(location, Path):
            await db.run("PRAGMA synchronous = OFF")
        await servers.ensure(db, GUILD, 0)
        yield MadeUpLeague(db)
    finally:
        await db.close()
