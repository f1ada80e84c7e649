"""The preferences that people have chosen."""

from data.database import Sql
from data.preferences import Preferences
from data.stored import preferences as stored_preferences


async def load(sql: Sql, user_id: int) -> Preferences:
    rows = await sql.rows("SELECT preferences FROM preferences WHERE user_id = ?", user_id)
    return stored_preferences.parse(rows[0][0]) if rows else Preferences()


async def save(sql: Sql, user_id: int, preferences: Preferences) -> None:
    await sql.run(
        "INSERT INTO preferences (user_id, preferences) VALUES (?, ?)"
        " ON CONFLICT (user_id) DO UPDATE SET preferences = excluded.preferences",
        user_id,
        stored_preferences.dump(preferences),
    )
