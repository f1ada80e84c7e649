"""The people whom a server's league knows: their names, and who is kept off its boards."""

from dataclasses import dataclass

from data.database import Sql
from data.game_table import Person


@dataclass(frozen=True, slots=True)
class Member:
    person: Person
    games: int  # ranked
    hidden: bool


async def every(sql: Sql, guild_id: int) -> list[Member]:
    """The most active first."""
    rows = await sql.rows(
        "SELECT coalesce(games, 0), hidden_from, m.user_id, name, username FROM members m"
        " LEFT JOIN standings s ON s.user_id = m.user_id AND s.guild_id = m.guild_id AND board = 0"
        " WHERE m.guild_id = ? ORDER BY 1 DESC, 3",
        guild_id,
    )
    return [Member(Person(*person), games, bool(hidden)) for games, hidden, *person in rows]


async def find(sql: Sql, guild_id: int, user_id: int) -> Person | None:
    rows = await sql.rows(
        "SELECT name, username FROM members WHERE guild_id = ? AND user_id = ?", guild_id, user_id
    )
    return Person(user_id, *rows[0]) if rows else None


async def rename(sql: Sql, guild_id: int, person: Person) -> None:
    """Adds nobody."""
    await sql.run(
        "UPDATE members SET name = ?, username = ? WHERE guild_id = ? AND user_id = ?",
        person.name,
        person.username,
        guild_id,
        person.id,
    )


async def set_hidden(sql: Sql, guild_id: int, user_id: int, from_season: int | None) -> bool:
    """Keeps someone off every board but earlier seasons', or with None puts them back.

    False if that is how it already was.
    """
    return bool(
        await sql.run(
            "UPDATE members SET hidden_from = ? WHERE guild_id = ? AND user_id = ?"
            f" AND hidden_from IS {'NULL' if from_season else 'NOT NULL'}",
            from_season,
            guild_id,
            user_id,
        )
    )


async def is_hidden(sql: Sql, guild_id: int, user_id: int) -> bool:
    return bool(
        await sql.rows(
            "SELECT 1 FROM members WHERE guild_id = ? AND user_id = ? AND hidden_from IS NOT NULL",
            guild_id,
            user_id,
        )
    )
