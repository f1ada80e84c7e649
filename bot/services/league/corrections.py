"""A manager's corrections: void games, people kept off the boards, rebuilding, and the log."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from weakref import WeakValueDictionary

from bot.services.core.context import Context
from bot.services.core.hooks import Hook
from bot.services.core.refusals import Refused
from bot.services.league import titles, updates
from bot.services.league.refusals import (
    ALREADY_HIDDEN,
    ALREADY_VOID,
    NO_SUCH_PLAYER,
    NO_SUCH_RESULT,
    NOT_HIDDEN,
    NOT_VOID,
    NOTHING_TO_RESTORE,
    NOTHING_TO_VOID,
    SEVERAL_PLAYERS,
)
from bot.services.table.housekeeping import LONG_JOBS
from data.db.database import Transaction
from data.league import log as league_log
from data.league import members, ratings, seasons, voids
from data.model.game import Game
from data.model.league import Entry, EntryKind, Member
from data.model.people import Person
from data.model.rules import squeeze
from data.model.venue import LeagueId

LOG_PAGE = 6  # so that the longest reasons still fit one message
_PEOPLE_AT_ONCE, _GAMES_AT_ONCE = 20, 1000  # whose standings are rebuilt in one transaction
# After games were voided or restored, with the league's id.
VOIDS_CHANGED = Hook[Callable[[LeagueId], Awaitable[None]]]()


def _turns(_: Context) -> WeakValueDictionary[LeagueId, asyncio.Lock]:
    return WeakValueDictionary()


def register(context: Context) -> None:
    context.hooks[LONG_JOBS].append(partial(_recompute_stale, context))


async def known_people(context: Context, league_id: LeagueId) -> list[Member]:
    return await members.every(context.db, league_id)


async def find_person(context: Context, league_id: LeagueId, typed: str) -> Person:
    """By mention, id or name. Discord's own picker has nobody who has left the server."""
    known = [member.person for member in await known_people(context, league_id)]
    found = [person for person in known if str(person.id) == typed.strip(" <@!#>")]
    for spelling in (str, lambda name: squeeze(name).removeprefix("@")):
        wanted = spelling(typed)
        found = found or [each for each in known if spelling(each.name) == wanted]
    if len(found) != 1:
        raise Refused(SEVERAL_PLAYERS if found else NO_SUCH_PLAYER, typed)
    return found[0]


async def set_void(
    context: Context, league_id: LeagueId, by: Person, game_id: str, *, void: bool, reason: str
) -> Entry:
    """Follow with `recompute_ratings`, as after every change of what is void."""
    async with context.db.transaction() as tx:
        found = await voids.of_game(tx, league_id, game_id)
        if found is None:
            raise Refused(NO_SUCH_RESULT, game_id)
        if found.void == void:
            raise Refused(ALREADY_VOID if void else NOT_VOID)
        action = EntryKind.VOIDED if void else EntryKind.RESTORED
        entry = Entry(context.now(), action, by, game_id, reason)
        logged = await league_log.add(tx, league_id, entry)
        if void:
            await voids.add(tx, [found.number], logged)
        else:
            await voids.lift_from_result(tx, found.number)
        await updates.set_void(tx, league_id, [found], void=void)
    await _voids_changed(context, league_id)
    return entry


async def void_games_of(
    context: Context,
    league_id: LeagueId,
    by: Person,
    player: Person,
    other: Person | None,
    reason: str,
) -> Entry:
    """Every game of the player, or every game that both were in."""
    async with context.db.transaction() as tx:
        found = await voids.of_people(tx, league_id, player.id, (other or player).id)
        counting = [each for each in found if not each.void]
        if not counting:
            raise Refused(NOTHING_TO_VOID)
        count = str(len(counting))
        entry = Entry(context.now(), EntryKind.VOIDED_GAMES, by, count, reason, player, other)
        logged = await league_log.add(tx, league_id, entry)
        await voids.add(tx, [each.number for each in found], logged)
        await updates.set_void(tx, league_id, counting, void=True)
    await _voids_changed(context, league_id)
    return entry


