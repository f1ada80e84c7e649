"""The league as CSV files for a spreadsheet."""

import csv
import io
from collections.abc import AsyncIterator, Iterable
from datetime import UTC, datetime

from bot.services.core.context import Context
from data.league import night_places, results, seasons, standings
from data.model.league import ALL_TIME, COMPUTER, Board, english_name
from data.model.people import is_forgotten
from data.model.results import POINT, FinishedNight
from data.model.venue import LeagueId

# Small batches leave the event loop free for clicks in between.
_ROWS = 200
_GAMES = 50
PART_BYTES = 8_000_000  # under Discord's smallest upload limit

Cells = Iterable[object]


async def export(context: Context, league_id: LeagueId) -> AsyncIterator[tuple[str, bytes]]:
    """Named files. A sheet too large for one upload comes in numbered parts."""
    sheets = {"standings": _standings(context, league_id), "results": _results(context, league_id)}
    if finished := await night_places.finished(context.db, league_id):
        sheets["nights"] = _nights(context, league_id, finished)
    for name, rows in sheets.items():
        # The byte-order mark tells Excel that this is UTF-8.
        header = "\ufeff".encode() + _line(await anext(rows))
        part, number = bytearray(header), 1
        async for cells in rows:
            if len(part) > PART_BYTES:
                yield f"{name}-{number}.csv", bytes(part)
                part, number = bytearray(header), number + 1
            part += _line(cells)
        yield (f"{name}-{number}.csv" if number > 1 else f"{name}.csv"), bytes(part)


async def _standings(context: Context, league_id: LeagueId) -> AsyncIterator[Cells]:
    yield "board", "rank", "player", "player_id", "points", "wins", "games", "rating", "over_limit"
    names = await _season_names(context, league_id)
    for number, name in (names | {ALL_TIME: "All time", COMPUTER: "Against computers"}).items():
        offset = 0
        while rows := await standings.page(context.db, Board(league_id, number), offset, _ROWS):
            for row in rows:
                player = _name(row.name), _id(row.user_id)
                yield (
                    name,
                    row.rank,
                    *player,
                    _points(row.points),
                    row.wins,
                    row.games,
                    _rating(row.rating),
                    _points(row.over_limit),
                )
            offset += _ROWS


async def _results(context: Context, league_id: LeagueId) -> AsyncIterator[Cells]:
    yield (
        *("game", "finished_utc", "season", "kind", "rules", "length", "house_rules", "ending"),
        *("weight", "players", "void", "player", "player_id", "place", "points", "won", "left"),
        *("counts", "rating_after", "share_played", "own_turns", "pair"),
    )
    after = 0
    while lines := await results.lines_after(context.db, league_id, after, _GAMES):
        names = await _season_names(context, league_id)  # a season may end meanwhile
        for line in lines:
            finished = _time(line.finished_at)
            yield (
                *(f"#{line.game_id}", finished, names[line.season], line.kind, line.rules_name),
                *(line.length, line.house_rules, line.ending, line.weight),
                *(line.players, line.void, _name(line.name), _id(line.user_id), line.place),
                *(_points(line.points), line.won, line.left_early, line.counts),
                *(_rating(line.rating), line.played, round(line.present, 4), line.pair or None),
            )
        after = lines[-1].number


async def _season_names(context: Context, league_id: LeagueId) -> dict[int, str]:
    return {each.number: english_name(each) for each in await seasons.every(context.db, league_id)}


def _name(name: str) -> str:
    return name or "Former player"


async def _nights(
    context: Context, league_id: LeagueId, finished: list[FinishedNight]
) -> AsyncIterator[Cells]:
    yield "night", "finished_utc", "final", "void", "player", "player_id", "place", "points", "won"
    for night in finished:
        final = f"#{night.final_id}" if night.final_id else ""
        for name, each in await night_places.named_places(context.db, league_id, night.id):
            yield (
                *(f"#{night.id}", _time(night.ended_at), final, int(night.void)),
                *(_name(name), _id(each.user_id), each.place, each.points),
                int(each.place == 1 and not night.void),
            )


def _time(at: float) -> str:
    return f"{datetime.fromtimestamp(at, UTC):%Y-%m-%d %H:%M:%S}"


def _id(user_id: int) -> str:
    """The `#` keeps a spreadsheet from rounding an id as a number, as it would `23e456` too."""
    return "" if is_forgotten(user_id) else f"#{user_id}"


def _points(points: int) -> float:
    return round(points / POINT, 4)


def _rating(rating: float | None) -> int | None:
    return None if rating is None else round(rating)


def _line(cells: Cells) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerow(map(_as_text, cells))
    return text.getvalue().encode()


def _as_text(cell: object) -> object:
    formula = isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{cell}" if formula else cell
