"""Which lessons each person has had."""

from collections.abc import Collection

from data.db.database import Sql, Transaction
from data.model.table_parts import Lesson

_TAUGHT_ONCE = tuple(lesson for lesson in Lesson if lesson is not Lesson.CALLED_FOR_YOU)


async def untaught(sql: Sql, user_id: int) -> tuple[Lesson, ...]:
    rows = await sql.rows("SELECT lesson FROM lessons_taught WHERE user_id = ?", user_id)
    taught = {lesson for (lesson,) in rows}
    return tuple(lesson for lesson in _TAUGHT_ONCE if lesson not in taught)


async def save(tx: Transaction, user_id: int, left: Collection[Lesson]) -> None:
    """Every lesson has been taught but those that are left."""
    await tx.run_each(
        "INSERT INTO lessons_taught (user_id, lesson) VALUES (?, ?)"
        " ON CONFLICT (user_id, lesson) DO NOTHING",
        [(user_id, lesson) for lesson in _TAUGHT_ONCE if lesson not in left],
    )


async def forget(sql: Sql, user_id: int) -> None:
    await sql.run("DELETE FROM lessons_taught WHERE user_id = ?", user_id)
