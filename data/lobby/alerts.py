"""Who has asked to be told when a table opens in a channel, and when they last were."""

from collections.abc import Iterable

from data.db.database import Sql, Transaction
from data.model.table import Table
from data.model.venue import Channel


async def add(sql: Sql, channel: Channel, user_id: int, now: float) -> None:
    await sql.run(
        "INSERT INTO table_alerts (channel_id, user_id, guild_id, wanted_at) VALUES (?, ?, ?, ?)"
        " ON CONFLICT (channel_id, user_id)"
        " DO UPDATE SET wanted_at = excluded.wanted_at, ignored = 0",
        channel.id,
        user_id,
        channel.league_id,
        now,
    )


async def remove(sql: Sql, channel_id: int, user_id: int) -> None:
    await sql.run(
        "DELETE FROM table_alerts WHERE channel_id = ? AND user_id = ?", channel_id, user_id
    )


async def waiting(
    sql: Sql,
    table: Table,
    *,
    wanted_since: float,
    most_ignored: int,
    untold_since: float,
    limit: int,
) -> list[int]:
    """Of those who asked before this table opened, the longest untold first."""
    rows = await sql.rows(
        "SELECT user_id FROM table_alerts a"
        " WHERE channel_id = ? AND wanted_at <= ? AND wanted_at > ? AND ignored < ?"
        " AND NOT EXISTS (SELECT 1 FROM table_alerts WHERE user_id = a.user_id AND told_at > ?)"
        " ORDER BY told_at, wanted_at LIMIT ?",
        table.channel_id,
        table.lobby.opened_at,
        wanted_since,
        most_ignored,
        untold_since,
        limit,
    )
    return [user_id for (user_id,) in rows]


async def note_told(tx: Transaction, channel_id: int, user_ids: Iterable[int], now: float) -> None:
    """It counts as ignored until they come."""
    await tx.run_each(
        "UPDATE table_alerts SET told_at = ?, ignored = ignored + 1"
        " WHERE channel_id = ? AND user_id = ?",
        [(now, channel_id, user_id) for user_id in user_ids],
    )


async def renew(sql: Sql, channel_id: int, user_id: int, now: float) -> None:
    await sql.run(
        "UPDATE table_alerts SET wanted_at = ?, ignored = 0 WHERE channel_id = ? AND user_id = ?",
        now,
        channel_id,
        user_id,
    )


async def delete_before(sql: Sql, cutoff: float) -> None:
    await sql.run(f"DELETE FROM table_alerts WHERE wanted_at <= ? AND {sql.part.owns()}", cutoff)


async def forget(sql: Sql, user_id: int) -> None:
    await sql.run(f"DELETE FROM table_alerts WHERE user_id = ? AND {sql.part.owns()}", user_id)
