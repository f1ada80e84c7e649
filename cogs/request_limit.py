"""Puts slash commands and their suggestions under the limit that each person's clicks have."""

from contextlib import suppress

import discord

from bot.client import EightsBot
from bot.delivery.discord_api import Undelivered
from bot.services.limits import ClickCounter
from bot.services.refusals import Problem, Refused
from cogs.helpers.request import Interaction, answering


class RequestLimit:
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
                raise Refused(Problem.TOO_FAST)
        return False


async def setup(bot: EightsBot) -> None:
    bot.tree.interaction_check = RequestLimit().admit  # type: ignore[method-assign]
