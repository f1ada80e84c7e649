"""Ending a night's tables when they have not ended by themselves."""

import asyncio
import logging
from dataclasses import replace
from itertools import count

from bot.services.core.context import Context
from bot.services.league.corrections import logging_if_dealt
from bot.services.nights import results
from bot.services.nights.store import NightStore
from bot.services.table import steps as game_steps
from bot.services.table.automatic_moves import play_turn
from data.model.game import Game
from data.model.league import Entry, EntryKind
from data.model.night import Night, NightEnding
from data.model.player import Departure
from data.model.table_parts import Ending
from engine.computers.difficulty import Difficulty
from engine.moves import Deal
from engine.view import Phase

log = logging.getLogger(__name__)

TURNS_AT_ONCE = 10  # of the thousands that a match can have left


async def open_games(context: Context, night: Night) -> list[Game]:
    """Any that has been set aside as damaged is struck off on the way."""
    found = []
    for game_id in (each.game_id for each in night.sittings if not each.closed):
        if game := context.open_games.get(game_id):
            found.append(game)
        else:
            await _strike_off(context, night.id, game_id)
    return found


async def _strike_off(context: Context, night_id: str, game_id: str) -> None:
    await context[NightStore].change(
        night_id, lambda n: results.without_result(n, game_id, context.now())
    )


async def show_time_limit(context: Context, game: Game, ends_at: float) -> None:
    def step(game: Game) -> Game:
        marker = game.table.night
        if marker is None or marker.ends_at == ends_at or game.table.ending:
            return game
        return replace(game, table=replace(game.table, night=replace(marker, ends_at=ends_at)))

    await context.games.change(game.table.id, step)


async def call_time(context: Context, game: Game) -> None:
    async def step(game: Game) -> Game:
        try:
            return await _played_out(game, context.now())
        except Exception:  # the same fault would come back at every try, and hold up the night
            log.exception("game %s: closed after a fault", game.table.id)
            return game_steps.close(game, Ending.FAULT)

    await context.games.change_slowly(game.table.id, step)


async def _played_out(game: Game, now: float) -> Game:
    """One computer plays every hand to the end.

    Placing the hands as they stand would make a lead safe for whoever ran down the clock.
    """
    if game.table.ending or game.table.night is None:
        return game
    game = replace(game, table=replace(game.table, night=replace(game.table.night, time_up=True)))
    turns = [player.turns for player in game.table.players]
    played = count(1)
    while not game.table.ending:
        if game_steps.in_play(game).phase is Phase.BETWEEN_ROUNDS:
            game = game_steps.move(game, Deal(), now)
        else:
            game = play_turn(game, Difficulty.MEDIUM, now)
        if next(played) % TURNS_AT_ONCE == 0:
            await asyncio.sleep(0)
    # These turns were neither played nor missed, so they must not make up for those that were.
    players = (replace(p, turns=n) for p, n in zip(game.table.players, turns, strict=True))
    return replace(game, table=replace(game.table, players=tuple(players)))


async def close_with_night(context: Context, game: Game, night: Night) -> None:
    by, now = night.cancelled_by, context.now()
    if by is None:
        ending = Ending.UNREACHABLE if night.ending is NightEnding.UNREACHABLE else Ending.FAULT
        await context.games.change(game.table.id, lambda game: game_steps.close(game, ending))
        return

    def stop(game: Game) -> Game:
        # Or an organiser could cancel the night to erase a loss.
        if not game.table.ending and by.id in game.table.people:
            game = game_steps.depart(game, game_steps.seat_of(game, by.id), Departure.LEFT, now)
        return game_steps.close(game, Ending.STOPPED, by)

    entry = Entry(now, EntryKind.STOPPED, by, game.table.id)
    await context.games.change(game.table.id, stop, logging_if_dealt(entry))
