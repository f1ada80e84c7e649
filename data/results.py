"""Results: the record from which standings and ratings derive."""

from dataclasses import dataclass

from data import ratings, seasons, standings
from data.database import Sql, Transaction
from data.tables import Ending, Gain, Kind
from engine.house_rules import differences
from engine.rules import Rules

POINT = 2520  # divisible by every number of players who can share a win


@dataclass(frozen=True, slots=True)
class Place:
    user_id: int
    place: int
    points: int
    won: bool
    left_early: bool
    counts: bool


@dataclass(frozen=True, slots=True)
class Result:
    game_id: str
    guild_id: int
    finished_at: float
    kind: Kind
    rules_name: str
    rules: Rules
    ending: Ending
    weight: int
    players: int
    places: tuple[Place, ...]  # of the people; computers are only counted


async def record(tx: Transaction, result: Result) -> tuple[Gain, ...]:
    guild_id = result.guild_id
    season = await seasons.current(tx, guild_id)
    [(number,)] = await tx.rows(
        "INSERT INTO results (game_id, guild_id, season, finished_at, kind, rules_name, length,"
        " house_rules, ending, weight, players) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
        " RETURNING number",
        result.game_id,
        guild_id,
        season.number,
        result.finished_at,
        result.kind,
        result.rules_name,
        result.rules.length,
        " ".join(name for name in differences(result.rules) if name != "length"),
        result.ending,
        result.weight,
        result.players,
    )
    await tx.run_each(
        "INSERT INTO places (result, guild_id, user_id, place, points, won, left_early, counts)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        [
            (number, guild_id, p.user_id, p.place, p.points, p.won, p.left_early, p.counts)
            for p in result.places
        ],
    )
    await standings.add(tx, number)
    counted = [place for place in result.places if place.counts]
    if result.kind is not Kind.RANKED:
        return tuple(Gain(p.user_id, p.points) for p in counted if result.kind is Kind.COMPUTER)
    changes = await ratings.rate(tx, guild_id, number, number)
    return tuple(Gain(p.user_id, p.points, *changes[p.user_id]) for p in counted)


async def find(sql: Sql, guild_id: int, game_id: str) -> tuple[int, bool] | None:
    """The result's number, and whether it is void."""
    rows = await sql.rows(
        "SELECT number, void FROM results WHERE game_id = ? AND guild_id = ?", game_id, guild_id
    )
    return (rows[0][0], bool(rows[0][1])) if rows else None


async def set_void(tx: Transaction, guild_id: int, number: int, void: bool) -> None:
    """Standings change at once. Later ratings are left for `ratings.catch_up`."""
    await tx.run("UPDATE results SET void = ? WHERE number = ?", void, number)
    await standings.add(tx, number, sign=-1 if void else 1)
    await ratings.mark_stale(tx, guild_id, number)


@dataclass(frozen=True, slots=True)
class Summary:
    game_id: str
    finished_at: float
    rules_name: str
    void: bool
    winners: str


async def latest(sql: Sql, guild_id: int, limit: int) -> list[Summary]:
    rows = await sql.rows(
        "SELECT game_id, finished_at, rules_name, void,"
        " (SELECT coalesce(group_concat(name, ', '), '') FROM places"
        "  JOIN members USING (guild_id, user_id) WHERE result = number AND won)"
        " FROM results WHERE guild_id = ? ORDER BY number DESC LIMIT ?",
        guild_id,
        limit,
    )
    return [Summary(*row) for row in rows]


@dataclass(frozen=True, slots=True)
class Line:
    """One person's place in one game."""

    number: int
    game_id: str
    finished_at: float
    season: str
    kind: str
    rules_name: str
    length: str
    house_rules: str
    ending: str
    weight: int
    players: int
    void: bool
    user_id: int
    name: str
    place: int
    points: int
    won: bool
    left_early: bool
    counts: bool
    mu: float | None


_LINES = (
    "SELECT r.number, game_id, finished_at, s.name, kind, r.rules_name,"
    " length, house_rules, ending, weight, players, void,"
    " p.user_id, m.name, place, points, won, left_early, counts, mu"
    " FROM results r JOIN places p ON p.result = r.number"
    " JOIN seasons s ON s.guild_id = r.guild_id AND s.number = r.season"
    " JOIN members m ON m.guild_id = p.guild_id AND m.user_id = p.user_id"
)


async def lines_after(sql: Sql, guild_id: int, number: int, games: int) -> list[Line]:
    rows = await sql.rows(
        f"{_LINES} WHERE r.number IN"
        " (SELECT number FROM results WHERE guild_id = ? AND number > ? ORDER BY number LIMIT ?)"
        " ORDER BY r.number, place",
        guild_id,
        number,
        games,
    )
    return [Line(*row) for row in rows]


async def lines_of(sql: Sql, guild_id: int, user_id: int) -> list[Line]:
    """The games that count for one person, oldest first."""
    rows = await sql.rows(
        f"{_LINES} WHERE p.user_id = ? AND p.guild_id = ? AND counts AND NOT void"
        " ORDER BY p.result",
        user_id,
        guild_id,
    )
    return [Line(*row) for row in rows]
