"""What a game is worth. The lobby shows it, and the deal settles it."""

from dataclasses import replace
from functools import partial
from itertools import permutations

from bot.services.core.context import Context
from bot.services.core.game_store import GAMES_DEALT
from bot.services.league import points
from bot.services.league.corrections import VOIDS_CHANGED
from bot.services.table import pairs
from data.db.database import Sql
from data.league import results, seasons
from data.model.game import Game
from data.model.results import WonFrom
from data.model.table import Kind, Table
from data.model.table_parts import PointsLeft, Stakes
from data.model.venue import LeagueId


def register(context: Context) -> None:
    context.hooks[GAMES_DEALT].append(partial(_settle, context))
    context.hooks[VOIDS_CHANGED].append(partial(show_limits_in, context))


async def _settle(context: Context, sql: Sql, dealt: list[Game]) -> list[Game]:
    tables = [game.table for game in dealt]
    crowded = tables[0].kind is Kind.RANKED and await _has_crowd(context, sql, tables)
    return [game.having(Stakes(_weight(game.table), crowded)) for game in dealt]


def _weight(table: Table) -> int:
    """No less than the lobby said, if its host has just been left out."""
    return max(table.stakes.weight, points.weight(table.rules, len(table.players)))


async def _has_crowd(context: Context, sql: Sql, dealing: list[Table]) -> bool:
    league_id = dealing[0].league_id
    under_way = [game.table for game in context.open_games.of_server(league_id) if game.state]
    ranked = (table for table in (*dealing, *under_way) if table.kind is Kind.RANKED)
    return await has_crowd(
        sql, league_id, {p.user_id for t in ranked for p in t.players if p.user_id}
    )


async def has_crowd(sql: Sql, league_id: LeagueId, playing: set[int]) -> bool:
    """Last season's crowd counts too, or two friends could farm on each season's first day."""
    season = (await seasons.current(sql, league_id)).number
    for number, besides in ((season, playing), (season - 1, set())):
        people = await results.people_in_season(sql, league_id, number, points.CROWD)
        if len(besides.union(people)) >= points.CROWD:
            return True
    return False


def lobbies_of(context: Context, league_id: LeagueId) -> list[str]:
    return [game.table.id for game in context.open_games.of_server(league_id) if not game.state]


async def show_limits_in(context: Context, league_id: LeagueId) -> None:
    for game_id in lobbies_of(context, league_id):
        await show_limits(context, game_id)


async def show_limits(context: Context, game_id: str) -> None:
    """Brings a lobby's warnings up to date."""
    game = context.open_games.get(game_id)
    if game is None or game.state:
        return
    table = game.table
    near = await _near_limits(context, table)

    def step(game: Game) -> Game:
        # If its players have changed meanwhile, this is about to run again.
        current = not (game.state or game.table.ending) and game.table.players == table.players
        if not current or game.table.stakes.near_limits == near:
            return game
        return game.having(replace(game.table.stakes, near_limits=near))

    if near != table.stakes.near_limits:
        await context.games.change(game_id, step)


async def _near_limits(context: Context, table: Table) -> tuple[PointsLeft, ...]:
    db, people = context.db, list(table.people)
    if (
        table.kind is not Kind.RANKED
        or len(people) < 2
        or not await _has_crowd(context, db, [table])
    ):
        return ()
    season = (await seasons.current(db, table.league_id)).number
    won = [
        await results.points_by_opponent(db, table.league_id, season, user_id, limited_only=True)
        for user_id in people
    ]
    seats = len(people)
    most_from_one = points.for_a_win(table.rules, seats) // points.opponents(table.rules, seats)
    partners = pairs.settled(table)
    near = []
    for seat, against in permutations(range(seats), 2):
        so_far = won[seat].get(people[against], WonFrom(0, 0)).with_a_crowd
        left = max(0, points.points_limit(won[seat].values()) - so_far)
        if left < most_from_one and (min(seat, against), max(seat, against)) not in partners:
            near.append(PointsLeft(seat, against, points.down_to_a_half(left)))
    return tuple(near)
