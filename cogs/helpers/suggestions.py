"""Autocomplete."""

from collections.abc import Iterable
from itertools import islice

from discord.app_commands import Choice

from bot.screens import labels
from bot.screens.rule_offers import suggested
from bot.services import boards, corrections, league, replays
from bot.services.rule_offers import Source, on_offer
from bot.services.season_names import english_name
from cogs.helpers.reader import own_translator
from cogs.helpers.request import Interaction
from cogs.helpers.whereabouts import league_id
from data.closed_games import Among
from data.rule_sets import squeeze


def _matching(offers: Iterable[tuple[str, str]], typed: str) -> list[Choice[str]]:
    """Each offer is a value and its label. Values that match come before labels that do."""
    wanted = squeeze(typed)
    found = [(value, label) for value, label in offers if wanted in squeeze(label)]
    found.sort(key=lambda offer: wanted not in squeeze(offer[0]))
    return [Choice(name=label[:100], value=value) for value, label in found[:25]]


async def rules(interaction: Interaction, typed: str) -> list[Choice[str]]:
    return await _rules(interaction, typed, set(Source))


async def saved_rules(interaction: Interaction, typed: str) -> list[Choice[str]]:
    return await _rules(interaction, typed, {Source.SAVED})


async def _rules(interaction: Interaction, typed: str, sources: set[Source]) -> list[Choice[str]]:
    t = own_translator(interaction)
    offers = await on_offer(interaction.client.context.db, league_id(interaction))
    found = suggested(t, [each for each in offers if each.source in sources], typed)
    return [Choice(name=label, value=value) for value, label in found[:25]]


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
    context, typed = interaction.client.context, league.game_id_from(typed)
    t = own_translator(interaction)
    found = await replays.suggested(context, league_id(interaction), among, typed)
    return _matching(((each.game_id, labels.game(t, each)) for each in found), typed)


async def people(interaction: Interaction, typed: str) -> list[Choice[str]]:
    return await _people(interaction, typed, only_hidden=False)


async def hidden_people(interaction: Interaction, typed: str) -> list[Choice[str]]:
    return await _people(interaction, typed, only_hidden=True)


async def _people(interaction: Interaction, typed: str, only_hidden: bool) -> list[Choice[str]]:
    known = await corrections.known_people(interaction.client.context, league_id(interaction))
    t, wanted = own_translator(interaction), squeeze(typed)
    found = (
        Choice(name=labels.member(t, each)[:100], value=str(each.person.id))
        for each in known
        if (each.hidden or not only_hidden)
        and wanted in squeeze(labels.bare_name(t, each.person.name))
    )
    return list(islice(found, 25))
