"""A server's seasons."""

from datetime import date

from data.db.database import Sql, Transaction
from data.model.league import MonthlySeason, Season
from data.model.rules import RuleSet
from data.model.venue import LeagueId
from data.stored.codec import RULES


async def every(sql: Sql, league_id: LeagueId, limit: int = 2**31 - 1) -> list[Season]:
    """The current one first. A server where nobody has played yet is in its first."""
    rows = await sql.rows(
        "SELECT number, name, month, ended_at, rules_name, rules, namesakes FROM seasons"
        " WHERE guild_id = ? ORDER BY number DESC LIMIT ?",
        league_id,
        limit,
    )
    return [
        Season(
            league_id,
            number,
            name,
            _month(month),
            ended_at,
            RuleSet(rules_name, RULES.parse(rules)) if rules else None,
            namesakes,
        )
        for number, name, month, ended_at, rules_name, rules, namesakes in rows
    ] or [Season(league_id, 1)]


def _month(stored: str | None) -> date | None:
    return date.fromisoformat(stored) if stored else None


async def current(sql: Sql, league_id: LeagueId) -> Season:
    return (await every(sql, league_id, limit=1))[0]


async def succeed(sql: Sql, successor: Season, now: float, announce_in: int) -> None:
    """Ends the season before this one, whose ranked rules carry over."""
    key = successor.league_id, successor.number - 1
    await sql.run(
        "UPDATE seasons SET ended_at = ?, announce_in = ? WHERE guild_id = ? AND number = ?",
        now,
        announce_in,
        *key,
    )
    await sql.run(
        "INSERT INTO seasons"
        " (guild_id, number, name, month, namesakes, started_at, rules_name, rules)"
        " SELECT guild_id, number + 1, ?, ?, ?, ?, rules_name, rules FROM seasons"
        " WHERE guild_id = ? AND number = ?",
        successor.name,
        successor.month and successor.month.isoformat(),
        successor.namesakes,
        now,
        *key,
    )


async def fix_rules(sql: Sql, league_id: LeagueId, rule_set: RuleSet | None) -> None:
    await sql.run(
        "UPDATE seasons SET rules_name = ?, rules = ? WHERE guild_id = ? AND ended_at IS NULL",
        rule_set and rule_set.name,
        rule_set and RULES.dump(rule_set.rules),
        league_id,
    )


async def set_monthly(
    sql: Sql, league_id: LeagueId, channel_id: int | None, ends_at: float
) -> None:
    await sql.run(
        "UPDATE servers SET monthly_channel = ?, season_ends_at = ? WHERE guild_id = ?",
        channel_id,
        ends_at if channel_id else None,
        league_id,
    )


async def month_end(sql: Sql, league_id: LeagueId) -> float | None:
    """None unless its seasons are monthly."""
    [(ends_at,)] = await sql.rows(
        "SELECT season_ends_at FROM servers WHERE guild_id = ?", league_id
    )
    return ends_at if ends_at is None else float(ends_at)


async def monthly_ends(sql: Sql, before: float, or_after: float) -> list[MonthlySeason]:
    rows = await sql.rows(
        "SELECT guild_id, monthly_channel, season_ends_at, time_zone FROM servers"
        " WHERE (season_ends_at <= ? OR season_ends_at > ?) AND removed_at IS NULL"
        f" AND {sql.part.owns()}",
        before,
        or_after,
    )
    return [MonthlySeason(LeagueId(league_id), *rest) for league_id, *rest in rows]


async def unannounced(sql: Sql) -> list[tuple[Season, int]]:
    rows = await sql.rows(
        "SELECT guild_id, number, name, month, ended_at, namesakes, announce_in FROM seasons"
        f" WHERE announce_in IS NOT NULL AND {sql.part.owns()}"
    )
    return [
        (
            Season(LeagueId(league_id), number, name, _month(month), ended_at, namesakes=namesakes),
            channel_id,
        )
        for league_id, number, name, month, ended_at, namesakes, channel_id in rows
    ]


async def set_announced(sql: Sql, season: Season) -> None:
    await sql.run(
        "UPDATE seasons SET announce_in = NULL WHERE guild_id = ? AND number = ?",
        season.league_id,
        season.number,
    )


async def counts_in_halves(sql: Sql, league_id: LeagueId, number: int) -> bool:
    """False for a season that ended under an earlier release, whose standings stay as they were."""
    query = "SELECT 1 FROM seasons WHERE guild_id = ? AND number = ? AND in_halves = 1"
    return bool(await sql.rows(query, league_id, number))


async def with_a_stale_limit(sql: Sql) -> list[tuple[LeagueId, int]]:
    """Those that an upgrade found under way, with points over a limit that has since changed."""
    rows = await sql.rows(
        f"SELECT guild_id, number FROM seasons WHERE limit_stale = 1 AND {sql.part.owns()}"
    )
    return [(LeagueId(league_id), number) for league_id, number in rows]


async def set_limit_applied(tx: Transaction, league_id: LeagueId, number: int) -> None:
    query = "UPDATE seasons SET limit_stale = 0 WHERE guild_id = ? AND number = ?"
    await tx.run(query, league_id, number)
