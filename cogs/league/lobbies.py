"""Keeps each lobby's warnings about the limit on one opponent up to date."""

from functools import partial

from bot.background import KeyedJobs
from bot.client import EightsBot
from bot.services.league import stakes
from data.db.database import StorageError
from data.model.game import Game
from data.model.table import Kind


async def setup(bot: EightsBot) -> None:
    context = bot.context
    work = partial(stakes.show_limits, context)
    jobs = KeyedJobs("limits of game", work, bot.background, (StorageError,), (1, 5, 15))

    def changed(game: Game) -> None:
        table = game.table
        if game.state is None:
            if len(table.people) > 1 or table.stakes.near_limits:
                jobs.request(table.id)
        elif table.kind is Kind.RANKED and (table.gains or not game.moves):  # ended, or dealt
            for game_id in stakes.lobbies_of(context, table.league_id):
                jobs.request(game_id)

    context.listeners.add(changed)
