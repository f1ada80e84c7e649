"""Offering computers to a host whom nobody has joined."""

from dataclasses import replace

from bot.services.core.context import Context
from bot.services.lobby.arranging import hosted_lobby
from bot.services.table.dealing import dealt, with_computer
from data.model.game import Game
from engine.computers.difficulty import Difficulty
from engine.conflicts import conflict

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


async def start_with_computers(context: Context, game_id: str, user_id: int) -> Game:
    """Does nothing if someone has just joined, since they came for a game without computers."""

    def step(game: Game) -> Game:
        table = hosted_lobby(game, user_id)
        if len(table.players) > 1:
            return game
        players = with_computer(table.players, Difficulty.MEDIUM)
        if not conflict(table.rules, len(players) + 1):
            players = with_computer(players, Difficulty.MEDIUM)
        table = replace(table, players=players, notices=())
        return dealt(replace(game, table=table), context.now())

    return await context.games.change(game_id, step)
