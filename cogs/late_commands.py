"""A command can arrive in the last moments of a stop, and then nothing can answer it."""

import logging

from discord import app_commands

from bot.client import EightsBot
from cogs.helpers.request import Interaction

log = logging.getLogger(__name__)


async def setup(bot: EightsBot) -> None:
    as_usual = bot.tree.on_error

    @bot.tree.error
    async def on_error(interaction: Interaction, error: app_commands.AppCommandError) -> None:
        if bot.requests.stopping:
            log.info("The stop cut a command short")
        else:
            await as_usual(interaction, error)
