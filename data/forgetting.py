"""Taking one person out of every table but the games' snapshots."""

import re

from data.database import Sql, Transaction
from data.game_table import FORGOTTEN
from data.league_log import FORGOTTEN_MENTION


async def replace_person(tx: Transaction, user_id: int, alias: int) -> None:
    """Their places stay under the alias, since the others' points and ratings rest on them."""
    await _strike_from_reasons(tx, user_id)
    owned = tx.part.owns()
    await tx.run(
        f"UPDATE members SET name = ?, username = '' WHERE user_id = ? AND {owned}",
        FORGOTTEN,
        user_id,
    )
    for table in ("members", "places", "standings", "league_log"):
        await tx.run(
            f"UPDATE {table} SET user_id = ? WHERE user_id = ? AND {owned}", alias, user_id
        )
    for column in ("player_id", "opponent_id"):
        await tx.run(
            f"UPDATE league_log SET {column} = ? WHERE {column} = ? AND {owned}", alias, user_id
        )


async def drop_last_traces(sql: Sql, user_id: int) -> None:
    """Once the snapshots have been rewritten, by every process."""
    for table in ("preferences", "lessons_taught", "named_in_game", "messages", "dm_channels"):
        await sql.run(f"DELETE FROM {table} WHERE user_id = ?", user_id)
    # A damaged snapshot cannot be rewritten, so one that holds the id is emptied.
    await sql.run(
        "UPDATE games SET snapshot = '' WHERE status = 'unreadable' AND snapshot LIKE ?",
        f"%{user_id}%",
    )


async def _strike_from_reasons(sql: Sql, user_id: int) -> None:
    """Never by name: anyone can take any word as a nickname, and would then erase it."""
    await sql.run(
        "UPDATE league_log SET reason = ''"
        f" WHERE player_id = ? AND opponent_id IS NULL AND {sql.part.owns()}",
        user_id,
    )
    mention = re.compile(rf"<@!?{user_id}>|(?<!\d){user_id}(?!\d)")
    for number, reason in await sql.rows(
        f"SELECT number, reason FROM league_log WHERE reason LIKE ? AND {sql.part.owns()}",
        f"%{user_id}%",
    ):
        struck = mention.sub(FORGOTTEN_MENTION, reason)
        await sql.run("UPDATE league_log SET reason = ? WHERE number = ?", struck, number)
