"""The places at finished nights, which the league keeps for good."""

from collections.abc import Sequence

from data.db.database import Sql, Transaction
from data.model.people import Person
from data.model.results import FinishedNight, NightPlace, NightRecord, NightTitle
from data.model.venue import LeagueId

# A night has no winner for as long as its final stays void, or the games of all who could win it.
_VOID = (
    "(n.unwon = 1 OR EXISTS (SELECT 1 FROM results r WHERE r.game_id = n.final_id AND r.void = 1))"
)


async def add(
    tx: Transaction, night_id: str, final_id: str | None, places: Sequence[NightPlace]
) -> None:
    await tx.run("UPDATE nights SET final_id = ? WHERE id = ?", final_id, night_id)
    await tx.run_each(
        "INSERT INTO night_places (night_id, user_id, place, points) VALUES (?, ?, ?, ?)",
        [(night_id, each.user_id, each.place, each.points) for each in places],
    )


async def record_of(sql: Sql, league_id: LeagueId, user_id: int) -> NightRecord:
    [(played, won)] = await sql.rows(
        f"SELECT count(*), count(CASE WHEN p.place = 1 AND NOT {_VOID} THEN 1 END)"
        " FROM night_places p JOIN nights n ON n.id = p.night_id"
        " WHERE p.user_id = ? AND n.guild_id = ?",
        user_id,
        league_id,
    )
    return NightRecord(played, won)


async def finished(sql: Sql, league_id: LeagueId) -> list[FinishedNight]:
    """Those that had a winner, oldest first."""
    rows = await sql.rows(
        f"SELECT n.id, n.ended_at, n.final_id, {_VOID} FROM nights n WHERE n.guild_id = ?"
        " AND EXISTS (SELECT 1 FROM night_places p WHERE p.night_id = n.id) ORDER BY n.ended_at",
        league_id,
    )
    return [FinishedNight(id_, at, final_id, bool(void)) for id_, at, final_id, void in rows]


async def titles(sql: Sql, league_id: LeagueId, last: int = 2**31 - 1) -> list[NightTitle]:
    """Of those nights, or the last few, in that order."""
    rows = await sql.rows(
        f"SELECT n.id, n.ended_at, {_VOID}, m.user_id, m.name FROM nights n"
        " JOIN night_places p ON p.night_id = n.id AND p.place = 1"
        " JOIN members m ON m.guild_id = n.guild_id AND m.user_id = p.user_id"
        " WHERE n.guild_id = ? ORDER BY n.ended_at DESC LIMIT ?",
        league_id,
        last,
    )
    rows.reverse()
    return [NightTitle(id_, at, None if void else Person(*who)) for id_, at, void, *who in rows]


async def named_places(
    sql: Sql, league_id: LeagueId, night_id: str
) -> list[tuple[str, NightPlace]]:
    rows = await sql.rows(
        "SELECT m.name, p.user_id, p.place, p.points FROM night_places p"
        " JOIN members m ON m.guild_id = ? AND m.user_id = p.user_id"
        " WHERE p.night_id = ? ORDER BY p.place",
        league_id,
        night_id,
    )
    return [(name, NightPlace(*place)) for name, *place in rows]
