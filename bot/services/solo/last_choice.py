"""What plain `/eights solo` deals: whatever its player last chose."""

from dataclasses import replace

from bot.services.core.context import Context
from bot.services.rules import rule_sets
from bot.services.solo import games
from bot.services.table.dealing import Plan
from data import solo as stored
from data.model.rules import RuleSet, SoloChoice, SoloOptions
from data.model.table import Pace, Table
from data.model.venue import LeagueId
from engine.conflicts import conflict
from engine.presets import PRESETS
from engine.rules import Rules


async def plan_for(context: Context, league_id: LeagueId, user_id: int) -> Plan:
    choice = await stored.choice_of(context.db, user_id)
    if choice is None:
        return await games.plan_for(context, league_id, SoloOptions())
    if choice.rules is None:
        rule_set = await games.usual_rules(context, league_id)
    else:
        rule_set = await _named(context, league_id, choice.rules)
    rules = rule_set.rules  # another server's usual ones may need fewer seats, or pairs
    seats, fewest = rules.table_for(1 + choice.computers), rules.table_for(1)
    while seats > fewest and conflict(rules, seats):
        seats -= 1
    return Plan(rule_set, Pace.UNTIMED, (choice.difficulty,) * (seats - 1))


async def _named(context: Context, league_id: LeagueId, rules: Rules) -> RuleSet:
    """No name is kept, since a saved set's may mean other rules here, or nothing any more."""
    offered = [each.rule_set for each in await rule_sets.on_offer(context.db, league_id)]
    offered.sort(key=lambda each: each.name not in PRESETS)
    names = (each.name for each in offered if replace(each.rules, length=rules.length) == rules)
    return RuleSet(next(names, rules.preset), rules)


async def keep(context: Context, table: Table, options: SoloOptions) -> None:
    """Rules that they left to the place are not kept, so each place still gives its own."""
    is_chosen = options.rules or options.length or options.partners is not None
    rules = table.rules if is_chosen else None
    choice = SoloChoice(rules, options.computers, options.difficulty)
    await stored.save_choice(context.db, table.host_id, choice)


async def keep_repeated(context: Context, table: Table) -> None:
    """For a game that was started from the result of another."""
    last = await stored.choice_of(context.db, table.host_id)
    usual = await games.usual_rules(context, table.league_id)
    is_chosen = table.rules != usual.rules or (last is not None and last.rules == table.rules)
    computers = games.plan_of(table).computers
    choice = SoloChoice(table.rules if is_chosen else None, len(computers), computers[0])
    await stored.save_choice(context.db, table.host_id, choice)
