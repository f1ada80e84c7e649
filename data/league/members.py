"""The people whom a server's league knows: their names, and who is kept off its boards."""

import re

from data.db.database import Sql, Transaction
from data.model.league import FORGOTTEN_MENTION, Member
from data.model.people import FORGOTTEN, Person
from data.model.venue import LeagueId


async def every(sql: Sql, league_id: LeagueId) -> list[Member]:
    """The most active first."""
    rows = await sql.rows(
        "SELECT coalesce(games, 0), hidden_from, m.user_id, name, username FROM members m"
        " LEFT JOIN standings s ON s.user_id = m.user_id AND s.guild_id = m.guild_id AND board = 0"
        " WHERE m.guild_id = ? ORDER BY 1 DESC, 3",
        league_id,
    )
    return [Member(Person(*person), games, bool(hidden)) for games, hidden, *person in rows]


async def find(sql: Sql, league_id: LeagueId, user_id: int) -> Person | None:
    rows = await sql.rows(
        "SELECT name, username FROM members WHERE guild_id = ? AND user_id = ?", league_id, user_id
    )
    return Person(user_id, *rows[0]) if rows else None


async def with_names(sql: Sql, league_id: LeagueId, typed: str) -> str:
    """Each mention of someone whom the league knows becomes their name."""
    for mention, user_id in set(re.findall(r"(<@!?(\d{1,18}|[1-8]\d{18})>)", typed)):
        if (person := await find(sql, league_id, int(user_id))) and person.name:
            typed = typed.replace(mention, person.name)
    return typed


async def rename(sql: Sql, league_id: LeagueId, person: Person) -> None:
    """Adds nobody."""
    await sql.run(
        "UPDATE members SET name = ?, username = ? WHERE guild_id = ? AND user_id = ?",
        person.name,
        person.username,
        league_id,
        person.id,
    )


async def set_hidden(sql: Sql, league_id: LeagueId, user_id: int, from_season: int | None) -> bool:
    """Keeps someone off every board but earlier seasons', or with None puts them back.

    False if that is how it already was.
    """
    return bool(
        await sql.run(
            "UPDATE members SET hidden_from = ? WHERE guild_id = ? AND user_id = ?"
            f" AND hidden_from IS {'NULL' if from_season else 'NOT NULL'}",
            from_season,
            league_id,
            user_id,
        )
    )


async def is_hidden(sql: Sql, league_id: LeagueId, user_id: int) -> bool:
    return bool(
        await sql.rows(
            "SELECT 1 FROM members WHERE guild_id = ? AND user_id = ? AND hidden_from IS NOT NULL",
            league_id,
            user_id,
        )
    )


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
