"""The league as CSV files for a spreadsheet."""

import csv
import io
from collections.abc import AsyncIterator, Iterable
from datetime import UTC, datetime

from bot.services.room import Room
from data import ratings, results, seasons, standings
from data.results import POINT
from data.standings import ALL_TIME, COMPUTER, Board

# Small batches leave the event loop free for clicks in between.
_ROWS = 200
_GAMES = 50
PART_BYTES = 8_000_000  # under Discord's smallest upload limit

Cells = Iterable[object]


async def export(room: Room, guild_id: int) -> AsyncIterator[tuple[str, bytes]]:
    """Named files. A sheet too large for one upload comes in numbered parts."""
    for name, rows in (
        ("standings", _standings(room, guild_id)),
        ("results", _results(room, guild_id)),
    ):
        # The byte-order mark tells Excel that this is UTF-8.
        header = "\ufeff".encode() + _line(await anext(rows))
        part, number = bytearray(header), 1
        async for cells in rows:
            if len(part) > PART_BYTES:
                yield f"{name}-{number}.csv", bytes(part)
                part, number = bytearray(header), number + 1
            part += _line(cells)
        yield (f"{name}-{number}.csv" if number > 1 else f"{name}.csv"), bytes(part)


async def _standings(room: Room, guild_id: int) -> AsyncIterator[Cells]:
    yield "board", "rank", "player", "player_id", "points", "wins", "games", "rating"
    names = {season.number: season.name for season in await seasons.every(room.db, guild_id)}
    for number, name in (names | {ALL_TIME: "All time", COMPUTER: "Against computers"}).items():
        offset = 0
        while rows := await standings.page(room.db, Board(guild_id, number), offset, _ROWS):
            for row in rows:
                player = row.name, _id(row.user_id)
                yield (
                    name,
                    row.rank,
                    *player,
                    _points(row.points),
                    row.wins,
                    row.games,
                    _rating(row.mu),
                )
            offset += _ROWS


async def _results(room: Room, guild_id: int) -> AsyncIterator[Cells]:
    yield (
        *("game", "finished_utc", "season", "kind", "rules", "length", "house_rules", "ending"),
        *("weight", "players", "void", "player", "player_id", "place", "points", "won", "left"),
        *("counts", "rating_after"),
    )
    after = 0
    while lines := await results.lines_after(room.db, guild_id, after, _GAMES):
        for line in lines:
            finished = f"{datetime.fromtimestamp(line.finished_at, UTC):%Y-%m-%d %H:%M:%S}"
            yield (
                *(f"#{line.game_id}", finished, line.season, line.kind, line.rules_name),
                *(line.length, line.house_rules, line.ending, line.weight),
                *(line.players, line.void, line.name, _id(line.user_id), line.place),
                *(_points(line.points), line.won, line.left_early, line.counts, _rating(line.mu)),
            )
        after = lines[-1].number


def _id(user_id: int) -> str:
    """The `#` keeps a spreadsheet from rounding an id as a number, as it would `23e456` too."""
    return f"#{user_id}" if user_id > 0 else ""


def _points(points: int) -> float:
    return round(points / POINT, 4)


def _rating(mu: float | None) -> int | None:
    return None if mu is None else ratings.shown(mu)


def _line(cells: Cells) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerow(map(_as_text, cells))
    return text.getvalue().encode()


def _as_text(cell: object) -> object:
    formula = isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{cell}" if formula else cell
