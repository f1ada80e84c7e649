"""What a person keeps with the bot, and how they take it all away."""

import secrets
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.services import leaving, steps
from bot.services.refusals import Refused
from bot.services.room import Room
from data import forgetting, games, preferences
from data.games import Game
from data.preferences import Preferences
from data.tables import FORGOTTEN, Person


async def preferences_of(room: Room, user_id: int) -> Preferences:
    return await preferences.load(room.db, user_id)


async def set_preferences(room: Room, user_id: int, chosen: Preferences) -> None:
    await preferences.save(room.db, user_id, chosen)

    def step(game: Game) -> Game:
        seat = game.table.seat_of(user_id)
        if seat is None:
            return game
        return steps.with_player(game, seat, replace(game.table.players[seat], preferences=chosen))

    for game in room.of_person(user_id):
        await room.change(game.table.id, step)


async def forget(room: Room, user_id: int) -> None:
    """If this is cut short, asking again finishes it."""
    for game in room.of_person(user_id):
        with suppress(Refused):  # the game has just ended
            await leaving.leave(room, game.table.id, user_id)
    alias = -1 - secrets.randbelow(2**62)
    disguise = partial(_disguise, user_id=user_id, alias=alias)
    # At one stroke, so that a game which ends meanwhile is recorded under the right id.
    await room.change_together(
        [game.table.id for game in room.open.values() if user_id in game.table.names()],
        disguise,
        partial(forgetting.replace_person, user_id=user_id, alias=alias),
    )
    for game_id in await games.naming(room.db, user_id):
        try:
            await room.change(game_id, disguise)
        except Refused:
            await games.set_aside(room.db, game_id)
    await forgetting.drop_last_traces(room.db, user_id)
    await room.db.empty_journal()


def _disguise(game: Game, user_id: int, alias: int) -> Game:
    def hide(anyone: int) -> int:
        return alias if anyone == user_id else anyone

    table = game.table
    stopper = table.stopped_by
    table = replace(
        table,
        host_id=hide(table.host_id),
        players=tuple(
            replace(player, user_id=alias, name=FORGOTTEN, preferences=Preferences())
            if player.user_id == user_id
            else player
            for player in table.players
        ),
        ready=tuple(map(hide, table.ready)),
        stop_votes=tuple(map(hide, table.stop_votes)),
        stopped_by=Person(alias, FORGOTTEN) if stopper and stopper.id == user_id else stopper,
        gains=tuple(replace(gain, user_id=hide(gain.user_id)) for gain in table.gains),
    )
    return replace(game, table=table)
