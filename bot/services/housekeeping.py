"""What happens by the calendar, and when the bot joins or leaves a server."""

import logging
from collections.abc import Set

from bot.services import league, leaving, limits
from bot.services.context import Context
from bot.services.nights import organising
from bot.services.peers import Question
from data import chats, games, languages, nights, ratings, servers
from data.languages import Source

log = logging.getLogger(__name__)

_ASKED_AT_ONCE = 200  # ids, which fit one message between processes


async def removed_from(context: Context, guild_id: int) -> None:
    await servers.set_removed(context.db, guild_id, context.now())
    for night in context.nights.of_server(guild_id):
        await organising.close_unreachable(context, night.id)
    for game in context.open_games.of_server(guild_id):
        await leaving.close_unreachable(context, game.table.id)


async def added_to(context: Context, guild_id: int) -> None:
    await servers.set_removed(context.db, guild_id, None)


async def sync_servers(context: Context, guild_ids: Set[int]) -> None:
    """Catches up with the comings and goings that happened while the bot was down."""
    for guild_id in await servers.present(context.db) - guild_ids:
        await removed_from(context, guild_id)
    for guild_id in (await servers.removed(context.db)).keys() & guild_ids:
        await added_to(context, guild_id)


async def delete_chat_if_unused(context: Context, guild_id: int) -> None:
    async with context.locks.seating:  # so that no game opens there meanwhile
        if not context.open_games.of_server(guild_id):
            await servers.delete(context.db, guild_id)


async def tidy(context: Context) -> None:
    await games.delete_never_dealt(context.db)
    await nights.drop_details(
        context.db, context.now() - limits.DAYS_NIGHT_DETAILS_KEPT * 24 * 3600
    )
    cutoff = context.now() - limits.DAYS_KEPT_AFTER_REMOVAL * 24 * 3600
    for guild_id, removed_at in (await servers.removed(context.db)).items():
        if removed_at <= cutoff and not context.open_games.of_server(guild_id):
            await context.languages.forget_server(guild_id)
            await servers.delete(context.db, guild_id)
            log.info("Deleted the data of server %d, which removed the bot", guild_id)
    for guild_id in await chats.idle_since(
        context.db, context.now() - limits.DAYS_CHAT_KEPT * 24 * 3600
    ):
        await delete_chat_if_unused(context, guild_id)
    if context.db.part.is_first:
        await _forget_languages_of_idle_people(context)
    await context.db.empty_journal()
    for guild_id in await ratings.stale_servers(context.db):
        await league.recompute_ratings(context, guild_id)


def people_playing(context: Context) -> set[int]:
    at_nights = {each.id for night in context.nights.unsettled.values() for each in night.entrants}
    at_tables = {each for game in context.open_games.values() for each in game.table.names()}
    return at_nights | at_tables


async def _forget_languages_of_idle_people(context: Context) -> None:
    """Nothing is written to them unasked, and their next request says it again."""
    idle = list(await languages.people_in_no_game(context.db) - people_playing(context))
    for start in range(0, len(idle), _ASKED_AT_ONCE):
        some = idle[start : start + _ASKED_AT_ONCE]
        playing = await context.peers.ask(Question.WHO_IS_PLAYING, some)
        if len(playing) < context.db.part.count - 1:
            return
        for user_id in set(some).difference(*playing.values()):
            await context.languages.set(Source.PERSON_LOCALE, user_id, None)
