"""A person's preferences, which their open tables follow at once."""

from dataclasses import replace

from bot.services.context import Context
from bot.services.peers import Question
from data import saved_preferences
from data.game_table import Player
from data.games import Game
from data.preferences import Preferences


async def preferences_of(context: Context, user_id: int) -> Preferences:
    return await saved_preferences.load(context.db, user_id)


async def set_preferences(context: Context, user_id: int, chosen: Preferences) -> None:
    await saved_preferences.save(context.db, user_id, chosen)
    await take_preferences(context, user_id)
    await context.peers.ask(Question.TAKE_PREFERENCES, user_id)


async def take_preferences(context: Context, user_id: int) -> None:
    """Into this process's open games."""
    chosen = await preferences_of(context, user_id)

    def updated(players: tuple[Player, ...]) -> tuple[Player, ...]:
        return tuple(replace(p, preferences=chosen) if p.user_id == user_id else p for p in players)

    def step(game: Game) -> Game:
        table = game.table
        table = replace(table, players=updated(table.players), queue=updated(table.queue))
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
    saved = await saved_preferences.load_each(context.db, {user_id for user_id, _ in held})
    for user_id in {who for who, theirs in held if saved.get(who, theirs) != theirs}:
        await take_preferences(context, user_id)
