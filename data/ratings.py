"""Ratings per server. Each place holds the rating after it, so any stretch can be redone."""

from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from openskill.models import PlackettLuce

from data import standings
from data.database import Sql, Transaction
from data.tables import Ending

_MODEL = PlackettLuce()
_BATCH = 10  # games per transaction: a move waits behind no more than this


class Change(NamedTuple):
    rating: int
    change: int
    provisional: bool


def shown(mu: float) -> int:
    """Everyone starts on 1000. The mean is shown: a cautious estimate can rise after a loss."""
    return round(1000 + (mu - _MODEL.mu) * 20)


START = shown(_MODEL.mu)


async def rate(tx: Transaction, guild_id: int, first: int, last: int) -> dict[int, Change]:
    """Rates the results numbered `first` to `last`. Returns each person's latest change."""
    rows = await tx.rows(
        "SELECT p.result, p.user_id, p.place, p.counts AND NOT void, before.mu, before.sigma,"
        " coalesce(s.games, 0), ending"
        " FROM results r JOIN places p ON p.result = r.number"
        " LEFT JOIN places before ON before.user_id = p.user_id AND before.result ="
        "  (SELECT result FROM places WHERE user_id = p.user_id AND guild_id = ?1"
        "   AND result < ?2 AND mu IS NOT NULL ORDER BY result DESC LIMIT 1)"
        " LEFT JOIN standings s ON s.user_id = p.user_id AND s.guild_id = ?1 AND s.board = ?4"
        " WHERE r.guild_id = ?1 AND r.number BETWEEN ?2 AND ?3 AND kind = 'ranked'"
        " ORDER BY r.number, p.rowid",
        guild_id,
        first,
        last,
        standings.ALL_TIME,
    )
    current = {row[1]: _MODEL.rating(mu=row[4], sigma=row[5]) for row in rows}
    changes: dict[int, Change] = {}
    updates: list[tuple[float | None, float | None, int, int]] = []
    for result, group in groupby(rows, key=itemgetter(0)):
        places = list(group)
        teams = [[current[place[1]]] for place in places]
        rated = _MODEL.rate(teams, ranks=[place[2] for place in places])
        for place, [after] in zip(places, rated, strict=True):
            _, user_id, _, counts, _, _, games, ending = place
            if not counts:
                updates.append((None, None, result, user_id))
                continue
            if ending != Ending.FINISHED and after.mu > current[user_id].mu:
                after = current[user_id]  # a leaver gains nothing by outstaying another
            change = shown(after.mu) - shown(current[user_id].mu)
            changes[user_id] = Change(shown(after.mu), change, games < standings.SETTLED_AFTER)
            current[user_id] = after
            updates.append((after.mu, after.sigma, result, user_id))
    await tx.run_each(
        "UPDATE places SET mu = ?, sigma = ? WHERE result = ? AND user_id = ?", updates
    )
    await standings.take_ratings(tx, guild_id, list(current))
    return changes


async def mark_stale(sql: Sql, guild_id: int, first: int) -> None:
    await sql.run(
        "UPDATE servers SET rerate_from = min(coalesce(rerate_from, ?1), ?1) WHERE guild_id = ?2",
        first,
        guild_id,
    )


async def stale_servers(sql: Sql) -> list[int]:
    rows = await sql.rows("SELECT guild_id FROM servers WHERE rerate_from IS NOT NULL")
    return [guild_id for (guild_id,) in rows]


async def catch_up(tx: Transaction, guild_id: int) -> bool:
    """Redoes one batch of stale ratings, and says whether more are waiting.

    The place reached is stored with the batch, so the work resumes after a restart.
    """
    rows = await tx.rows(
        "SELECT number FROM results WHERE guild_id = ?1"
        " AND number >= (SELECT rerate_from FROM servers WHERE guild_id = ?1)"
        " ORDER BY number LIMIT ?2",
        guild_id,
        _BATCH + 1,
    )
    batch, waiting = rows[:_BATCH], rows[_BATCH:]
    if batch:
        await rate(tx, guild_id, batch[0][0], batch[-1][0])
    resume_at = waiting[0][0] if waiting else None
    await tx.run("UPDATE servers SET rerate_from = ? WHERE guild_id = ?", resume_at, guild_id)
    return bool(waiting)
