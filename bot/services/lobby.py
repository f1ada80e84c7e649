"""Opening a table, and everything that happens at it before the deal."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, replace

from bot.services import limits, steps
from bot.services.refusals import No, Refused
from bot.services.room import Room
from data import preferences, seasons
from data.games import Game
from data.rule_sets import RuleSet
from data.tables import Channel, Departure, Pace, Person, Player, Table
from engine.computers.levels import Level
from engine.dealing import new_game
from engine.house_rules import chosen, conflict
from engine.rules import MAX_PLAYERS, MIN_PLAYERS, Rules
from engine.shuffle import seal

ID_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"  # none that is mistaken for another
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
    computers: tuple[Level, ...] = ()
    casual: bool = False


def new_seed() -> str:
    return secrets.token_hex(16)


async def open_table(room: Room, channel: Channel, host: Person, plan: Plan) -> Game:
    players: tuple[Player, ...] = (await _player(room, host),)
    for level in plan.computers:
        players = _with_computer(players, level)
    _check(plan.rule_set.rules, len(players))
    season_rules = await _season_rules(room, channel.guild_id)
    async with room.seating:
        if room.in_channel(channel.id):
            raise Refused(No.CHANNEL_BUSY)
        if len(room.of_server(channel.guild_id)) >= limits.TABLES_PER_SERVER:
            raise Refused(No.SERVER_FULL)
        _check_free(room, host)
        for _ in range(3):  # again, should the id be taken
            seed = new_seed()
            table = Table(
                id="".join(secrets.choice(ID_LETTERS) for _ in range(6)),
                guild_id=channel.guild_id,
                channel_id=channel.id,
                channel_name=channel.name,
                host_id=host.id,
                players=players,
                rules=plan.rule_set.rules,
                rules_name=plan.rule_set.name,
                pace=plan.pace,
                seal=seal(seed),
                deadline=0,
                casual=plan.casual,
                season_rules=season_rules,
            )
            game = steps.restart_clock(Game(table, seed), room.now())
            if await room.add(game):
                return game
    raise Refused(No.CHANNEL_BUSY)


async def rematch(room: Room, game_id: str, person: Person) -> Game:
    """Opens a lobby like the last one, or joins the one that another player has just opened."""
    old = (await room.game(game_id)).table
    computers = tuple(player.level for player in old.players if player.level)
    plan = Plan(RuleSet(old.rules_name, old.rules), old.pace, computers, old.casual)
    try:
        channel = Channel(old.guild_id, old.channel_id, old.channel_name)
        return await open_table(room, channel, person, plan)
    except Refused:
        current = room.in_channel(old.channel_id)
        if current is None or current.state or current.table.rules != old.rules:
            raise
    return await join(room, current.table.id, person)


async def join(room: Room, game_id: str, person: Person) -> Game:
    player = await _player(room, person)

    def sit(table: Table) -> Table:
        if person.id in table.people:
            raise Refused(No.ALREADY_SEATED)
        _check_free(room, person)
        return replace(table, players=(*table.players, player))

    async with room.seating:
        return await _arrange(room, game_id, None, sit)


async def leave(room: Room, game_id: str, user_id: int) -> Game:
    """Refused once the cards are out: a click that the deal overtook must not cost a game."""

    def step(game: Game) -> Game:
        hosted_lobby(game, None)
        return steps.depart(game, steps.seat_of(game, user_id), Departure.LEFT, room.now())

    return await room.change(game_id, step)


async def add_computer(room: Room, game_id: str, user_id: int, level: Level) -> Game:
    def add(table: Table) -> Table:
        return replace(table, players=_with_computer(table.players, level))

    return await _arrange(room, game_id, user_id, add)


async def remove_computer(room: Room, game_id: str, user_id: int) -> Game:
    def remove(table: Table) -> Table:
        computers = [player for player in table.players if player.level]
        if not computers:
            raise Refused(No.NO_COMPUTER)
        return replace(table, players=tuple(p for p in table.players if p is not computers[-1]))

    return await _arrange(room, game_id, user_id, remove)


async def set_casual(room: Room, game_id: str, user_id: int, casual: bool) -> Game:
    return await _arrange(room, game_id, user_id, lambda table: replace(table, casual=casual))


async def use_rules(room: Room, game_id: str, user_id: int, rule_set: RuleSet) -> Game:
    def use(table: Table) -> Table:
        return replace(table, rules=rule_set.rules, rules_name=rule_set.name)

    return await _arrange(room, game_id, user_id, use)


async def change_rule(room: Room, game_id: str, user_id: int, setting: str, choice: object) -> Game:
    def change(table: Table) -> Table:
        rules = chosen(table.rules, setting, choice)
        # Changed, these are no longer the rules that the server saved under their name.
        name = table.rules_name if rules == table.rules else rules.preset
        return replace(table, rules=rules, rules_name=name)

    return await _arrange(room, game_id, user_id, change)


async def start(room: Room, game_id: str, user_id: int) -> Game:
    season_rules = await _season_rules(room, (await room.game(game_id)).table.guild_id)

    def deal(game: Game) -> Game:
        table = hosted_lobby(game, user_id)
        if len(table.players) < MIN_PLAYERS:
            raise Refused(No.TOO_FEW_PLAYERS)
        state, events = new_game(table.rules, len(table.players), game.seed)
        table = replace(table, season_rules=season_rules, stop_votes=())
        game = replace(game, table=table, state=state, events=tuple(events))
        return steps.restart_clock(game, room.now())

    return await room.change(game_id, deal)


def hosted_lobby(game: Game, host_id: int | None) -> Table:
    """The table, if it is still a lobby and this is its host. None stands for anyone."""
    if steps.still_open(game).state:
        raise Refused(No.ALREADY_DEALT)
    if host_id not in (None, game.table.host_id):
        raise Refused(No.HOST_ONLY, game.table.people[game.table.host_id].name)
    return game.table


async def _arrange(
    room: Room, game_id: str, host_id: int | None, change: Callable[[Table], Table]
) -> Game:
    """No change may leave a lobby that could not be dealt."""

    def step(game: Game) -> Game:
        table = change(hosted_lobby(game, host_id))
        _check(table.rules, len(table.players))
        return steps.restart_clock(replace(game, table=table), room.now())

    return await room.change(game_id, step)


def _check(rules: Rules, players: int) -> None:
    if players > MAX_PLAYERS:
        raise Refused(No.TABLE_FULL)
    if reason := conflict(rules, max(players, MIN_PLAYERS)):
        raise Refused(reason)


def _check_free(room: Room, person: Person) -> None:
    if len(room.of_person(person.id)) >= limits.TABLES_PER_PERSON:
        raise Refused(No.TOO_MANY_TABLES)


def _with_computer(players: tuple[Player, ...], level: Level) -> tuple[Player, ...]:
    if len(players) >= MAX_PLAYERS:
        raise Refused(No.TABLE_FULL)
    taken = {player.name for player in players}
    name = next(name for name in COMPUTER_NAMES if name not in taken)
    return (*players, Player(None, name, level))


async def _player(room: Room, person: Person) -> Player:
    return Player(person.id, person.name, preferences=await preferences.load(room.db, person.id))


async def _season_rules(room: Room, guild_id: int) -> Rules | None:
    fixed = (await seasons.current(room.db, guild_id)).rule_set
    return fixed.rules if fixed else None
