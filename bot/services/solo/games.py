"""Playing alone against computers: dealt at once, with no clock. A person has one such game."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.services.core.context import Context
from bot.services.core.game_store import GAME_CLOSING
from bot.services.core.peers import Question
from bot.services.core.refusals import Refused
from bot.services.lobby import opening
from bot.services.people.forgetting import REPLACING_PERSON
from bot.services.rules import rule_sets
from bot.services.rules.refusals import COUNTDOWN_HAS_NO_LENGTH
from bot.services.solo.lessons import after_move
from bot.services.table import dealing, playing
from bot.services.table.dealing import Plan
from bot.services.table.playing import AFTER_MOVE
from data import solo as lessons_taught
from data.db.database import Transaction
from data.model.game import Game
from data.model.people import Person
from data.model.rules import RuleSet, SoloOptions
from data.model.table import Pace, Table
from data.model.venue import Channel, LeagueId, Venue
from data.stored import rules_code
from engine.computers.difficulty import Difficulty
from engine.presets import CLASSIC
from engine.rules import Length

FIND_SOLO = Question("find_solo")
GIVE_UP_SOLO = Question("give_up_solo")


def register(context: Context) -> None:
    context.answers[FIND_SOLO] = partial(_find, context)
    context.answers[GIVE_UP_SOLO] = partial(give_up, context)
    context.hooks[AFTER_MOVE].append(after_move)
    context.hooks[GAME_CLOSING].append(_save_lessons)
    context.hooks[REPLACING_PERSON].append(
        lambda tx, user_id, _: lessons_taught.forget(tx, user_id)
    )


async def plan_for(context: Context, league_id: LeagueId, options: SoloOptions) -> Plan:
    """One round unless asked otherwise, so Countdown is played only when it is named.

    A code says how long its game is, and a match with a changing deal keeps its rounds. Computers
    are added to make up the pairs.
    """
    found = await rule_sets.find(context, league_id, options.rules)
    if found.rules.goal.has_levels and options.rules is None:
        found = RuleSet(CLASSIC.preset, CLASSIC)
    if not found.rules.goal.has_levels:
        coded = options.rules and rules_code.is_code(options.rules)
        length = Length(options.length or (found.rules.length if coded else Length.ROUND))
        if not (
            length is Length.MATCH and found.rules.deal_changes and found.rules.goal.has_totals
        ):
            found = replace(found, rules=replace(found.rules, length=length))
    elif options.length:
        raise Refused(COUNTDOWN_HAS_NO_LENGTH)
    found = rule_sets.with_partners(found, partners=options.partners)
    seats = found.rules.table_for(1 + options.computers)
    dealing.check_can_deal(found.rules, seats)
    return Plan(found, Pace.UNTIMED, (options.difficulty,) * (seats - 1))


async def usual_rules(context: Context, league_id: LeagueId) -> RuleSet:
    return (await plan_for(context, league_id, SoloOptions(computers=1))).rule_set


async def in_brief(
    context: Context, league_id: LeagueId, options: SoloOptions, plan: Plan
) -> SoloOptions:
    """Options that give the same plan, for a button, whose id cannot hold all that was typed."""
    options = replace(options, partners=None)
    named = replace(options, rules=options.rules and plan.rule_set.name)
    with suppress(Refused):
        if await plan_for(context, league_id, named) == plan:
            return named
    code = rules_code.write(plan.rule_set.rules).replace("-", "")
    return replace(options, rules=code, length=None)


async def plan_for_friends(context: Context, league_id: LeagueId, solo: Table) -> Plan:
    """With the rules that were chosen. If none were, a table's usual ones, which are ranked."""
    if solo.rules == (await usual_rules(context, league_id)).rules:
        return Plan(await opening.rules_for(context, league_id, None), Pace.LIVE, ())
    # Another server may have saved other rules under that name.
    name = solo.rules_name if solo.league_id == league_id else solo.rules.preset
    return Plan(RuleSet(name, solo.rules), Pace.LIVE, ())


def plan_of(table: Table, difficulty: Difficulty | None = None) -> Plan:
    computers = tuple(difficulty or p.computer for p in table.players if p.computer)
    return Plan(RuleSet(table.rules_name, table.rules), Pace.UNTIMED, computers)


async def start_or_resume(
    context: Context, league_id: LeagueId, person: Person, plan: Plan
) -> Game:
    """A game under way comes first: a new one must not be a way out of losing it."""
    players = await opening.starting_players(context, person, plan)
    lessons = await lessons_taught.untaught(context.db, person.id)
    channel = Channel(league_id, 0, "", Venue.SOLO)
    usual, rules = SoloOptions(), (await usual_rules(context, league_id)).rules
    computers = (usual.difficulty,) * (rules.table_for(1 + usual.computers) - 1)
    is_custom = (plan.rule_set.rules, plan.computers) != (rules, computers)

    def make() -> Game:
        game = dealing.dealt(dealing.new_lobby(channel, players, plan), context.now())
        return replace(game, table=replace(game.table, lessons=lessons, is_custom_solo=is_custom))

    async with context.locks.seating:
        return context.open_games.solo_of(person.id) or await dealing.add_game(context, make)


async def start_afresh(
    context: Context, league_id: LeagueId, person: Person, plan: Plan, giving_up: str
) -> Game:
    await give_up(context, giving_up, person.id)
    await context.peers.ask(GIVE_UP_SOLO, giving_up, person.id)
    return await start_or_resume(context, league_id, person, plan)


async def give_up(context: Context, game_id: str, user_id: int) -> None:
    """If this process has that game."""
    if game_id in context.open_games:
        with suppress(Refused):  # it has ended meanwhile
            await playing.leave(context, game_id, user_id)


async def _find(context: Context, user_id: int) -> str | None:
    game = context.open_games.solo_of(user_id)
    return game.table.id if game else None


async def _save_lessons(tx: Transaction, game: Game, _: float) -> Game:
    if game.table.venue is Venue.SOLO and not game.table.daily:  # which teaches nothing
        await lessons_taught.save(tx, game.table.host_id, game.table.lessons)
    return game
