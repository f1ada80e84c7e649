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
    untold_by_host_since: float,
    limit: int,
) -> list[int]:
    """Of those who asked before this table opened, the longest untold first."""
    rows = await sql.rows(
        "SELECT user_id FROM table_alerts a"
        " WHERE channel_id = ? AND wanted_at <= ? AND wanted_at > ? AND ignored < ?"
        " AND NOT EXISTS (SELECT 1 FROM table_alerts o WHERE o.user_id = a.user_id"
        "  AND (o.told_at > ? OR (o.told_at > ? AND o.host_id = ?)))"
        " ORDER BY told_at, wanted_at LIMIT ?",
        table.channel_id,
        table.lobby.opened_at,
        wanted_since,
        most_ignored,
        untold_since,
        untold_by_host_since,
        table.host_id,
        limit,
    )
    return [user_id for (user_id,) in rows]


async def note_told(tx: Transaction, table: Table, user_ids: Iterable[int], now: float) -> None:
    """It counts as ignored until they come."""
    await tx.run_each(
        "UPDATE table_alerts SET told_at = ?, ignored = ignored + 1, game_id = ?, host_id = ?"
        " WHERE channel_id = ? AND user_id = ?",
        [(now, table.id, table.host_id, table.channel_id, user_id) for user_id in user_ids],
    )


async def take_up(sql: Sql, table: Table, user_id: int, now: float) -> None:
    await sql.run(
        "UPDATE table_alerts SET wanted_at = ?, ignored = 0, game_id = NULL, host_id = NULL"
        " WHERE channel_id = ? AND user_id = ? AND game_id = ?",
        now,
        table.channel_id,
        user_id,
        table.id,
    )


async def excuse(sql: Sql, table: Table, told_since: float) -> None:
    await sql.run(
        "UPDATE table_alerts SET ignored = ignored - 1"
        " WHERE channel_id = ? AND game_id = ? AND told_at > ? AND ignored > 0",
        table.channel_id,
        table.id,
        told_since,
    )


async def delete_before(sql: Sql, cutoff: float) -> None:
    await sql.run(f"DELETE FROM table_alerts WHERE wanted_at <= ? AND {sql.part.owns()}", cutoff)


async def replace_person(tx: Transaction, user_id: int, alias: int) -> None:
    own = tx.part.owns()
    await tx.run(f"DELETE FROM table_alerts WHERE user_id = ? AND {own}", user_id)
    await tx.run(f"UPDATE table_alerts SET host_id = ? WHERE host_id = ? AND {own}", alias, user_id)
