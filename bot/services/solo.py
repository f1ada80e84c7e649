"""Playing alone against computers: dealt at once, with no clock. A person has one such game."""

from contextlib import suppress
from dataclasses import dataclass, replace

from bot.services import leaving, lobby, rule_sets
from bot.services.context import Context
from bot.services.lobby import Plan
from bot.services.peers import Question
from bot.services.refusals import Problem, Refused
from data import lessons_taught
from data.game_table import Channel, Pace, Person, Table
from data.games import Game
from data.rule_sets import RuleSet
from data.stored import rules_code
from data.venue import Venue
from engine.computers.difficulty import Difficulty
from engine.presets import CLASSIC
from engine.rules import Length


@dataclass(frozen=True, slots=True)
class Options:
    """As they were typed. None: left out."""

    rules: str | None = None
    length: str | None = None
    computers: int = 2
    difficulty: Difficulty = Difficulty.EASY


async def plan_for(context: Context, guild_id: int, options: Options) -> Plan:
    """One round unless asked otherwise, so Countdown is played only when it is named.

    A code says how long its game is.
    """
    found = await rule_sets.find(context, guild_id, options.rules)
    if found.rules.goal.has_levels and options.rules is None:
        found = RuleSet(CLASSIC.preset, CLASSIC)
    if not found.rules.goal.has_levels:
        coded = options.rules and rules_code.is_code(options.rules)
        length = Length(options.length or (found.rules.length if coded else Length.ROUND))
        found = replace(found, rules=replace(found.rules, length=length))
    elif options.length:
        raise Refused(Problem.COUNTDOWN_HAS_NO_LENGTH)
    lobby.check_can_deal(found.rules, 1 + options.computers)
    return Plan(found, Pace.UNTIMED, (options.difficulty,) * options.computers)


def plan_of(table: Table, difficulty: Difficulty | None = None) -> Plan:
    computers = tuple(difficulty or p.computer for p in table.players if p.computer)
    return Plan(RuleSet(table.rules_name, table.rules), Pace.UNTIMED, computers)


async def start_or_resume(context: Context, guild_id: int, person: Person, plan: Plan) -> Game:
    """A game under way comes first: a new one must not be a way out of losing it."""
    players = await lobby.starting_players(context, person, plan)
    lessons = await lessons_taught.untaught(context.db, person.id)
    channel = Channel(guild_id, 0, "", Venue.SOLO)

    def make() -> Game:
        game = lobby.dealt(lobby.new_lobby(channel, players, plan), context.now())
        return replace(game, table=replace(game.table, lessons=lessons))

    async with context.locks.seating:
        return context.open_games.solo_of(person.id) or await lobby.add_game(context, make)


async def start_afresh(
    context: Context, guild_id: int, person: Person, plan: Plan, giving_up: str
) -> Game:
    await give_up(context, giving_up, person.id)
    await context.peers.ask(Question.GIVE_UP_SOLO, giving_up, person.id)
    return await start_or_resume(context, guild_id, person, plan)


async def give_up(context: Context, game_id: str, user_id: int) -> None:
    """If this process has that game."""
    if game_id in context.open_games:
        with suppress(Refused):  # it has ended meanwhile
            await leaving.leave(context, game_id, user_id)
