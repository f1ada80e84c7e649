"""The rule sets that a server has saved, and its default."""

from data.db.database import Sql
from data.model.rules import RuleSet, fold
from data.model.venue import LeagueId
from data.stored.codec import RULES


async def saved(sql: Sql, league_id: LeagueId) -> list[RuleSet]:
    rows = await sql.rows(
        "SELECT name, rules FROM rule_sets WHERE guild_id = ? ORDER BY folded_name", league_id
    )
    return [RuleSet(name, RULES.parse(rules)) for name, rules in rows]


async def save(sql: Sql, league_id: LeagueId, rule_set: RuleSet) -> None:
    await sql.run(
        "INSERT INTO rule_sets (guild_id, folded_name, name, rules) VALUES (?, ?, ?, ?)"
        " ON CONFLICT (guild_id, folded_name)"
        " DO UPDATE SET name = excluded.name, rules = excluded.rules",
        league_id,
        fold(rule_set.name),
        rule_set.name,
        RULES.dump(rule_set.rules),
    )


async def delete(sql: Sql, league_id: LeagueId, name: str) -> None:
    values = league_id, fold(name)
    await sql.run("DELETE FROM rule_sets WHERE guild_id = ? AND folded_name = ?", *values)
    await sql.run(
        "UPDATE servers SET default_rules = NULL WHERE guild_id = ? AND default_rules = ?", *values
    )


async def default(sql: Sql, league_id: LeagueId) -> str | None:
    rows = await sql.rows("SELECT default_rules FROM servers WHERE guild_id = ?", league_id)
    return rows[0][0] if rows else None


async def set_default(sql: Sql, league_id: LeagueId, name: str) -> None:
    await sql.run("UPDATE servers SET default_rules = ? WHERE guild_id = ?", fold(name), league_id)
