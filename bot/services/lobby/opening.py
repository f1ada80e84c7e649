"""Opening a table: where one may open, and how many a person or a server may have."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.services.core.context import Context
from bot.services.core.peers import Question
from bot.services.core.refusals import Refused
from bot.services.lobby import busy_channels
from bot.services.lobby.refusals import (
    GAME_CHANNELS,
    NOT_A_GAME_CHANNEL,
    SERVER_FULL,
    TABLES_PER_PERSON,
    TABLES_PER_SERVER,
    TOO_MANY_GAME_CHANNELS,
    TOO_MANY_TABLES,
)
from bot.services.people.preferences import player_for
from bot.services.rules import rule_sets
from bot.services.table import steps
from bot.services.table.dealing import Plan, add_game, check_can_deal, new_lobby, with_computer
from data import replays as closed_games
from data.core import servers
from data.db.database import Sql
from data.league import seasons
from data.lobby import channels as stored_channels
from data.model.game import Game
from data.model.people import Person
from data.model.player import Player
from data.model.rules import RuleSet
from data.model.table import Table
from data.model.table_parts import Lobby
from data.model.venue import Channel, LeagueId, Venue
from engine.rules import Length, Rules

Exists = Callable[[int], bool]
LIST_TABLES = Question("list_tables")


def register(context: Context) -> None:
    context.answers[LIST_TABLES] = partial(_list_tables, context)


async def game_channels(sql: Sql, league_id: LeagueId, exists: Exists) -> list[int]:
    """Deleted channels are left out, or deleting the last one would stop every game."""
    return list(filter(exists, await stored_channels.of_server(sql, league_id)))


async def change_game_channels(
    context: Context, league_id: LeagueId, exists: Exists, add: int | None, remove: int | None
) -> list[int]:
    async with context.db.transaction() as tx:
        await servers.ensure(tx, league_id, context.now())
        channel_ids = await game_channels(tx, league_id, exists)
        if remove:
            if remove not in channel_ids:
                raise Refused(NOT_A_GAME_CHANNEL)
            channel_ids.remove(remove)
        if add and add not in channel_ids:
            if len(channel_ids) >= GAME_CHANNELS:
                raise Refused(TOO_MANY_GAME_CHANNELS)
            channel_ids.append(add)
        await stored_channels.save(tx, league_id, channel_ids)
    return channel_ids


async def rules_for(
    context: Context, league_id: LeagueId, name: str | None, length: str | None = None
) -> RuleSet:
    """A chat has nobody to set a default, so with no name it plays what it last played."""
    last = None if name or league_id.server_id else await _last_played(context, league_id)
    if last is None or (length and last.rules.length is Length.COUNTDOWN):
        return await rule_sets.find(context, league_id, name, length)
    found = RuleSet(last.rules_name, last.rules)
    return rule_sets.with_length(found, length) if length else found


async def _last_played(context: Context, chat: LeagueId) -> Table | None:
    if game_id := await closed_games.latest_in_channel(context.db, chat, -chat, since=0):
        with suppress(Refused):  # its record is damaged
            return (await context.games.get(game_id)).table
    return None


async def open_table(
    context: Context,
    channel: Channel,
    host: Person,
    plan: Plan,
    language: str | None = None,
    *,
    offers_alerts: bool = False,
) -> Game:
    """Its language is its first host's, and stays when another takes over."""
    language = language or context.languages.of_person(host.id)
    players = await starting_players(context, host, plan)
    season_rules = await season_rules_of(context, channel.league_id)
    elsewhere = await tables_elsewhere(context, host.id)

    def make() -> Game:
        game = new_lobby(channel, players, plan, season_rules)
        game = replace(game, table=replace(game.table, language=language))
        lobby = Lobby(opened_at=context.now(), offers_alerts=offers_alerts, wishes=plan.wishes)
        return steps.restart_clock(game.having(lobby), context.now())

    async with context.locks.seating:
        if running := context.open_games.in_channel(channel.id):
            raise busy_channels.refusal_for(running, host.id, context.now())
        if len(_channels(context.open_games.of_server(channel.league_id))) >= TABLES_PER_SERVER:
            raise Refused(SERVER_FULL)
        check_free(context, host, elsewhere)
        return await add_game(context, make)


async def starting_players(context: Context, host: Person, plan: Plan) -> tuple[Player, ...]:
    players: tuple[Player, ...] = (await player_for(context, host),)
    for level in plan.computers:
        players = with_computer(players, level)
    check_can_deal(plan.rule_set.rules, len(players))
    return players


def _channels(games: list[Game]) -> list[int]:
    """Solo games have a limit of their own."""
    return [game.table.channel_id for game in games if game.table.venue is not Venue.SOLO]


async def _list_tables(context: Context, user_id: int) -> list[int]:
    return _tables_here(context, user_id)


def _tables_here(context: Context, user_id: int) -> list[int]:
    return _channels(context.open_games.of_person(user_id) + context.open_games.queued_at(user_id))


async def tables_elsewhere(context: Context, user_id: int) -> list[int]:
    """Ask before taking the seating lock, since a process that is down keeps this waiting."""
    answers = await context.peers.ask(LIST_TABLES, user_id)
    return [channel_id for theirs in answers.values() for channel_id in theirs]


def check_free(context: Context, person: Person, elsewhere: list[int]) -> None:
    channel_ids = _tables_here(context, person.id) + elsewhere
    if len(channel_ids) >= TABLES_PER_PERSON:
        raise Refused(TOO_MANY_TABLES, channel_ids=channel_ids)


async def season_rules_of(context: Context, league_id: LeagueId) -> Rules | None:
    fixed = (await seasons.current(context.db, league_id)).rule_set
    return fixed.rules if fixed else None
