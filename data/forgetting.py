"""Taking one person out of every table but the games' snapshots."""

import re

from data.database import Sql, Transaction
from data.tables import FORGOTTEN


async def replace_person(tx: Transaction, user_id: int, alias: int) -> None:
    """Their places stay under the alias, since the others' points and ratings rest on them."""
    for guild_id, name in await tx.rows(
        "SELECT guild_id, name FROM members WHERE user_id = ?", user_id
    ):
        await _strike_from_reasons(tx, guild_id, user_id, name)
    await tx.run("UPDATE members SET name = ? WHERE user_id = ?", FORGOTTEN, user_id)
    for table in ("members", "places", "standings", "league_log"):
        await tx.run(f"UPDATE {table} SET user_id = ? WHERE user_id = ?", alias, user_id)
    for table in ("preferences", "named_in_game", "messages"):
        await tx.run(f"DELETE FROM {table} WHERE user_id = ?", user_id)
    # A damaged snapshot cannot be rewritten, so one that holds the id is emptied.
    await tx.run(
        "UPDATE games SET snapshot = '' WHERE status = 'unreadable' AND instr(snapshot, ?)",
        str(user_id),
    )


async def _strike_from_reasons(sql: Sql, guild_id: int, user_id: int, name: str) -> None:
    mention = re.compile(rf"<@!?{user_id}>|{user_id}|(?<!\w){re.escape(name)}(?!\w)", re.IGNORECASE)
    for number, reason in await sql.rows(
        "SELECT number, reason FROM league_log WHERE guild_id = ? AND reason != ''", guild_id
    ):
        if mention.search(reason):
            struck = mention.sub(FORGOTTEN, reason)
            await sql.run("UPDATE league_log SET reason = ? WHERE number = ?", struck, number)
