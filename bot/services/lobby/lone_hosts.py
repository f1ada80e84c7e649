"""Offering computers to a host whom nobody has joined, and filling the seats that a deal lacks."""

from dataclasses import replace

from bot.services.core.context import Context
from bot.services.lobby import hosts
from bot.services.lobby.arranging import hosted_lobby, started_by
from bot.services.table.dealing import with_computer
from data.model.game import Game
from engine.computers.difficulty import Difficulty
from engine.conflicts import conflict
from engine.rules import MIN_PLAYERS

AFTER_SECONDS = 60


def due_at(game: Game) -> float | None:
    table = game.table
    if game.state or table.ending or table.lobby.offers_computers or len(table.players) > 1:
        return None
    return table.clock.moved_at + AFTER_SECONDS


async def offer_computers(context: Context, game_id: str) -> None:
    def step(game: Game) -> Game:
        if due_at(game) is None:
            return game
        return game.having(replace(game.table.lobby, offers_computers=True))

    await context.games.change(game_id, step)


async def start_with_computers(context: Context, game_id: str, user_id: int, seated: int) -> Game:
    """Does nothing if someone has joined those `seated`, as they came for a game without them."""

    def step(game: Game) -> Game:
        table, now = hosted_lobby(game, None), context.now()
        hosts.check_may_start_or_close(game, user_id, now)
        if len(table.players) > seated:
            return game
        seats = table.rules.table_for(len(table.players))
        if seats == MIN_PLAYERS and not conflict(table.rules, seats + 1):
            seats += 1
        players = table.players
        while len(players) < seats:
            players = with_computer(players, Difficulty.MEDIUM)
        game = replace(game, table=replace(table, players=players))
        return started_by(game, user_id, now)

    return await context.games.change(game_id, step)
