"""A new table, its secret seed and its deal."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, replace

from bot.services.core.context import Context
from bot.services.core.refusals import CHANNEL_BUSY, Refused
from bot.services.table import pairs, steps
from bot.services.table.refusals import TABLE_FULL, TOO_FEW_PLAYERS
from data.model.game import Game
from data.model.player import Player
from data.model.rules import RuleSet
from data.model.table import Pace, Table
from data.model.table_parts import Wish
from data.model.venue import Channel
from engine.computers.difficulty import Difficulty
from engine.conflicts import conflict
from engine.dealing import new_game
from engine.rules import MAX_PLAYERS, Rules
from engine.shuffle import seal

_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"  # none that is mistaken for another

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


def new_id() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(6))


@dataclass(frozen=True, slots=True)
class Plan:
    """What a new table starts with."""

    rule_set: RuleSet
    pace: Pace = Pace.LIVE
    computers: tuple[Difficulty, ...] = ()
    casual: bool = False
    wishes: tuple[Wish, ...] = ()


def new_seed() -> str:
    return secrets.token_hex(16)


def new_lobby(
    channel: Channel, players: tuple[Player, ...], plan: Plan, season_rules: Rules | None = None
) -> Game:
    """The first player is its host."""
    seed, host_id = new_seed(), players[0].user_id
    assert host_id is not None
    table = Table(
        id=new_id(),
        league_id=channel.league_id,
        channel_id=channel.id,
        channel_name=channel.name,
        venue=channel.venue,
        host_id=host_id,
        players=players,
        rules=plan.rule_set.rules,
        rules_name=plan.rule_set.name,
        pace=plan.pace,
        seal=seal(seed),
        casual=plan.casual,
        season_rules=season_rules,
    )
    return Game(table, seed)


async def add_game(context: Context, make: Callable[[], Game]) -> Game:
    for _ in range(3):  # again, should the id be taken
        if game := await context.games.add(make()):
            return game
    raise Refused(CHANNEL_BUSY)


def dealt(game: Game, now: float) -> Game:
    table = game.table
    if len(table.players) < table.rules.table_for(len(table.players)):
        raise Refused(TOO_FEW_PLAYERS)
    state, events = new_game(table.rules, len(table.players), game.seed)
    game = replace(game, table=pairs.seated(table, game.seed))
    game = game.having(replace(game.table.clock, played_at=now))
    return steps.restart_clock(replace(game, state=state, events=tuple(events)), now)


def check_can_deal(rules: Rules, players: int) -> None:
    """Once any seats that the rules still need are filled."""
    if players > MAX_PLAYERS:
        raise Refused(TABLE_FULL)
    if reason := conflict(rules, rules.table_for(players)):
        raise Refused(reason)


def with_computer(players: tuple[Player, ...], level: Difficulty) -> tuple[Player, ...]:
    if len(players) >= MAX_PLAYERS:
        raise Refused(TABLE_FULL)
    taken = {player.name for player in players}
    name = next(name for name in COMPUTER_NAMES if name not in taken)
    return (*players, Player(None, name, level))
