"""Everything that happens at a table before the deal."""

from collections.abc import Callable
from dataclasses import replace

from bot.services.core.context import Context
from bot.services.core.refusals import Refused
from bot.services.lobby import hosts
from bot.services.lobby.opening import season_rules_of
from bot.services.lobby.refusals import (
    ALREADY_DEALT,
    HOST_ONLY,
    HOST_REMOVES_OTHERS,
    NO_COMPUTER,
    PLAYER_NOT_SEATED,
)
from bot.services.table import steps
from bot.services.table.dealing import check_can_deal, dealt, with_computer
from data.model.game import Game
from data.model.people import Person
from data.model.player import Departure
from data.model.rules import RuleSet
from data.model.table import Table
from data.model.table_parts import Ending, Votes
from engine.computers.difficulty import Difficulty
from engine.conflicts import conflict
from engine.presets import PRESETS
from engine.rules import Length, Rules


async def leave(context: Context, game_id: str, user_id: int) -> Game:
    """Refused once the cards are out: a click that the deal overtook must not cost a game."""

    def step(game: Game) -> Game:
        hosted_lobby(game, None)
        return steps.depart(game, steps.seat_of(game, user_id), Departure.LEFT, context.now())

    return await context.games.change(game_id, step)


async def remove_person(context: Context, game_id: str, host_id: int, user_id: int) -> Game:
    def step(game: Game) -> Game:
        table = hosted_lobby(game, host_id)
        if user_id == host_id:
            raise Refused(HOST_REMOVES_OTHERS)
        if user_id not in table.people:
            raise Refused(PLAYER_NOT_SEATED)
        seat = steps.seat_of(game, user_id)
        return steps.depart(game, seat, Departure.REMOVED, context.now())

    return await context.games.change(game_id, step)


async def add_computer(context: Context, game_id: str, user_id: int, level: Difficulty) -> Game:
    def add(table: Table) -> Table:
        return replace(table, players=with_computer(table.players, level))

    return await _arrange(context, game_id, user_id, add)


async def remove_computer(context: Context, game_id: str, user_id: int) -> Game:
    def remove(table: Table) -> Table:
        computers = [player for player in table.players if player.computer]
        if not computers:
            raise Refused(NO_COMPUTER)
        return replace(table, players=tuple(p for p in table.players if p is not computers[-1]))

    return await _arrange(context, game_id, user_id, remove)


async def set_casual(context: Context, game_id: str, user_id: int, *, casual: bool) -> Game:
    return await _arrange(context, game_id, user_id, lambda table: replace(table, casual=casual))


async def set_length(context: Context, game_id: str, user_id: int, length: Length) -> Game:
    """The rules keep their name, as they do with the `length` option."""

    def change(table: Table) -> Table:
        return replace(table, rules=replace(table.rules, length=length))

    return await _arrange(context, game_id, user_id, change)


async def use_rules(context: Context, game_id: str, user_id: int, rule_set: RuleSet) -> Game:
    """Partners stay on with a preset that can take them, since none says anything about them."""

    def use(table: Table) -> Table:
        rules, in_pairs = rule_set.rules, replace(rule_set.rules, partners=True)
        if table.rules.partners and rules in PRESETS.values() and not conflict(in_pairs):
            return replace(table, rules=in_pairs, rules_name=rules.preset)
        return replace(table, rules=rules, rules_name=rule_set.name)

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
    season_rules = await season_rules_of(
        context, (await context.games.get(game_id)).table.league_id
    )

    def deal(game: Game) -> Game:
        table, now = hosted_lobby(game, None), context.now()
        hosts.check_may_start_or_close(game, user_id, now)
        game = replace(game, table=replace(table, season_rules=season_rules))
        return started_by(game, user_id, now)

    return await context.games.change(game_id, deal)


def started_by(game: Game, user_id: int, now: float) -> Game:
    game = replace(game, table=replace(game.table, votes=Votes(), notices=()))
    is_host = user_id == game.table.host_id
    return dealt(game if is_host else hosts.without_absent_host(game, now), now)


async def close(context: Context, game_id: str, person: Person) -> Game:
    """Refused once the cards are out, when it takes a vote."""

    def step(game: Game) -> Game:
        hosted_lobby(game, None)
        hosts.check_may_start_or_close(game, person.id, context.now())
        return steps.close(game, Ending.STOPPED, person)

    return await context.games.change(game_id, step)


def hosted_lobby(game: Game, host_id: int | None) -> Table:
    """The table, if it is still a lobby and this is its host. None stands for anyone."""
    if steps.still_open(game).state:
        raise Refused(ALREADY_DEALT)
    if host_id not in (None, game.table.host_id):
        raise Refused(HOST_ONLY, game.table.people[game.table.host_id].name)
    return game.table


async def _arrange(
    context: Context, game_id: str, host_id: int, change: Callable[[Table], Table]
) -> Game:
    """No change may leave a lobby that could not be dealt."""

    def step(game: Game) -> Game:
        table = change(hosted_lobby(game, host_id))
        check_can_deal(table.rules, len(table.players))
        return steps.restart_clock(replace(game, table=table), context.now())

    return await context.games.change(game_id, step)
