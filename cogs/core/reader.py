"""What an interaction says about languages."""

import discord

from bot.client import EightsBot
from bot.screens.kit import catalogues
from bot.screens.kit.translator import Translator
from bot.services.core.languages import LANGUAGE_NOTED
from data.model.people import LanguageSource
from data.model.venue import LeagueId


def own_language(interaction: discord.Interaction[EightsBot]) -> str:
    chosen = interaction.client.context.languages.get(
        LanguageSource.PERSON_CHOICE, interaction.user.id
    )
    return chosen or catalogues.language_of(interaction.locale.value)


def own_translator(interaction: discord.Interaction[EightsBot]) -> Translator:
    return catalogues.translator(own_language(interaction))


async def note_languages(interaction: discord.Interaction[EightsBot]) -> None:
    """For what is written later, with no interaction to ask."""
    bot = interaction.client
    language = catalogues.language_of(interaction.locale.value)
    languages, user_id = bot.context.languages, interaction.user.id
    before = languages.of_person(user_id)
    await languages.note_person(user_id, language)
    if languages.of_person(user_id) != before:
        for follow in bot.context.hooks[LANGUAGE_NOTED]:
            await follow(user_id)
    if guild := bot.get_guild(interaction.guild_id or 0):
        await note_server(bot, guild)


async def note_server(bot: EightsBot, guild: discord.Guild) -> None:
    """Discord says `en-US` of every server that is not a Community."""
    if guild.unavailable:
        return
    is_true = "COMMUNITY" in guild.features
    language = catalogues.language_of(guild.preferred_locale.value) if is_true else None
    await bot.context.languages.set(
        LanguageSource.SERVER_LOCALE, guild.id, language, LeagueId.of_server(guild.id)
    )
