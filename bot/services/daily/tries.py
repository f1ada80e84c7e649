"""One person's try at the day's deal, from its start to its score."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.services.core.context import Context
from bot.services.core.game_store import GAME_CLOSING
from bot.services.core.refusals import Refused
from bot.services.daily import boards, scoring
from bot.services.daily.refusals import DAYS_TRY_KEPT, STILL_SECRET
from bot.services.league.refusals import NOTHING_TO_SHARE
from bot.services.lobby import opening
from bot.services.people.forgetting import REPLACING_PERSON
from bot.services.replays.viewing import BEFORE_REPLAY
from bot.services.table import dealing, steps
from bot.services.table.dealing import Plan
from bot.services.table.housekeeping import ON_THE_HOUR, TIDYING
from data.daily import tries
from data.daily.tries import Deal
from data.db.database import Transaction
from data.model.daily import DailyTry, closes_at, day_at, oldest_open_day
from data.model.game import Game
from data.model.people import Person
from data.model.rules import RuleSet
from data.model.table import Pace, Table
from data.model.table_parts import Ending
from data.model.venue import Channel, LeagueId, Venue
from engine.computers.choice import fixed_seed
from engine.scoring import played_out
from engine.shuffle import seal

_PLAN = Plan(RuleSet(scoring.RULES.preset, scoring.RULES), Pace.UNTIMED, (scoring.OPPONENT,))


def register(context: Context) -> None:
    context.hooks[GAME_CLOSING].append(_record)
    context.hooks[BEFORE_REPLAY].append(partial(_keep_secret, context))
    context.hooks[ON_THE_HOUR].append(partial(_close_late_tries, context))
    context.hooks[REPLACING_PERSON].append(
        lambda tx, user_id, _: tries.forget(tx, user_id, day_at(context.now()))
    )
    if context.db.part.is_first:
        context.hooks[TIDYING].append(partial(_delete_old, context))


class Deals:
    """A day's deal is made when it is first wanted, so midnight itself costs nothing."""

    def __init__(self, context: Context) -> None:
        self._db = context.db
        self._making = asyncio.Lock()  # or a crowd would each work out a par

    async def of(self, day: int) -> Deal:
        async with self._making:
            while not (deal := await tries.deal_of(self._db, day)):
                seed = fixed_seed(dealing.new_seed())
                par = await asyncio.to_thread(scoring.par_of, seed)
                await tries.offer_deal(self._db, Deal(day, seed, par))
        return deal


class _Forgotten(Exception):
    """They have had today's try, and only a mark is left of it."""


async def play(context: Context, league_id: LeagueId, person: Person) -> Game | DailyTry:
    """The game under way, which may be another process's, or else today's try that is over.

    Either way it goes on this league's boards. Yesterday's is finished before today's begins.
    """
    db, now = context.db, context.now()
    deal = await context[Deals].of(day_at(now))
    game = await _under_way(context, person.id, now)
    if game is None:
        with suppress(_Forgotten):
            if begun := await _begin(context, league_id, person, deal):
                return begun
        game = await _under_way(context, person.id, now)  # another command may have come first
    own = game.table.daily if game else await tries.find(db, person.id, deal.day)
    if own is None:
        return DailyTry(deal.day, deal.par, streak=0)
    async with db.transaction() as tx:
        await boards.enter(tx, league_id, person, own.day, now)
    return game or own


async def with_score(context: Context, user_id: int, day: int) -> DailyTry:
    own = await tries.find(context.db, user_id, day)
    if own is None or own.score is None:
        raise Refused(NOTHING_TO_SHARE)
    return own


async def last_to_review(context: Context, user_id: int, up_to: int) -> tuple[int, str] | None:
    """The day and the game of their latest finished try whose day is over, up to that day."""
    over = oldest_open_day(context.now()) - 1
    return await tries.last_scored(context.db, user_id, min(up_to, over))


async def _under_way(context: Context, user_id: int, now: float) -> Game | None:
    game_id = await tries.open_game_of(context.db, user_id, oldest_open_day(now))
    return await context.games.get(game_id) if game_id else None


async def _begin(context: Context, league_id: LeagueId, person: Person, deal: Deal) -> Game | None:
    """None if they already have a try at it."""
    now = context.now()
    players = await opening.starting_players(context, person, _PLAN)
    begun = DailyTry(deal.day, deal.par, await tries.streak_of(context.db, person.id, deal.day))
    table = dealing.new_lobby(Channel(league_id, 0, "", Venue.SOLO), players, _PLAN).table
    game = dealing.dealt(Game(replace(table, seal=seal(deal.seed), daily=begun), deal.seed), now)
    async with context.db.transaction() as tx:
        if not await tries.add(tx, person.id, begun, table.id):
            return None
        # Only now: until the row above went in, another process may have been forgetting them.
        if await tries.is_marked(tx, deal, person.id):
            raise _Forgotten
        await boards.enter(tx, league_id, person, deal.day, now)
        await context.games.add_in(tx, [game])
    return await context.games.get(table.id)


async def _record(tx: Transaction, game: Game, _: float) -> Game:
    table, state, own = game.table, game.state, game.table.daily
    if own is None or state is None or not played_out(state):
        return game
    score = scoring.score_of(state)
    own = replace(own, streak=own.streak + 1, score=score, stars=scoring.stars_for(score, own.par))
    await tries.save(tx, table.host_id, own)
    return replace(game, table=replace(table, daily=own))


async def _keep_secret(context: Context, table: Table) -> None:
    """A process that is down has yet to close its tries, so the clock alone will not do."""
    if table.daily and (
        table.daily.day >= oldest_open_day(context.now())
        or await tries.any_open(context.db, table.daily.day)
    ):
        raise Refused(STILL_SECRET)


async def _close_late_tries(context: Context) -> None:
    for game in list(context.open_games.values()):
        if game.table.daily and context.now() >= closes_at(game.table.daily.day):
            await context.games.change(game.table.id, partial(steps.close, ending=Ending.ABANDONED))


async def _delete_old(context: Context) -> None:
    today = day_at(context.now())
    await tries.delete_marks_before(context.db, today)
    await tries.delete_before(context.db, today - DAYS_TRY_KEPT)
