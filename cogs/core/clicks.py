"""Sends each button, menu and form to the handler of its action.

No view object stands behind a message, so buttons outlive restarts and nothing piles up in memory.
"""

from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

import discord
from discord.ext import commands

from bot.client import EightsBot
from bot.screens.kit.actions import Action, parse
from bot.services.core.refusals import TOO_FAST, UNKNOWN_BUTTON, Refused
from bot.services.table import playing
from cogs.core.request import Interaction, Request, answering

A = TypeVar("A", bound=Action)
Handler = Callable[[Request, A], Awaitable[None]]

HANDLERS: dict[type[Action], Handler[Any]] = {}

_CLICKS = (discord.InteractionType.component, discord.InteractionType.modal_submit)


def handles(kind: type[A]) -> Callable[[Handler[A]], Handler[A]]:
    def register(handler: Handler[A]) -> Handler[A]:
        HANDLERS[kind] = handler
        return handler

    return register


class Clicks(commands.Cog):
    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type not in _CLICKS:
            return
        async with answering(interaction) as request:
            if not request.bot.clicks.admit(request.person.id, request.context.now()):
                raise Refused(TOO_FAST)
            action = _action_of(interaction.data)
            if game_id := getattr(action, "game", None):
                for follow in request.context.hooks[playing.CLICKED]:
                    await follow(game_id, request.person.id)
                if action.brings_back:
                    await playing.come_back(request.context, game_id, request.person.id)
            await HANDLERS[type(action)](request, action)


def _action_of(data: Any) -> Action:
    typed = [field["component"]["value"] for field in data.get("components", ())]
    chosen = data.get("values", typed)
    try:
        return parse(data["custom_id"], ",".join(chosen) if chosen else None)
    except ValueError:
        raise Refused(UNKNOWN_BUTTON) from None


async def setup(bot: EightsBot) -> None:
    await bot.add_cog(Clicks())
