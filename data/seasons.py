"""A server's seasons."""

from dataclasses import dataclass

from data.database import Sql
from data.rule_sets import STORED_RULES, RuleSet
from data.servers import FIRST_SEASON


@dataclass(frozen=True, slots=True)
class Season:
    guild_id: int
    number: int
    name: str
    ended_at: float | None = None
    rule_set: RuleSet | None = None  # if set, only these rules are ranked


async def every(sql: Sql, guild_id: int, limit: int = -1) -> list[Season]:
    """The current one first. A server where nobody has played yet is in its first."""
    rows = await sql.rows(
        "SELECT number, name, ended_at, rules_name, rules FROM seasons"
        " WHERE guild_id = ? ORDER BY number DESC LIMIT ?",
        guild_id,
        limit,
    )
    return [
        Season(
            guild_id,
            number,
            name,
            ended_at,
            RuleSet(rules_name, STORED_RULES.validate_json(rules)) if rules else None,
        )
        for number, name, ended_at, rules_name, rules in rows
    ] or [Season(guild_id, 1, FIRST_SEASON)]


async def current(sql: Sql, guild_id: int) -> Season:
    return (await every(sql, guild_id, limit=1))[0]


async def succeed(sql: Sql, season: Season, name: str, now: float, announce_in: int) -> None:
    """Ends the season and starts the next, which keeps its ranked rules."""
    key = season.guild_id, season.number
    await sql.run(
        "UPDATE seasons SET ended_at = ?, announce_in = ? WHERE guild_id = ? AND number = ?",
        now,
        announce_in,
        *key,
    )
    await sql.run(
        "INSERT INTO seasons (guild_id, number, name, started_at, rules_name, rules)"
        " SELECT guild_id, number + 1, ?, ?, rules_name, rules FROM seasons"
        " WHERE guild_id = ? AND number = ?",
        name,
        now,
        *key,
    )


async def fix_rules(sql: Sql, guild_id: int, rule_set: RuleSet | None) -> None:
    await sql.run(
        "UPDATE seasons SET rules_name = ?, rules = ? WHERE guild_id = ? AND ended_at IS NULL",
        rule_set and rule_set.name,
        rule_set and STORED_RULES.dump_json(rule_set.rules).decode(),
        guild_id,
    )


async def set_monthly(sql: Sql, guild_id: int, channel_id: int | None, ends_at: float) -> None:
    await sql.run(
        "UPDATE servers SET monthly_channel = ?, season_ends_at = ? WHERE guild_id = ?",
        channel_id,
        ends_at if channel_id else None,
        guild_id,
    )


async def month_is_up(sql: Sql, now: float) -> dict[int, int]:
    """The servers whose monthly season is due to end, each with its channel."""
    return dict(
        await sql.rows(
            "SELECT guild_id, monthly_channel FROM servers"
            " WHERE season_ends_at <= ? AND removed_at IS NULL",
            now,
        )
    )


async def unannounced(sql: Sql) -> list[tuple[Season, int]]:
    rows = await sql.rows(
        "SELECT guild_id, number, name, ended_at, announce_in FROM seasons"
        " WHERE announce_in IS NOT NULL"
    )
    return [(Season(*season), channel_id) for *season, channel_id in rows]


async def set_announced(sql: Sql, season: Season) -> None:
    await sql.run(
        "UPDATE seasons SET announce_in = NULL WHERE guild_id = ? AND number = ?",
        season.guild_id,
        season.number,
    )
