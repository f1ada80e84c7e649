"""Reading the league: leaderboards, and one player's record."""

from dataclasses import dataclass
from itertools import groupby

from bot.services.refusals import No, Refused
from bot.services.room import Room
from data import ratings, results, seasons, standings
from data.results import Line
from data.rule_sets import fold
from data.seasons import Season
from data.standings import ALL_TIME, Board, Standing
from data.tables import Kind, Person

PAGE = 10


@dataclass(frozen=True, slots=True)
class Leaderboard:
    board: Board
    seasons: list[Season]  # the current one first
    page: int
    pages: int
    rows: list[Standing]
    own: Standing | None


async def every_season(room: Room, guild_id: int) -> list[Season]:
    return await seasons.every(room.db, guild_id)


async def find_season(room: Room, guild_id: int, name: str | None) -> Season:
    """By name, or failing that by number. With neither, the current one."""
    every = await seasons.every(room.db, guild_id)
    if name is None:
        return every[0]
    named = [season for season in every if fold(season.name) == fold(name)]
    numbered = [season for season in every if str(season.number) == name.strip()]
    if not named + numbered:
        raise Refused(No.NO_SUCH_SEASON, ", ".join(season.name for season in every[:10]))
    return (named + numbered)[0]


async def leaderboard(room: Room, board: Board, page: int, user_id: int | None) -> Leaderboard:
    db = room.db
    pages = max(1, -(-await standings.size(db, board) // PAGE))
    page = min(max(page, 0), pages - 1)
    return Leaderboard(
        board,
        await seasons.every(db, board.guild_id),
        page,
        pages,
        await standings.page(db, board, page * PAGE, PAGE),
        None if user_id is None else await standings.of(db, board, user_id),
    )


@dataclass(frozen=True, slots=True)
class Record:
    """Every figure is of ranked games, unless it says otherwise."""

    person: Person
    standing: Standing | None  # by rating
    average_place: float
    streak: int
    best_streak: int
    ratings: list[int]  # from the start, then after each game
    against_asker: tuple[int, int, int] | None  # ahead, level, behind
    against_computers: tuple[int, int]  # wins, games
    recent: list[Line]  # of any kind, the latest first


async def record(room: Room, guild_id: int, person: Person, asker_id: int) -> Record:
    db = room.db
    lines = await results.lines_of(db, guild_id, person.id)
    ranked = [line for line in lines if line.kind == Kind.RANKED]
    computer = [line for line in lines if line.kind == Kind.COMPUTER]
    streaks = [len(list(run)) for won, run in groupby(line.won for line in ranked) if won]
    against = None
    if asker_id != person.id:
        theirs = {
            line.number: line.place for line in await results.lines_of(db, guild_id, asker_id)
        }
        gaps = [theirs[line.number] - line.place for line in ranked if line.number in theirs]
        against = sum(gap > 0 for gap in gaps), gaps.count(0), sum(gap < 0 for gap in gaps)
    return Record(
        person=person,
        standing=await standings.of(db, Board(guild_id, ALL_TIME, by_rating=True), person.id),
        average_place=sum(line.place for line in ranked) / max(len(ranked), 1),
        streak=streaks[-1] if ranked and ranked[-1].won else 0,
        best_streak=max(streaks, default=0),
        ratings=[ratings.START, *(ratings.shown(x.mu) for x in ranked if x.mu is not None)],
        against_asker=against,
        against_computers=(sum(line.won for line in computer), len(computer)),
        recent=lines[:-6:-1],
    )
