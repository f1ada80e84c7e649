"""Choosing a language, for oneself or for a server."""

from bot.screens import catalogues
from bot.screens.actions.language import SetOwnLanguage, SetServerLanguage
from bot.screens.language import server_language_screen
from bot.services import language_choices
from cogs.handlers.personal import show_preferences
from cogs.helpers.click_routes import handles
from cogs.helpers.request import Request
from data.languages import Source


@handles(SetOwnLanguage)
async def set_own_language(request: Request, action: SetOwnLanguage) -> None:
    await language_choices.choose_for_person(
        request.context, request.person.id, _language(action.choice)
    )
    await show_preferences(request)


@handles(SetServerLanguage)
async def set_server_language(request: Request, action: SetServerLanguage) -> None:
    context, guild_id = request.context, request.managed_guild()
    await language_choices.choose_for_server(context, guild_id, _language(action.choice))
    for night in context.nights.of_server(guild_id):
        request.bot.night_messages.check_board(night.id)
    await show_server_language(request)


async def show_server_language(request: Request) -> None:
    languages, guild_id = request.context.languages, request.managed_guild()
    chosen = languages.get(Source.SERVER_CHOICE, guild_id)
    community = languages.get(Source.SERVER_LOCALE, guild_id)
    await request.show_privately(server_language_screen(request.t, chosen, community))


def _language(choice: str) -> str | None:
    return choice if choice in catalogues.languages() else None
