"""Beginning and ending seasons, and fixing their ranked rules."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from datetime import date
from itertools import count

from bot.services.core.context import Context
from bot.services.core.hooks import Hook
from bot.services.core.refusals import Refused
from bot.services.league import titles
from bot.services.league.refusals import NAME_TAKEN, SEASON_ENDED
from bot.services.rules.rule_sets import clean_name
from data.core import servers
from data.db.database import Transaction
from data.league import log as league_log
from data.league import seasons
from data.model.game import Game
from data.model.league import Entry, EntryKind, Season, english_name
from data.model.night import RulesEffect
from data.model.people import Person
from data.model.rules import RuleSet, fold
from data.model.venue import LeagueId

# In the transaction that fixes or frees the ranked rules. It returns what to tell the manager.
RULES_CHANGING = Hook[Callable[[Transaction, LeagueId], Awaitable[list[RulesEffect]]]]()


async def plan_next_season(
    context: Context, league_id: LeagueId, typed: str | None
) -> tuple[Season, Season]:
    """The season that would end, and the one that would follow it."""
    every = await seasons.every(context.db, league_id)
    wanted = Season(league_id, every[0].number + 1, "" if typed is None else clean_name(typed))
    successor = _told_apart(wanted, every)
    if wanted.name and successor != wanted:
        raise Refused(NAME_TAKEN, wanted.name)
    return every[0], successor


async def end_season(
    context: Context, league_id: LeagueId, channel_id: int, by: Person, number: int, next_name: str
) -> Season:
    """Given the season's number, so that a second click cannot end the next one too."""
    async with context.db.transaction() as tx:
        await servers.ensure(tx, league_id, context.now())
        every = await seasons.every(tx, league_id)
        if every[0].number != number:
            raise Refused(SEASON_ENDED)
        successor = _told_apart(Season(league_id, number + 1, next_name), every)
        await _succeed(tx, successor, context.now(), by, channel_id)
    titles.changed(context, league_id)
    return every[0]


async def unannounced(context: Context) -> list[tuple[Season, int]]:
    """Ended seasons, each with the channel that still awaits its final standings."""
    return await seasons.unannounced(context.db)


async def announced(context: Context, season: Season) -> None:
    await seasons.set_announced(context.db, season)


async def begin_month(
    tx: Transaction, league_id: LeagueId, month: date, announce_in: int, now: float
) -> None:
    every = await seasons.every(tx, league_id)
    successor = _told_apart(Season(league_id, every[0].number + 1, month=month), every)
    await _succeed(tx, successor, now, None, announce_in)


async def fix_rules(
    context: Context, league_id: LeagueId, by: Person, rule_set: RuleSet | None
) -> list[RulesEffect]:
    """Games already dealt stay as they began. Lobbies show the change at once."""
    async with context.db.transaction() as tx:
        await servers.ensure(tx, league_id, context.now())
        await seasons.fix_rules(tx, league_id, rule_set)
        action = EntryKind.FIXED_RULES if rule_set else EntryKind.FREED_RULES
        subject = rule_set.name if rule_set else ""
        await league_log.add(tx, league_id, Entry(context.now(), action, by, subject))
        effects = []
        for follow in context.hooks[RULES_CHANGING]:
            effects += await follow(tx, league_id)

    rules = rule_set.rules if rule_set else None

    def tell_lobby(game: Game) -> Game:
        if game.state or game.table.ending:
            return game
        return replace(game, table=replace(game.table, season_rules=rules))

    for game in context.open_games.of_server(league_id):
        await context.games.change(game.table.id, tell_lobby)
    return effects


async def _succeed(
    tx: Transaction, successor: Season, now: float, by: Person | None, announce_in: int
) -> None:
    await seasons.succeed(tx, successor, now, announce_in)
    entry = Entry(now, EntryKind.ENDED_SEASON, by, str(successor.number - 1))
    await league_log.add(tx, successor.league_id, entry)


def _told_apart(season: Season, earlier: list[Season]) -> Season:
    """With a count after its name, if an earlier season goes by the same."""
    taken = {fold(english_name(each)) for each in earlier}
    counted = (replace(season, namesakes=n) for n in count())
    return next(each for each in counted if fold(english_name(each)) not in taken)
