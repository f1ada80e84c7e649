"""The preferences that people have chosen, and the last traces of someone who is forgotten."""

from collections.abc import Iterable

from data.db.database import Sql
from data.model.people import Preferences
from data.stored.codec import PREFERENCES

_AT_ONCE = 500


async def preferences_of(sql: Sql, user_id: int) -> Preferences:
    rows = await sql.rows("SELECT preferences FROM preferences WHERE user_id = ?", user_id)
    return PREFERENCES.parse(rows[0][0]) if rows else Preferences()


async def preferences_of_each(sql: Sql, user_ids: Iterable[int]) -> dict[int, Preferences]:
    """Those who have chosen none are left out."""
    wanted, found = list(user_ids), {}
    for start in range(0, len(wanted), _AT_ONCE):
        some = wanted[start : start + _AT_ONCE]
        marks = ", ".join("?" * len(some))
        query = f"SELECT user_id, preferences FROM preferences WHERE user_id IN ({marks})"
        for user_id, stored in await sql.rows(query, *some):
            found[user_id] = PREFERENCES.parse(stored)
    return found


async def save_preferences(sql: Sql, user_id: int, preferences: Preferences) -> None:
    await sql.run(
        "INSERT INTO preferences (user_id, preferences) VALUES (?, ?)"
        " ON CONFLICT (user_id) DO UPDATE SET preferences = excluded.preferences",
        user_id,
        PREFERENCES.dump(preferences),
    )


async def drop_last_traces(sql: Sql, user_id: int) -> None:
    """Once the snapshots have been rewritten, by every process."""
    for table in ("preferences", "named_in_game", "messages", "dm_channels"):
        await sql.run(f"DELETE FROM {table} WHERE user_id = ?", user_id)
    # A damaged snapshot cannot be rewritten, so one that holds the id is emptied.
    await sql.run(
        "UPDATE games SET snapshot = '' WHERE status = 'unreadable' AND snapshot LIKE ?",
        f"%{user_id}%",
    )
