"""Opening a table, and everything that happens at it before the deal."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, replace

from bot.services import game_steps, hosts, limits
from bot.services.context import Context
from bot.services.ids import new_id
from bot.services.peers import Question
from bot.services.refusals import Problem, Refused
from data import saved_preferences, seasons
from data.game_table import Channel, Departure, Ending, Pace, Person, Player, Table
from data.games import Game
from data.preferences import Reminders
from data.rule_sets import RuleSet
from data.table_notice import Topic
from data.venue import Venue
from engine.computers.difficulty import Difficulty
from engine.conflicts import conflict
from engine.dealing import new_game
from engine.rules import MAX_PLAYERS, MIN_PLAYERS, Rules
from engine.shuffle import seal

# "Eight", in as many languages as a table has seats.
COMPUTER_NAMES = (
    "Otto",
    "Hachi",
    "Walu",
    "Sekiz",
    "Nane",
    "Huit",
    "Lapan",
    "Zortzi",
    "Acht",
    "Wyth",
)


@dataclass(frozen=True, slots=True)
class Plan:
    """What a new table starts with."""

    rule_set: RuleSet
    pace: Pace = Pace.LIVE
    computers: tuple[Difficulty, ...] = ()
    casual: bool = False


def new_seed() -> str:
    return secrets.token_hex(16)


async def open_table(context: Context, channel: Channel, host: Person, plan: Plan) -> Game:
    players = await starting_players(context, host, plan)
    season_rules = await _season_rules(context, channel.guild_id)
    elsewhere = await tables_elsewhere(context, host.id)

    def make() -> Game:
        game = new_lobby(channel, players, plan, season_rules)
        return game_steps.restart_clock(game, context.now())

    async with context.locks.seating:
        if context.open_games.in_channel(channel.id):
            raise Refused(Problem.CHANNEL_BUSY)
        if _tables(context.open_games.of_server(channel.guild_id)) >= limits.TABLES_PER_SERVER:
            raise Refused(Problem.SERVER_FULL)
        check_free(context, host, elsewhere)
        return await add_game(context, make)


async def starting_players(context: Context, host: Person, plan: Plan) -> tuple[Player, ...]:
    players: tuple[Player, ...] = (await player_for(context, host),)
    for level in plan.computers:
        players = _with_computer(players, level)
    check_can_deal(plan.rule_set.rules, len(players))
    return players


def new_lobby(
    channel: Channel, players: tuple[Player, ...], plan: Plan, season_rules: Rules | None = None
) -> Game:
    """The first player is its host."""
    seed, host_id = new_seed(), players[0].user_id
    assert host_id is not None
    table = Table(
        id=new_id(),
        guild_id=channel.guild_id,
        channel_id=channel.id,
        channel_name=channel.name,
        venue=channel.venue,
        host_id=host_id,
        players=players,
        rules=plan.rule_set.rules,
        rules_name=plan.rule_set.name,
        pace=plan.pace,
        seal=seal(seed),
        deadline=0,
        casual=plan.casual,
        season_rules=season_rules,
    )
    return Game(table, seed)


async def add_game(context: Context, make: Callable[[], Game]) -> Game:
    for _ in range(3):  # again, should the id be taken
        if await context.games.add(game := make()):
            return game
    raise Refused(Problem.CHANNEL_BUSY)


def dealt(game: Game, now: float) -> Game:
    state, events = new_game(game.table.rules, len(game.table.players), game.seed)
    return game_steps.restart_clock(replace(game, state=state, events=tuple(events)), now)


def with_newcomer(game: Game, player: Player, now: float) -> Game:
    """A slow lobby tells its host, but of each person only once."""
    table = game.table
    check_can_deal(table.rules, len(table.players) + 1)
    if len(table.people) == 1:  # until now the host has kept nobody waiting
        table = replace(table, host_awaited_from=now)
    host = table.people[table.host_id]
    told_of = [notice.about_id for notice in table.notices if notice.topic is Topic.JOINED]
    wants_to_know = table.pace is Pace.SLOW and host.preferences.reminders is not Reminders.OFF
    if wants_to_know and player.user_id not in told_of and len(told_of) < limits.JOIN_NOTICES:
        notice = host.notice(Topic.JOINED, player.user_id or 0)
        table = replace(table, notices=(*table.notices, notice))
    table = replace(table, players=(*table.players, player))
    return game_steps.restart_clock(replace(game, table=table), now)


async def leave(context: Context, game_id: str, user_id: int) -> Game:
    """Refused once the cards are out: a click that the deal overtook must not cost a game."""

    def step(game: Game) -> Game:
        hosted_lobby(game, None)
        return game_steps.depart(
            game, game_steps.seat_of(game, user_id), Departure.LEFT, context.now()
        )

    return await context.games.change(game_id, step)


async def remove_person(context: Context, game_id: str, host_id: int, user_id: int) -> Game:
    def step(game: Game) -> Game:
        table = hosted_lobby(game, host_id)
        if user_id == host_id:
            raise Refused(Problem.HOST_REMOVES_OTHERS)
        if user_id not in table.people:
            raise Refused(Problem.PLAYER_NOT_SEATED)
        seat = game_steps.seat_of(game, user_id)
        return game_steps.depart(game, seat, Departure.REMOVED, context.now())

    return await context.games.change(game_id, step)


async def add_computer(context: Context, game_id: str, user_id: int, level: Difficulty) -> Game:
    def add(table: Table) -> Table:
        return replace(table, players=_with_computer(table.players, level))

    return await _arrange(context, game_id, user_id, add)


async def remove_computer(context: Context, game_id: str, user_id: int) -> Game:
    def remove(table: Table) -> Table:
        computers = [player for player in table.players if player.computer]
        if not computers:
            raise Refused(Problem.NO_COMPUTER)
        return replace(table, players=tuple(p for p in table.players if p is not computers[-1]))

    return await _arrange(context, game_id, user_id, remove)


async def set_casual(context: Context, game_id: str, user_id: int, casual: bool) -> Game:
    return await _arrange(context, game_id, user_id, lambda table: replace(table, casual=casual))


async def use_rules(context: Context, game_id: str, user_id: int, rule_set: RuleSet) -> Game:
    def use(table: Table) -> Table:
        return replace(table, rules=rule_set.rules, rules_name=rule_set.name)

    return await _arrange(context, game_id, user_id, use)


async def change_rules(
    context: Context, game_id: str, user_id: int, edit: Callable[[Rules], Rules]
) -> Game:
    def change(table: Table) -> Table:
        rules = edit(table.rules)
        # Changed, these are no longer the rules that the server saved under their name.
        name = table.rules_name if rules == table.rules else rules.preset
        return replace(table, rules=rules, rules_name=name)

    return await _arrange(context, game_id, user_id, change)


async def start(context: Context, game_id: str, user_id: int) -> Game:
    season_rules = await _season_rules(context, (await context.games.get(game_id)).table.guild_id)

    def deal(game: Game) -> Game:
        table, now = hosted_lobby(game, None), context.now()
        hosts.check_may_start_or_close(game, user_id, now)
        if len(table.players) < MIN_PLAYERS:
            raise Refused(Problem.TOO_FEW_PLAYERS)
        table = replace(table, season_rules=season_rules, stop_votes=(), notices=())
        game = replace(game, table=table)
        return dealt(
            game if user_id == table.host_id else hosts.without_absent_host(game, now), now
        )

    return await context.games.change(game_id, deal)


async def close(context: Context, game_id: str, person: Person) -> Game:
    """Refused once the cards are out, when it takes a vote."""

    def step(game: Game) -> Game:
        hosted_lobby(game, None)
        hosts.check_may_start_or_close(game, person.id, context.now())
        return game_steps.close(game, Ending.STOPPED, person)

    return await context.games.change(game_id, step)


def hosted_lobby(game: Game, host_id: int | None) -> Table:
    """The table, if it is still a lobby and this is its host. None stands for anyone."""
    if game_steps.still_open(game).state:
        raise Refused(Problem.ALREADY_DEALT)
    if host_id not in (None, game.table.host_id):
        raise Refused(Problem.HOST_ONLY, game.table.people[game.table.host_id].name)
    return game.table


async def _arrange(
    context: Context, game_id: str, host_id: int, change: Callable[[Table], Table]
) -> Game:
    """No change may leave a lobby that could not be dealt."""

    def step(game: Game) -> Game:
        table = change(hosted_lobby(game, host_id))
        check_can_deal(table.rules, len(table.players))
        return game_steps.restart_clock(replace(game, table=table), context.now())

    return await context.games.change(game_id, step)


def check_can_deal(rules: Rules, players: int) -> None:
    if players > MAX_PLAYERS:
        raise Refused(Problem.TABLE_FULL)
    if reason := conflict(rules, max(players, MIN_PLAYERS)):
        raise Refused(reason)


def _tables(games: list[Game]) -> int:
    """Solo games have a limit of their own."""
    return sum(game.table.venue is not Venue.SOLO for game in games)


def tables_here(context: Context, user_id: int) -> int:
    return _tables(context.open_games.of_person(user_id) + context.open_games.queued_at(user_id))


async def tables_elsewhere(context: Context, user_id: int) -> int:
    """Ask before taking the seating lock, since a process that is down keeps this waiting."""
    return sum((await context.peers.ask(Question.COUNT_TABLES, user_id)).values())


def check_free(context: Context, person: Person, elsewhere: int) -> None:
    if tables_here(context, person.id) + elsewhere >= limits.TABLES_PER_PERSON:
        raise Refused(Problem.TOO_MANY_TABLES)


def _with_computer(players: tuple[Player, ...], level: Difficulty) -> tuple[Player, ...]:
    if len(players) >= MAX_PLAYERS:
        raise Refused(Problem.TABLE_FULL)
    taken = {player.name for player in players}
    name = next(name for name in COMPUTER_NAMES if name not in taken)
    return (*players, Player(None, name, level))


async def player_for(context: Context, person: Person) -> Player:
    preferences = await saved_preferences.load(context.db, person.id)
    return Player(person.id, person.name, preferences=preferences, username=person.username)


async def _season_rules(context: Context, guild_id: int) -> Rules | None:
    fixed = (await seasons.current(context.db, guild_id)).rule_set
    return fixed.rules if fixed else None
