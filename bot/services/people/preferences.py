"""A person's preferences and language, and a server's language. Open tables follow at once."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.services.core.context import Context
from bot.services.core.languages import LANGUAGE_NOTED
from bot.services.core.peers import Question
from data import people as stored_people
from data.model.game import Game
from data.model.people import LanguageSource, Person, Preferences, Reminders
from data.model.player import Player
from data.model.venue import LeagueId

TAKE_PREFERENCES = Question("take_preferences")


def register(context: Context) -> None:
    context.answers[TAKE_PREFERENCES] = partial(take_preferences, context)
    context.hooks[LANGUAGE_NOTED].append(partial(_follow_language, context))


async def player_for(context: Context, person: Person) -> Player:
    preferences = await stored_people.preferences_of(context.db, person.id)
    return Player(person.id, person.name, preferences=preferences, username=person.username)


async def preferences_of(context: Context, user_id: int) -> Preferences:
    return await stored_people.preferences_of(context.db, user_id)


async def wanting_reminders(context: Context, user_ids: Sequence[int]) -> list[int]:
    saved = await stored_people.preferences_of_each(context.db, set(user_ids))
    return [who for who in user_ids if saved.get(who, Preferences()).reminders is not Reminders.OFF]


async def set_preferences(context: Context, user_id: int, chosen: Preferences) -> None:
    await stored_people.save_preferences(context.db, user_id, chosen)
    await take_preferences(context, user_id)
    await context.peers.ask(TAKE_PREFERENCES, user_id)


async def take_preferences(context: Context, user_id: int) -> None:
    """Into this process's open games."""
    chosen = await preferences_of(context, user_id)

    def updated(players: tuple[Player, ...]) -> tuple[Player, ...]:
        return tuple(replace(p, preferences=chosen) if p.user_id == user_id else p for p in players)

    def step(game: Game) -> Game:
        table = game.table
        table = replace(
            table,
            players=updated(table.players),
            lobby=replace(table.lobby, queue=updated(table.lobby.queue)),
        )
        return replace(game, table=table)

    for game in context.open_games.of_person(user_id) + context.open_games.queued_at(user_id):
        await context.games.change(game.table.id, step)


async def catch_up(context: Context) -> None:
    """With the changes that other processes took while these games had no owner."""
    held = [
        (user_id, player.preferences)
        for game in context.open_games.values()
        for user_id, player in (game.table.people | game.table.queued).items()
    ]
    saved = await stored_people.preferences_of_each(context.db, {user_id for user_id, _ in held})
    for user_id in {who for who, theirs in held if saved.get(who, theirs) != theirs}:
        await take_preferences(context, user_id)


async def choose_language(context: Context, user_id: int, language: str | None) -> None:
    await context.languages.set(LanguageSource.PERSON_CHOICE, user_id, language)
    await _follow_language(context, user_id)


async def take_language(context: Context, source: LanguageSource, user_id: int) -> None:
    """Another process has changed it."""
    before = context.languages.of_person(user_id)
    await context.languages.reload(source, user_id)
    if context.languages.of_person(user_id) != before:
        await _follow_language(context, user_id)


async def choose_server_language(
    context: Context, league_id: LeagueId, language: str | None
) -> None:
    await context.languages.set(LanguageSource.SERVER_CHOICE, league_id, language, league_id)
    for game in context.open_games.of_server(league_id):
        context.listeners.notify(game)


async def _follow_language(context: Context, user_id: int) -> None:
    """On the person's hands, and on the tables that they host."""

    def step(game: Game) -> Game:
        language = context.languages.of_person(user_id)
        return replace(game, table=replace(game.table, language=language))

    for game in context.open_games.of_person(user_id):
        if game.table.host_id == user_id:
            await context.games.change(game.table.id, step)
        else:
            context.listeners.notify(game)
