"""Preferences, languages, and the request to be forgotten."""

import asyncio
from dataclasses import replace

from bot.screens import people
from bot.screens.kit import catalogues
from bot.screens.people import (
    ForgetMe,
    SetOwnLanguage,
    SetPreference,
    SetServerLanguage,
    server_language_screen,
)
from bot.services.people import forgetting, preferences
from cogs.core.clicks import handles
from cogs.core.commands import eights
from cogs.core.request import Interaction, Request, answering
from data.model.people import LanguageSource


@eights.command(
    name="preferences", description="Choose where your hand goes, your language, reminders and more"
)
async def preferences_command(interaction: Interaction) -> None:
    async with answering(interaction) as request:
        await show_preferences(request)


@eights.command(name="forget-me", description="Remove your id and name from my records")
async def forget_me_command(interaction: Interaction) -> None:
    async with answering(interaction) as request:
        await request.tell(people.confirm_forgetting(request.t))


@handles(SetPreference)
async def set_preference(request: Request, action: SetPreference) -> None:
    before = await preferences.preferences_of(request.context, request.person.id)
    kind = type(getattr(before, action.name))
    after = replace(before, **{action.name: kind(action.choice)})
    await preferences.set_preferences(request.context, request.person.id, after)
    await show_preferences(request)


async def show_preferences(request: Request) -> None:
    context, user_id = request.context, request.person.id
    chosen = await preferences.preferences_of(context, user_id)
    language = context.languages.get(LanguageSource.PERSON_CHOICE, user_id)
    # In a thread, since the first menu of languages reads each one's data from disk.
    screen = await asyncio.to_thread(people.preferences_screen, request.t, chosen, language)
    await request.show_privately(screen)


@handles(ForgetMe)
async def forget_me(request: Request, _: ForgetMe) -> None:
    t = request.t  # their choice of language is about to go
    await forgetting.forget(request.context, request.person.id)
    await request.answer.update(people.forgotten(t))


@handles(SetOwnLanguage)
async def set_own_language(request: Request, action: SetOwnLanguage) -> None:
    await preferences.choose_language(request.context, request.person.id, _language(action.choice))
    await show_preferences(request)


@handles(SetServerLanguage)
async def set_server_language(request: Request, action: SetServerLanguage) -> None:
    context, league_id = request.context, request.managed_league()
    await preferences.choose_server_language(context, league_id, _language(action.choice))
    await show_server_language(request)


async def show_server_language(request: Request) -> None:
    languages, league_id = request.context.languages, request.managed_league()
    chosen = languages.get(LanguageSource.SERVER_CHOICE, league_id)
    community = languages.get(LanguageSource.SERVER_LOCALE, league_id)
    screen = await asyncio.to_thread(server_language_screen, request.t, chosen, community)
    await request.show_privately(screen)


def _language(choice: str) -> str | None:
    return choice if choice in catalogues.languages() else None
