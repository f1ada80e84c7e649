"""Taking a person's id and name out of everything that is stored."""

import secrets
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.services import housekeeping, leaving
from bot.services.context import Context
from bot.services.nights import attending
from bot.services.peers import Question
from bot.services.refusals import Refused
from data import chats, forgetting, games
from data.database import StorageError, Transaction
from data.game_table import FORGOTTEN, Person
from data.games import Game
from data.preferences import Preferences


async def forget(context: Context, user_id: int) -> None:
    """If this is cut short, asking again finishes it."""

    async def ask_all(question: Question, *details: int, seconds: float) -> None:
        answers = await context.peers.ask(question, *details, seconds=seconds)
        if len(answers) < context.db.part.count - 1:
            raise StorageError("another process did not answer")

    await ask_all(Question.PRESENT, seconds=5)
    await forget_here(context, user_id)
    await ask_all(Question.FORGET, user_id, seconds=300)
    await context.languages.forget_person(user_id)
    await forgetting.drop_last_traces(context.db, user_id)
    await context.db.empty_journal()


async def forget_here(context: Context, user_id: int) -> None:
    """In the leagues that this process owns."""
    await attending.withdraw_everywhere(context, user_id)  # first, or a night could deal them in
    for game in context.open_games.of_person(user_id):
        with suppress(Refused):  # the game has just ended
            await leaving.leave(context, game.table.id, user_id)
    # The id of a chat in which nobody else has played, such as their DM with me, points to them.
    for guild_id in await chats.naming_nobody_but(context.db, user_id):
        await housekeeping.delete_chat_if_unused(context, guild_id)
    alias = -1 - secrets.randbelow(2**62)
    under_alias = partial(_under_alias, user_id=user_id, alias=alias)

    async def replace_elsewhere(tx: Transaction) -> None:
        await forgetting.replace_person(tx, user_id, alias)
        await attending.replace_person(context, tx, user_id, alias)

    # At one stroke, so that a game which ends meanwhile is recorded under the right id.
    await context.games.change_together(
        [game.table.id for game in context.open_games.values() if user_id in game.table.names()],
        under_alias,
        replace_elsewhere,
    )
    for game_id in await games.naming(context.db, user_id):
        try:
            await context.games.change(game_id, under_alias)
        except Refused:
            await games.set_aside(context.db, game_id)


def _under_alias(game: Game, user_id: int, alias: int) -> Game:
    def hide(anyone: int) -> int:
        return alias if anyone == user_id else anyone

    table = game.table
    stopper = table.stopped_by
    table = replace(
        table.without_queued(user_id),
        host_id=hide(table.host_id),
        barred=tuple(each for each in table.barred if each != user_id),
        notices=tuple(n for n in table.notices if user_id not in (n.user_id, n.about_id)),
        players=tuple(
            replace(
                player,
                user_id=alias,
                name=FORGOTTEN,
                username="",
                preferences=Preferences(),
                name_proof=player.name_proof and replace(player.name_proof, salt=None),
            )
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
