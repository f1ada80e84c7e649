"""What the places at finished nights are worked out from, after a correction."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from data.core import games
from data.db.database import Sql, Transaction
from data.model.game import Game
from data.model.results import NightFinisher, NightScore

_LONGEST_NIGHT = 2 * 24 * 3600  # outages and all
_IS_VOID = "EXISTS (SELECT 1 FROM results r WHERE r.game_id = night_scores.game_id AND r.void = 1)"


async def add(
    tx: Transaction, night_id: str, finishers: Sequence[NightFinisher], scores: Sequence[NightScore]
) -> None:
    """While the night's places are still those that it ended with."""
    await tx.run_each(
        "UPDATE night_places SET place_at_end = place, finalist = ?, contender = ?"
        " WHERE night_id = ? AND place = ?",
        [(int(f.finalist), int(f.contender), night_id, f.place_at_end) for f in finishers],
    )
    await tx.run_each(
        "INSERT INTO night_scores (night_id, game_id, place_at_end, points, points_if_void, won,"
        " void) VALUES (?, ?, ?, ?, ?, ?, ?)",
        [
            (
                night_id,
                s.game_id,
                s.place_at_end,
                s.points,
                s.points_if_void,
                int(s.won),
                int(s.void),
            )
            for s in scores
        ],
    )


async def outdated(sql: Sql, league_id: int | None) -> list[str]:
    """The nights with a game that was voided or restored since their places were worked out."""
    rows = await sql.rows(
        "SELECT DISTINCT s.night_id FROM nights n JOIN night_scores s ON s.night_id = n.id"
        " JOIN results r ON r.game_id = s.game_id AND r.void != s.void"
        f" WHERE {sql.part.owns_row('nights', 'night_id')}"
        + ("" if league_id is None else f" AND n.guild_id = {league_id:d}")
    )
    return [night_id for (night_id,) in rows]


async def take_up(tx: Transaction, night_id: str) -> tuple[list[NightFinisher], list[NightScore]]:
    """As the games stand now. Follow with `set_places`."""
    await tx.run(
        f"UPDATE night_scores SET void = CASE WHEN {_IS_VOID} THEN 1 ELSE 0 END WHERE night_id = ?",
        night_id,
    )
    people = await tx.rows(
        "SELECT place_at_end, finalist, contender FROM night_places WHERE night_id = ?", night_id
    )
    scores = await tx.rows(
        "SELECT game_id, place_at_end, points, points_if_void, won, void FROM night_scores"
        " WHERE night_id = ?",
        night_id,
    )
    return (
        [NightFinisher(place, bool(finalist), bool(may)) for place, finalist, may in people],
        [NightScore(g, who, p, v, bool(won), bool(void)) for g, who, p, v, won, void in scores],
    )


async def set_places(
    tx: Transaction, night_id: str, points: Mapping[int, float], *, won: bool
) -> None:
    """`points` is by place at the end, and in the new order."""
    await tx.run("UPDATE nights SET unwon = ? WHERE id = ?", int(not won), night_id)
    await tx.run_each(
        "UPDATE night_places SET place = ?, points = ? WHERE night_id = ? AND place_at_end = ?",
        [(place, points[who], night_id, who) for place, who in enumerate(points, 1)],
    )


async def missing(sql: Sql) -> list[str]:
    """The nights that release 2.0.0 finished, until their scores are added."""
    rows = await sql.rows(
        "SELECT DISTINCT night_id FROM night_places"
        f" WHERE place_at_end IS NULL AND {sql.part.owns_row('nights', 'night_id')}"
    )
    return [night_id for (night_id,) in rows]


async def people_without(sql: Sql, night_id: str) -> list[int]:
    """In the order in which they finished. Nobody, once the night has its scores."""
    rows = await sql.rows(
        "SELECT user_id FROM night_places WHERE night_id = ? AND place_at_end IS NULL"
        " ORDER BY place",
        night_id,
    )
    return [user_id for (user_id,) in rows]


async def games_naming(sql: Sql, night_id: str) -> list[Game]:
    """Only a game's own snapshot says which night dealt it."""
    rows = await sql.rows(
        "SELECT g.snapshot FROM nights n JOIN closed_games c ON c.guild_id = n.guild_id"
        f" AND c.closed_at BETWEEN n.ended_at - {_LONGEST_NIGHT} AND n.ended_at + 60"
        " JOIN games g ON g.id = c.game_id WHERE n.id = ? AND g.snapshot LIKE ?",
        night_id,
        f'%"{night_id}"%',
    )
    found = []
    for (snapshot,) in rows:
        with suppress(games.Unreadable):
            found.append(games.parse(snapshot))
    return found
