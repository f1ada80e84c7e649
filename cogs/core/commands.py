"""`/eights`, to which each feature adds its own commands, and what holds for every command."""

import logging
from contextlib import suppress

import discord
from discord import app_commands

from bot.client import EightsBot
from bot.delivery.discord_api import Undelivered
from bot.gateway.requests import ClickCounter
from bot.services.core.refusals import TOO_FAST, Refused
from cogs.core.request import Interaction, answering

eights = app_commands.Group(
    name="eights",
    description="Play Crazy Eights",
    allowed_contexts=app_commands.AppCommandContext(
        guild=True, dm_channel=True, private_channel=True
    ),
)

log = logging.getLogger(__name__)


class RequestLimit:
    """Puts commands and their suggestions under the limit that each person's clicks have."""

    def __init__(self) -> None:
        # Counted apart, so that quick typing never gets the command itself refused.
        self._suggestions = ClickCounter()

    async def admit(self, interaction: Interaction) -> bool:
        """Answers whatever it turns away."""
        bot = interaction.client
        typing = interaction.type is discord.InteractionType.autocomplete
        counter = self._suggestions if typing else bot.clicks
        if counter.admit(interaction.user.id, bot.context.now()):
            return True
        if typing:
            kind = discord.InteractionResponseType.autocomplete_result.value
            with suppress(Undelivered):
                await bot.api.respond(interaction, kind, {"choices": []})
        else:
            async with answering(interaction):
                raise Refused(TOO_FAST)
        return False


def _quieten_late_commands(bot: EightsBot) -> None:
    """A command can arrive in the last moments of a stop, and then nothing can answer it."""
    as_usual = bot.tree.on_error

    @bot.tree.error
    async def on_error(interaction: Interaction, error: app_commands.AppCommandError) -> None:
        if bot.requests.stopping:
            log.info("The stop cut a command short")
        else:
            await as_usual(interaction, error)


async def setup(bot: EightsBot) -> None:
    bot.tree.add_command(eights)
    bot.tree.interaction_check = RequestLimit().admit  # type: ignore[method-assign]
    _quieten_late_commands(bot)
