"""In a chat the bot can speak only after someone's click, so a turn may pass unannounced.

Nobody is timed out on such a turn. Its clock starts with the next click in the chat.
"""

from dataclasses import replace

from bot.services import game_steps
from bot.services.context import Context
from bot.services.time_limits import IDLE_SECONDS
from data.game_table import Departure, Ending
from data.games import Game


def at_deadline(game: Game, now: float) -> Game:
    if not game.table.clock_waits:
        table = replace(game.table, clock_waits=True, deadline=now + IDLE_SECONDS)
        return replace(game, table=table)
    # Whoever let a turn go and never came back has left, or that would be a way out of losing.
    for seat, player in enumerate(game.table.players):
        if player.missed and not (player.departure or game.table.ending):
            game = game_steps.depart(game, seat, Departure.ABSENT, now)
    return game_steps.close(game, Ending.IDLE)


async def start_clock(context: Context, game_id: str) -> None:
    await context.games.change(game_id, lambda game: game_steps.restart_clock(game, context.now()))
