"""The invitations that were lately sent and not taken up."""

from collections.abc import Iterable

from data.db.database import Sql, Transaction
from data.model.table import Table


async def inviters_of(sql: Sql, user_id: int, since: float) -> list[int]:
    """One for each invitation."""
    rows = await sql.rows(
        "SELECT inviter_id FROM invitations WHERE user_id = ? AND sent_at > ?", user_id, since
    )
    return [inviter_id for (inviter_id,) in rows]


async def count_from(sql: Sql, inviter_id: int, since: float) -> int:
    [(count,)] = await sql.rows(
        "SELECT count(*) FROM invitations WHERE inviter_id = ? AND sent_at > ?", inviter_id, since
    )
    return int(count)


async def add(
    tx: Transaction, user_ids: Iterable[int], game_id: str, inviter_id: int, now: float
) -> None:
    await tx.run_each(
        "INSERT INTO invitations (user_id, game_id, inviter_id, sent_at) VALUES (?, ?, ?, ?)"
        " ON CONFLICT (user_id, game_id) DO NOTHING",
        [(user_id, game_id, inviter_id, now) for user_id in user_ids],
    )


async def take_up(sql: Sql, table: Table, user_id: int) -> None:
    """Its host, and whoever invited them to it, are welcome, so all their invitations go."""
    await sql.run(
        "DELETE FROM invitations WHERE user_id = ?1 AND (inviter_id = ?3 OR inviter_id IN"
        " (SELECT inviter_id FROM invitations WHERE user_id = ?1 AND game_id = ?2))",
        user_id,
        table.id,
        table.host_id,
    )


async def delete_before(sql: Sql, cutoff: float) -> None:
    await sql.run("DELETE FROM invitations WHERE sent_at <= ?", cutoff)


async def replace_person(tx: Transaction, user_id: int, alias: int) -> None:
    """Those that they sent still count for the people who got them."""
    await tx.run("DELETE FROM invitations WHERE user_id = ?", user_id)
    await tx.run("UPDATE invitations SET inviter_id = ? WHERE inviter_id = ?", alias, user_id)
