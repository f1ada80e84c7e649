"""Autocomplete for a league's seasons, games and people."""

import asyncio
from collections.abc import Iterable
from itertools import islice

from discord.app_commands import Choice

from bot.gateway.whereabouts import league_id
from bot.screens.league import labels
from bot.screens.league.clock import zone_with_time
from bot.services.league import boards, corrections, zones
from bot.services.replays import viewing
from cogs.core.reader import own_translator
from cogs.core.request import Interaction
from data.model.league import english_name
from data.model.rules import squeeze
from data.replays import Among


async def time_zones(interaction: Interaction, typed: str) -> list[Choice[str]]:
    t, now = own_translator(interaction), interaction.client.context.now()

    def offers() -> list[Choice[str]]:
        found = zones.matching(typed, interaction.locale.value)[:25]
        return [Choice(name=zone_with_time(t, zone, now), value=zone) for zone in found]

    return await asyncio.to_thread(offers)


def _matching(offers: Iterable[tuple[str, str]], typed: str) -> list[Choice[str]]:
    """Each offer is a value and its label. Values that match come before labels that do."""
    wanted = squeeze(typed)
    found = [(value, label) for value, label in offers if wanted in squeeze(label)]
    found.sort(key=lambda offer: wanted not in squeeze(offer[0]))
    return [Choice(name=label[:100], value=value) for value, label in found[:25]]


async def seasons(interaction: Interaction, typed: str) -> list[Choice[str]]:
    t = own_translator(interaction)
    every = await boards.every_season(interaction.client.context, league_id(interaction))
    return _matching(((english_name(season), labels.season(t, season)) for season in every), typed)


async def games(interaction: Interaction, typed: str) -> list[Choice[str]]:
    return await _games(interaction, typed, Among.ALL)


async def counting_games(interaction: Interaction, typed: str) -> list[Choice[str]]:
    return await _games(interaction, typed, Among.COUNTING)


async def void_games(interaction: Interaction, typed: str) -> list[Choice[str]]:
    return await _games(interaction, typed, Among.VOID)


async def _games(interaction: Interaction, typed: str, among: Among) -> list[Choice[str]]:
    context, typed = interaction.client.context, corrections.game_id_from(typed)
    t = own_translator(interaction)
    found = await viewing.suggested(context, league_id(interaction), among, typed)
    return _matching(((each.game_id, labels.game(t, each)) for each in found), typed)


async def people(interaction: Interaction, typed: str) -> list[Choice[str]]:
    return await _people(interaction, typed, only_hidden=False)


async def hidden_people(interaction: Interaction, typed: str) -> list[Choice[str]]:
    return await _people(interaction, typed, only_hidden=True)


async def _people(interaction: Interaction, typed: str, *, only_hidden: bool) -> list[Choice[str]]:
    known = await corrections.known_people(interaction.client.context, league_id(interaction))
    t, wanted = own_translator(interaction), squeeze(typed)
    found = (
        Choice(name=labels.member(t, each)[:100], value=str(each.person.id))
        for each in known
        if (each.hidden or not only_hidden)
        and wanted in squeeze(labels.bare_name(t, each.person.name))
    )
    return list(islice(found, 25))
