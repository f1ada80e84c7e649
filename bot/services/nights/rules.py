"""Which rules a night plays, and how they follow the season's."""

from contextlib import suppress
from dataclasses import replace

from bot.services.core.refusals import Refused
from bot.services.nights.refusals import NO_PARTNERS_AT_NIGHT
from bot.services.nights.seating import LARGEST_TABLE
from bot.services.rules import rule_sets
from bot.services.rules.offers import SEASON
from data import nights
from data.db.database import Sql
from data.league import log as league_log
from data.league import seasons
from data.model.night import Night, NightRules, RulesFrom, Stage
from data.model.rules import RuleSet, fold
from data.model.venue import LeagueId
from engine.conflicts import conflict
from engine.rules import MIN_PLAYERS, Length


async def choose(
    sql: Sql, league_id: LeagueId, name: str | None, length: Length | None
) -> NightRules:
    """Games are of one deal, unless a length was asked for or the season's rules fix it."""
    found = await rule_sets.find_in(sql, league_id, name, length)
    if found.rules.partners:
        raise Refused(NO_PARTNERS_AT_NIGHT)
    ranked = (await seasons.current(sql, league_id)).rule_set
    default = name is None or fold(name) == SEASON
    if not (length or (ranked and default) or found == ranked) and found.rules.goal.has_totals:
        found = await rule_sets.find_in(sql, league_id, name, Length.ROUND)
    for players in range(MIN_PLAYERS, LARGEST_TABLE + 1):
        if reason := conflict(found.rules, players):
            raise Refused(reason)
    source = RulesFrom.DEFAULT if default else RulesFrom.ORGANISER
    return NightRules(found, source, length, ranked.rules if ranked else None)


async def changed(
    sql: Sql, league_id: LeagueId, old: NightRules, name: str | None, length: Length | None
) -> NightRules:
    """Whichever of the two is None stays as it was."""
    if name is None and length is None:
        return old
    if name is None and length and old.source is not RulesFrom.DEFAULT:
        return replace(old, rule_set=rule_sets.with_length(old.rule_set, length), length=length)
    if length is None:
        with suppress(Refused):  # Countdown, for one, takes no length
            return await choose(sql, league_id, name, old.length)
    return await choose(sql, league_id, name, length)


async def as_of_now(sql: Sql, league_id: LeagueId, rules: NightRules) -> NightRules:
    """For a night that is yet to be dealt. It keeps its own if the default suits no night."""
    if rules.source is RulesFrom.DEFAULT:
        for length in (rules.length, None):  # Countdown, for one, takes no length
            with suppress(Refused):
                return replace(await choose(sql, league_id, None, length), length=rules.length)
    ranked = (await seasons.current(sql, league_id)).rule_set
    return replace(rules, season_rules=ranked.rules if ranked else None)


async def inferred(sql: Sql, night: Night) -> NightRules:
    """For a night of release 2.0.0: it is on default rules if they were so when it was planned."""
    rules = await as_of_now(sql, night.league_id, night.rules)
    default = await _were_default(sql, night)
    rules = replace(rules, source=RulesFrom.DEFAULT if default else RulesFrom.ORGANISER)
    return rules if night.sittings else await as_of_now(sql, night.league_id, rules)


async def _were_default(sql: Sql, night: Night) -> bool:
    # Only the first sign-up of a series still tells when it was planned.
    first = night.stage is Stage.SIGN_UP and not (
        night.weekly and await nights.had_earlier(sql, night)
    )
    *earlier, _ = names = await league_log.ranked_rules_since(
        sql, night.league_id, night.counted_from if first else 0
    )
    defaults: list[RuleSet | None] = [(await seasons.current(sql, night.league_id)).rule_set]
    if "" in names:
        with suppress(Refused):
            name = await rule_sets.server_default(sql, night.league_id)
            defaults.append((await choose(sql, night.league_id, name, None)).rule_set)
    # The log keeps only the names of earlier ones.
    return night.rule_set.name in earlier or any(
        each and each.rules.plays_like(night.rule_set.rules) for each in defaults
    )
