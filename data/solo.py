"""Which lessons each person has had, and what they last chose to play."""

from collections.abc import Collection

from data.db.database import Sql, Transaction
from data.model.rules import SoloChoice
from data.model.table_parts import Lesson
from data.stored.codec import RULES
from engine.computers.difficulty import Difficulty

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


async def choice_of(sql: Sql, user_id: int) -> SoloChoice | None:
    rows = await sql.rows(
        "SELECT rules, computers, difficulty FROM solo_choices WHERE user_id = ?", user_id
    )
    if not rows:
        return None
    [(rules, computers, difficulty)] = rows
    return SoloChoice(rules and RULES.parse(rules), computers, Difficulty(difficulty))


async def save_choice(sql: Sql, user_id: int, choice: SoloChoice) -> None:
    await sql.run(
        "INSERT INTO solo_choices (user_id, rules, computers, difficulty) VALUES (?, ?, ?, ?)"
        " ON CONFLICT (user_id) DO UPDATE SET rules = excluded.rules,"
        " computers = excluded.computers, difficulty = excluded.difficulty",
        user_id,
        choice.rules and RULES.dump(choice.rules),
        choice.computers,
        choice.difficulty,
    )


async def forget(sql: Sql, user_id: int) -> None:
    for table in ("lessons_taught", "solo_choices"):
        await sql.run(f"DELETE FROM {table} WHERE user_id = ?", user_id)
