"""Autocomplete."""

from collections.abc import Iterable
from datetime import UTC, datetime

from discord.app_commands import Choice

from bot.screens.lobby import blurb
from bot.screens.words import dotted
from bot.services import boards, replays, rule_sets
from cogs.asking import Interaction
from data.rule_sets import fold


def _matching(offers: Iterable[tuple[str, str]], typed: str) -> list[Choice[str]]:
    """Each offer is a value and its label. Values that match come before labels that do."""
    wanted = fold(typed)
    found = [(value, label) for value, label in offers if wanted in fold(label)]
    found.sort(key=lambda offer: wanted not in fold(offer[0]))
    return [Choice(name=label[:100], value=value) for value, label in found[:25]]


async def rules(interaction: Interaction, typed: str) -> list[Choice[str]]:
    offered = await rule_sets.on_offer(interaction.client.room, interaction.guild_id or 0)
    return _matching(((each.name, dotted(each.name, blurb(each))) for each in offered), typed)


async def saved_rules(interaction: Interaction, typed: str) -> list[Choice[str]]:
    return [each for each in await rules(interaction, typed) if not rule_sets.reserved(each.value)]


async def seasons(interaction: Interaction, typed: str) -> list[Choice[str]]:
    every = await boards.every_season(interaction.client.room, interaction.guild_id or 0)
    return _matching(((season.name, season.name) for season in every), typed)


async def games(interaction: Interaction, typed: str) -> list[Choice[str]]:
    recent = await replays.recent(interaction.client.room, interaction.guild_id or 0)
    return _matching(
        (
            (
                each.game_id,
                dotted(
                    each.game_id,
                    f"{datetime.fromtimestamp(each.finished_at, UTC):%d %b}",
                    "void" if each.void else None,
                    each.rules_name,
                    each.winners and f"won by {each.winners}",
                ),
            )
            for each in recent
        ),
        typed,
    )
