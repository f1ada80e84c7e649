"""Sends each button, menu and form to the handler of its action.

No view object stands behind a message, so buttons outlive restarts and nothing piles up in memory.
"""

import pkgutil
from importlib import import_module
from typing import Any

import discord
from discord.ext import commands

from bot.client import EightsBot
from bot.screens.actions.base import Action, parse
from bot.screens.actions.seats import StepAway
from bot.services import hosts, stand_ins
from bot.services.refusals import Problem, Refused
from cogs import handlers
from cogs.helpers.click_routes import HANDLERS
from cogs.helpers.request import Interaction, answering

_CLICKS = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Clicks(commands.Cog):
    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type not in _CLICKS:
            return
        async with answering(interaction) as request:
            if not request.bot.clicks.admit(request.person.id, request.context.now()):
                raise Refused(Problem.TOO_FAST)
            action = _action_of(interaction.data)
            if game_id := getattr(action, "game", None):
                await hosts.note_presence(request.context, game_id, request.person.id)
                if not isinstance(action, StepAway):  # which may be a double click
                    await stand_ins.come_back(request.context, game_id, request.person.id)
            await HANDLERS[type(action)](request, action)


def _action_of(data: Any) -> Action:
    typed = [field["component"]["value"] for field in data.get("components", ())]
    chosen = data.get("values", typed)
    try:
        return parse(data["custom_id"], ",".join(chosen) if chosen else None)
    except ValueError:
        raise Refused(Problem.UNKNOWN_BUTTON) from None


async def setup(bot: EightsBot) -> None:
    for module in pkgutil.iter_modules(handlers.__path__):
        import_module(f"{handlers.__name__}.{module.name}")
    await bot.add_cog(Clicks())
