"""A language chosen by hand. What it affects is redrawn at once."""

from bot.services.context import Context
from data.languages import Source


async def choose_for_person(context: Context, user_id: int, language: str | None) -> None:
    await context.languages.set(Source.PERSON_CHOICE, user_id, language)
    _redraw_for(context, user_id)


async def take_for_person(context: Context, source: Source, user_id: int) -> None:
    """Another process has changed it."""
    await context.languages.reload(source, user_id)
    if source == Source.PERSON_CHOICE:
        _redraw_for(context, user_id)


async def choose_for_server(context: Context, guild_id: int, language: str | None) -> None:
    await context.languages.set(Source.SERVER_CHOICE, guild_id, language, guild_id)
    for game in context.open_games.of_server(guild_id):
        context.listeners.notify(game)


def _redraw_for(context: Context, user_id: int) -> None:
    for game in context.open_games.of_person(user_id):
        context.listeners.notify(game)
