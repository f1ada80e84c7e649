"""`/eights`, to which each feature adds its own commands, and what holds for every command."""

import logging
from contextlib import suppress

import discord
from discord import app_commands

from bot.client import EightsBot
from bot.delivery.discord_api import Undelivered
from bot.gateway.requests import ClickCounter
from bot.services.core.refusals import TOO_FAST, TOO_LONG, TYPED_LENGTH, Refused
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
    """Limits how often each person asks, as their clicks are, and how much they type."""

    def __init__(self) -> None:
        # Counted apart, so that quick typing never gets the command itself refused.
        self._suggestions = ClickCounter()

    async def admit(self, interaction: Interaction) -> bool:
        """Answers whatever it turns away."""
        bot = interaction.client
        typing = interaction.type is discord.InteractionType.autocomplete
        counter = self._suggestions if typing else bot.clicks
        try:
            if not counter.admit(interaction.user.id, bot.context.now()):
                raise Refused(TOO_FAST)
            _check_lengths(interaction, typing=typing)
        except Refused:
            if typing:
                kind = discord.InteractionResponseType.autocomplete_result.value
                with suppress(Undelivered):
                    await bot.api.respond(interaction, kind, {"choices": []})
            else:
                async with answering(interaction):
                    raise
            return False
        return True


def _check_lengths(interaction: Interaction, *, typing: bool) -> None:
    """Discord keeps to a limit only once it is registered, and promises nothing while one types."""
    command = interaction.command
    for option in command.parameters if isinstance(command, app_commands.Command) else ():
        typed = getattr(interaction.namespace, option.name)
        most = TYPED_LENGTH if typing else option.max_value or TYPED_LENGTH
        if isinstance(typed, str) and len(typed) > most:
            raise Refused(TOO_LONG, str(most))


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
