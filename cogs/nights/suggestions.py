"""Autocomplete for a night's time."""

import asyncio

from discord.app_commands import Choice

from bot.gateway.whereabouts import league_id
from bot.screens.nights.times import full_time
from bot.services.nights import suggesting, when
from bot.services.nights.store import NightStore
from cogs.core.reader import own_translator
from cogs.core.request import Interaction
from data.model.night import Night


async def times(interaction: Interaction, typed: str) -> list[Choice[str]]:
    return await _times(interaction, typed, None)


async def times_to_move_to(interaction: Interaction, typed: str) -> list[Choice[str]]:
    night = interaction.client.context[NightStore].open_in(interaction.channel_id or 0)
    return await _times(interaction, typed, night)


async def _times(interaction: Interaction, typed: str, moving: Night | None) -> list[Choice[str]]:
    """Some clients send a suggestion's name instead of its value, so both read the same."""
    t, context = own_translator(interaction), interaction.client.context
    locale, asked = interaction.locale.value, str(interaction.namespace.timezone or "")
    found = await suggesting.times(context, league_id(interaction), typed, asked, locale, moving)

    def offer(moment: when.Moment) -> Choice[str]:
        value = f"{moment.local:%Y-%m-%d %H:%M} ({moment.plain_zone})"
        return Choice(name=full_time(t, moment), value=value)

    return await asyncio.to_thread(lambda: list(map(offer, found[:25])))
