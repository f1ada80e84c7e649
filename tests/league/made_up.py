"""A league filled with made-up results, through the code that records real ones."""

import time
from contextlib import asynccontextmanager
from enum import Enum, auto
from itertools import count
from pathlib import Path

from bot.services.core.context import Context
from bot.services.league import corrections, seasons, stakes, updates
from bot.services.league.points import Finish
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


class Walkout(Enum):
    FIRST_LAP = auto()
    LATER = auto()


def result(game_id, places, weight=1, walkout=None, kind=Kind.RANKED, **more):
    """`places` is by user id. With a `walkout`, all but the winner leave."""
    everyone, played = tuple(places.values()), walkout is not Walkout.FIRST_LAP
    people = []
    for seat, (user, place) in enumerate(places.items()):
        left = walkout is not None and place > 1
        scores = played and not left
        earned = Finish.of(seat, everyone).points(weight) * scores
        people.append(
            Place(user, place, earned, scores and place == 1, left, scores or left, played * 1.0)
        )
    facts = kind, "classic", CLASSIC, Ending.FINISHED, weight, len(places)
    return Result(game_id, GUILD, 0, *facts, tuple(people), **more)


def in_order(users):
    return {user: place for place, user in enumerate(users, start=1)}


class MadeUpLeague:
    def __init__(self, db):
        self.db, self.context, self._numbers = db, Context(db, time.time), count()
        self.season = 1

    async def play(self, places, *details, **named):
        """Returns the result, and what it brought each player."""
        crowded = await stakes.has_crowd(self.db, GUILD, set(places))
        made = result(f"g{next(self._numbers)}", places, *details, crowded=crowded, **named)
        async with self.db.transaction() as tx:
            await servers.remember(tx, GUILD, [Person(user, f"P{user}") for user in places])
            await tx.run(
                "INSERT INTO games (id, guild_id, channel_id, status, version, snapshot)"
                " VALUES (?, ?, 1, 'closed', 0, '')",
                made.game_id,
                GUILD,
            )
            return made, {gain.user_id: gain for gain in await updates.record(tx, made)}

    async def end_season(self):
        await seasons.end_season(self.context, GUILD, 1, Person(99, "Boss"), self.season, "")
        self.season += 1

    async def boards(self):
        """This season's, and the ratings."""
        await corrections.recompute_ratings(self.context, GUILD)
        boards = Board(GUILD, self.season), rating_board(GUILD)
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
