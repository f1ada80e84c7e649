"""Taking a person's id and name out of everything that is stored."""

import secrets
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.services.core.context import Context
from bot.services.core.hooks import Hook
from bot.services.core.peers import PRESENT, Question
from bot.services.core.refusals import Refused
from bot.services.table import housekeeping, playing
from data import people as stored_people
from data.core import games, languages, servers
from data.db.database import StorageError, Transaction
from data.model.game import Game
from data.model.people import FORGOTTEN, LanguageSource, Person, Preferences
from data.model.player import Player

WHO_IS_PLAYING = Question("who_is_playing")
FORGET = Question("forget")
_ASKED_AT_ONCE = 200  # ids, which fit one message between processes

# With their id, before they are taken out of their games.
ABOUT_TO_FORGET = Hook[Callable[[int], Awaitable[None]]]()
# With their id and the alias that takes its place, in the transaction that renames open games.
REPLACING_PERSON = Hook[Callable[[Transaction, int, int], Awaitable[None]]]()
# The people who may be written to unasked, besides those at a table.
EXPECTING_MESSAGES = Hook[Callable[[], Iterable[int]]]()


def register(context: Context) -> None:
    context.answers[FORGET] = partial(_forget_here, context)
    context.answers[WHO_IS_PLAYING] = partial(_who_is_playing, context)
    if context.db.part.is_first:
        context.hooks[housekeeping.TIDYING].append(
            partial(_forget_languages_of_idle_people, context)
        )


async def forget(context: Context, user_id: int) -> None:
    """If this is cut short, asking again finishes it."""

    async def ask_all(question: Question, *details: int, seconds: float) -> None:
        answers = await context.peers.ask(question, *details, seconds=seconds)
        if len(answers) < context.db.part.count - 1:
            raise StorageError("another process did not answer")

    await ask_all(PRESENT, seconds=5)
    await _forget_here(context, user_id)
    await ask_all(FORGET, user_id, seconds=300)
    await context.languages.forget_person(user_id)
    await stored_people.drop_last_traces(context.db, user_id)
    await context.db.empty_journal()


async def _forget_here(context: Context, user_id: int) -> None:
    """In the leagues that this process owns."""
    for follow in context.hooks[ABOUT_TO_FORGET]:
        await follow(user_id)
    for game in context.open_games.of_person(user_id):
        with suppress(Refused):  # the game has just ended
            await playing.leave(context, game.table.id, user_id)
    # The id of a chat in which nobody else has played, such as their DM with me, points to them.
    for league_id in await servers.chats_naming_nobody_but(context.db, user_id):
        await housekeeping.delete_chat_if_unused(context, league_id)
    alias = -1 - secrets.randbelow(2**62)
    under_alias = partial(_under_alias, user_id=user_id, alias=alias)

    async def replace_elsewhere(tx: Transaction) -> None:
        for follow in context.hooks[REPLACING_PERSON]:
            await follow(tx, user_id, alias)

    # At one stroke, so that a game which ends meanwhile is recorded under the right id.
    await context.games.change_together(
        [game.table.id for game in context.open_games.values() if user_id in game.table.user_ids()],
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

    def disguised(player: Player) -> Player:
        proof = player.name_proof and replace(player.name_proof, salt=None)
        return replace(
            player,
            user_id=alias,
            name=FORGOTTEN,
            username="",
            preferences=Preferences(),
            name_proof=proof,
        )

    table = game.table.without_queued(user_id).without_wishes(user_id)
    lobby, votes, closing = table.lobby, table.votes, table.closing
    if closing:
        gains = tuple(replace(gain, user_id=hide(gain.user_id)) for gain in closing.gains)
        closing = replace(closing, gains=gains)
        if closing.stopped_by and closing.stopped_by.id == user_id:
            closing = replace(closing, stopped_by=Person(alias, FORGOTTEN))
    table = replace(
        table,
        host_id=hide(table.host_id),
        players=tuple(disguised(p) if p.user_id == user_id else p for p in table.players),
        notices=tuple(n for n in table.notices if user_id not in (n.user_id, n.about_id)),
        lobby=replace(lobby, barred=tuple(each for each in lobby.barred if each != user_id)),
        votes=replace(
            votes, ready=tuple(map(hide, votes.ready)), to_stop=tuple(map(hide, votes.to_stop))
        ),
        closing=closing,
    )
    return replace(game, table=table)


async def _who_is_playing(context: Context, user_ids: Iterable[int]) -> list[int]:
    playing = {each for game in context.open_games.values() for each in game.table.user_ids()}
    playing.update(*(people() for people in context.hooks[EXPECTING_MESSAGES]))
    return list(playing.intersection(user_ids))


async def _forget_languages_of_idle_people(context: Context) -> None:
    """Nothing is written to them unasked, and their next request says it again."""
    known = await languages.people_in_no_game(context.db)
    idle = list(known.difference(await _who_is_playing(context, known)))
    for start in range(0, len(idle), _ASKED_AT_ONCE):
        some = idle[start : start + _ASKED_AT_ONCE]
        playing = await context.peers.ask(WHO_IS_PLAYING, some)
        if len(playing) < context.db.part.count - 1:
            return
        for user_id in set(some).difference(*playing.values()):
            await context.languages.set(LanguageSource.PERSON_LOCALE, user_id, None)
