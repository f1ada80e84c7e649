"""The languages of people, servers and channels."""

from data.db.database import Sql
from data.model.people import LanguageSource
from data.model.venue import LeagueId

Key = tuple[LanguageSource, int]


async def load_all(sql: Sql) -> dict[Key, str]:
    rows = await sql.rows("SELECT source, id, language FROM languages")
    return {(LanguageSource(source), id): language for source, id, language in rows}


async def load(sql: Sql, key: Key) -> str | None:
    rows = await sql.rows("SELECT language FROM languages WHERE source = ? AND id = ?", *key)
    return rows[0][0] if rows else None


async def save(sql: Sql, key: Key, language: str, league_id: LeagueId | None) -> None:
    await sql.run(
        "INSERT INTO languages (source, id, language, guild_id) VALUES (?, ?, ?, ?)"
        " ON CONFLICT (source, id) DO UPDATE SET language = excluded.language",
        key[0].value,
        key[1],
        language,
        league_id,
    )


async def delete(sql: Sql, key: Key) -> None:
    await sql.run("DELETE FROM languages WHERE source = ? AND id = ?", key[0].value, key[1])


async def of_server(sql: Sql, league_id: LeagueId) -> list[Key]:
    rows = await sql.rows("SELECT source, id FROM languages WHERE guild_id = ?", league_id)
    return [(LanguageSource(source), id) for source, id in rows]


async def people_in_no_game(sql: Sql) -> set[int]:
    """Of those whose Discord language is kept. Only closed games are looked at."""
    rows = await sql.rows(
        "SELECT id FROM languages WHERE source = ? AND NOT EXISTS"
        " (SELECT 1 FROM named_in_game named WHERE named.user_id = languages.id)",
        LanguageSource.PERSON_LOCALE.value,
    )
    return {user_id for (user_id,) in rows}
