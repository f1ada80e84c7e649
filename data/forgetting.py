"""Taking one person out of every table but the games' snapshots."""

import re

from data.database import Sql, Transaction
from data.tables import FORGOTTEN


async def replace_person(tx: Transaction, user_id: int, alias: int) -> None:
    """Their places stay under the alias, since the others' points and ratings rest on them."""
    await _strike_from_reasons(tx, user_id)
    await tx.run("UPDATE members SET name = ? WHERE user_id = ?", FORGOTTEN, user_id)
    for table in ("members", "places", "standings", "league_log"):
        await tx.run(f"UPDATE {table} SET user_id = ? WHERE user_id = ?", alias, user_id)
    await tx.run("UPDATE league_log SET player_id = ? WHERE player_id = ?", alias, user_id)
    await tx.run("DELETE FROM preferences WHERE user_id = ?", user_id)


async def drop_last_traces(sql: Sql, user_id: int) -> None:
    """Once the snapshots have been rewritten."""
    for table in ("named_in_game", "messages"):
        await sql.run(f"DELETE FROM {table} WHERE user_id = ?", user_id)
    # A damaged snapshot cannot be rewritten, so one that holds the id is emptied.
    await sql.run(
        "UPDATE games SET snapshot = '' WHERE status = 'unreadable' AND instr(snapshot, ?)",
        str(user_id),
    )


async def _strike_from_reasons(sql: Sql, user_id: int) -> None:
    for number, reason, name in await sql.rows(
        "SELECT number, reason, name FROM league_log l"
        " LEFT JOIN members m ON m.guild_id = l.guild_id AND m.user_id = ?"
        " WHERE instr(reason, ?) OR (name IS NOT NULL AND reason != '')",
        user_id,
        str(user_id),
    ):
        named = rf"|(?<!\w){re.escape(name)}(?!\w)" if name else ""
        struck = re.sub(rf"<@!?{user_id}>|{user_id}{named}", FORGOTTEN, reason, flags=re.IGNORECASE)
        if struck != reason:
            await sql.run("UPDATE league_log SET reason = ? WHERE number = ?", struck, number)