async def restore_games_of(
    context: Context,
    league_id: LeagueId,
    by: Person,
    player: Person,
    other: Person | None,
    reason: str,
) -> Entry:
    """Undoes `void_games_of`. A game that was also struck for another reason stays void."""
    async with context.db.transaction() as tx:
        if not await voids.lift_from_people(tx, league_id, player.id, other.id if other else None):
            raise Refused(NOTHING_TO_RESTORE)
        held = await voids.held(tx, league_id)
        found = await voids.of_people(tx, league_id, player.id, player.id)
        freed = [each for each in found if each.void and each.number not in held]
        count = str(len(freed))
        entry = Entry(context.now(), EntryKind.RESTORED_GAMES, by, count, reason, player, other)
        await league_log.add(tx, league_id, entry)
        await updates.set_void(tx, league_id, freed, void=False)
    await _voids_changed(context, league_id)
    return entry


async def _voids_changed(context: Context, league_id: LeagueId) -> None:
    for follow in context.hooks[VOIDS_CHANGED]:
        await follow(league_id)
    titles.changed(context, league_id)


async def set_hidden(
    context: Context, league_id: LeagueId, by: Person, player: Person, *, hidden: bool, reason: str
) -> Entry:
    """Their games still count for everyone else, and seasons that have ended stay as they are."""
    async with context.db.transaction() as tx:
        since = (await seasons.current(tx, league_id)).number if hidden else None
        if not await members.set_hidden(tx, league_id, player.id, since):
            raise Refused(ALREADY_HIDDEN if hidden else NOT_HIDDEN)
        entry = Entry(
            context.now(), EntryKind.HID if hidden else EntryKind.UNHID, by, "", reason, player
        )
        await league_log.add(tx, league_id, entry)
    titles.changed(context, league_id)
    return entry


def game_id_from(typed: str) -> str:
    """As people copy it: in any case, perhaps with its backticks or a `#`."""
    return typed.strip(" `#").lower()


async def recompute_ratings(context: Context, league_id: LeagueId) -> None:
    async with context[_turns].setdefault(league_id, asyncio.Lock()):
        rerating = updates.Rerating(league_id)
        waiting = await ratings.are_stale(context.db, league_id)
        while waiting:
            async with context.db.transaction() as tx:
                waiting = await rerating.next_batch(tx)


async def rebuild(context: Context, league_id: LeagueId) -> None:
    """Standings and ratings, from nothing but the results."""
    await ratings.mark_stale(context.db, league_id, 0)
    waiting = await members.every(context.db, league_id)
    while waiting:
        # The most active are first, and one of them may be all that a move should wait behind.
        count = max(1, min(_PEOPLE_AT_ONCE, _GAMES_AT_ONCE // (waiting[0].games + 1)))
        batch, waiting = [each.person.id for each in waiting[:count]], waiting[count:]
        async with context.db.transaction() as tx:
            await updates.rebuild_standings(tx, league_id, batch)
    titles.changed(context, league_id)
    await recompute_ratings(context, league_id)


async def with_names(context: Context, league_id: LeagueId, entry: Entry) -> Entry:
    """For showing. The log keeps the mentions, so that forgetting someone can find them."""
    return replace(entry, reason=await members.with_names(context.db, league_id, entry.reason))


async def read_log(context: Context, league_id: LeagueId, page: int) -> tuple[list[Entry], bool]:
    """One page, and whether an older one follows."""
    entries = await league_log.latest(context.db, league_id, page * LOG_PAGE, LOG_PAGE + 1)
    shown = [await with_names(context, league_id, each) for each in entries[:LOG_PAGE]]
    return shown, len(entries) > LOG_PAGE


async def _recompute_stale(context: Context) -> None:
    for league_id in await ratings.stale_servers(context.db):
        await recompute_ratings(context, league_id)


def logging_if_dealt(entry: Entry) -> Callable[[Transaction, Game], Awaitable[None]]:
    """For `GameStore.change`. What is done to a lobby does not concern the league."""

    async def write(tx: Transaction, game: Game) -> None:
        if game.state:
            await league_log.add(tx, game.table.league_id, entry)

    return write
