"""The invitations that were lately sent and not taken up."""

from collections.abc import Iterable
from typing import NamedTuple

from data.db.database import Sql, Transaction


class Sent(NamedTuple):
    inviter_id: int
    at: float


async def to_person(sql: Sql, user_id: int, since: float) -> list[Sent]:
    rows = await sql.rows(
        "SELECT inviter_id, sent_at FROM invitations WHERE user_id = ? AND sent_at > ?",
        user_id,
        since,
    )
    return [Sent(*row) for row in rows]


async def count_from(sql: Sql, inviter_id: int, since: float) -> int:
    [(count,)] = await sql.rows(
        "SELECT count(*) FROM invitations WHERE inviter_id = ? AND sent_at > ?", inviter_id, since
    )
    return int(count)


async def add(tx: Transaction, user_ids: Iterable[int], game_id: str, sent: Sent) -> None:
    await tx.run_each(
        "INSERT INTO invitations (user_id, game_id, inviter_id, sent_at) VALUES (?, ?, ?, ?)"
        " ON CONFLICT (user_id, game_id) DO NOTHING",
        [(user_id, game_id, *sent) for user_id in user_ids],
    )


async def take_up(sql: Sql, user_id: int, game_id: str) -> None:
    """Whoever invited them to this game is welcome, so their earlier invitations go too."""
    await sql.run(
        "DELETE FROM invitations WHERE user_id = ?1 AND inviter_id IN"
        " (SELECT inviter_id FROM invitations WHERE user_id = ?1 AND game_id = ?2)",
        user_id,
        game_id,
    )


async def delete_before(sql: Sql, cutoff: float) -> None:
    await sql.run("DELETE FROM invitations WHERE sent_at <= ?", cutoff)


async def replace_person(tx: Transaction, user_id: int, alias: int) -> None:
    """Those that they sent still count for the people who got them."""
    await tx.run("DELETE FROM invitations WHERE user_id = ?", user_id)
    await tx.run("UPDATE invitations SET inviter_id = ? WHERE inviter_id = ?", alias, user_id)
