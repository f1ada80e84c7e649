"""Finding a finished game, and stepping through it."""

import asyncio
from collections.abc import Awaitable, Callable

from cachetools import LRUCache

from bot.services.core.context import Context
from bot.services.core.game_store import GAME_CLOSING
from bot.services.core.hooks import Hook
from bot.services.core.refusals import UNKNOWN_GAME, Refused
from bot.services.replays import fingerprints
from bot.services.replays.refusals import NOTHING_TO_REPLAY, STILL_PLAYING
from bot.services.table.visible_game import final_places
from data import replays as closed_games
from data.db.database import Transaction
from data.league import voids
from data.model.game import Game
from data.model.results import Frame, Summary
from data.model.table import Table
from data.model.venue import LeagueId, Venue
from data.replays import Among
from engine.dealing import new_game
from engine.events import Event
from engine.moves import read_move
from engine.play import apply
from engine.replay import first_seats
from engine.state import State

KEPT_EVERY = 100  # moves
SUGGESTED_GAMES = 200

# Before anything is shown of a finished game's cards or seed. It may refuse.
BEFORE_REPLAY = Hook[Callable[[Table], Awaitable[None]]]()

# Positions of finished games, by id, seed and the number of moves made.
_kept: LRUCache[tuple[str, str, int], State] = LRUCache(maxsize=4000)


def register(context: Context) -> None:
    context.hooks[GAME_CLOSING].append(_keep)


async def _keep(tx: Transaction, game: Game, now: float) -> Game:
    table = game.table
    if game.state is None:
        return game
    # Solo games would crowd a server's own out of its list of replays.
    if table.venue is not Venue.SOLO or not (table.league_id.server_id or table.daily):
        await closed_games.add(tx, table, now)
    return fingerprints.add_to(game)


async def suggested(
    context: Context, league_id: LeagueId, among: Among, typed: str
) -> list[Summary]:
    """The latest games, and any older ones whose id begins as typed."""
    found = await closed_games.latest(context.db, league_id, among, SUGGESTED_GAMES)
    if typed and len(found) == SUGGESTED_GAMES:
        found += await closed_games.latest(context.db, league_id, among, 25, typed)
    return list(dict.fromkeys(found))


async def finished_game(context: Context, league_id: LeagueId, game_id: str | None) -> Game:
    """With no id, the server's latest."""
    if game_id is None:
        latest = await closed_games.latest(context.db, league_id, Among.ALL, 1)
        if not latest:
            raise Refused(NOTHING_TO_REPLAY)
        game_id = latest[0].game_id
    game = await context.games.get(game_id)
    if game.table.league_id != league_id:
        raise Refused(UNKNOWN_GAME)
    if not game.table.ending:
        raise Refused(STILL_PLAYING)
    if game.state is None:
        raise Refused(NOTHING_TO_REPLAY)
    for follow in context.hooks[BEFORE_REPLAY]:
        await follow(game.table)
    return game


async def frame(context: Context, game: Game, number: int) -> Frame:
    table, moves = game.table, game.moves.split()
    number = min(max(number, 0), len(moves))
    state, events = await _after(game, moves, number)
    void = await is_void(context, table)
    final = final_places(table, game.state or state)
    return Frame(table, state.view(None), state.hands, events, number, len(moves), final, void)


async def is_void(context: Context, table: Table) -> bool:
    result = await voids.of_game(context.db, table.league_id, table.id)
    return result is not None and result.void


async def _after(game: Game, moves: list[str], number: int) -> tuple[State, list[Event]]:
    """Goes on from the nearest position kept, so that a long game is played through only once."""
    key = game.table.id, game.seed
    state, events = first_deal(game)
    start = max((n for n in range(0, number, KEPT_EVERY) if (*key, n) in _kept), default=0)
    state = _kept[*key, start] if start else state
    for done, notation in enumerate(moves[start:number], start=start + 1):
        state, events = apply(state, read_move(notation))
        if done % KEPT_EVERY == 0:
            _kept[*key, done] = state
        if done % 20 == 0:
            await asyncio.sleep(0)  # a long game must not hold up live ones
    return state, events


def first_deal(game: Game) -> tuple[State, list[Event]]:
    seats = first_seats(len(game.table.players), game.moves.split())
    return new_game(game.table.rules, seats, game.seed)
