"""Where a try is seen: on the boards, and in a server's daily post."""

from bot.services.core.context import Context
from bot.services.league.boards import PAGE
from data.core import servers
from data.daily import boards, channels, tries
from data.db.database import Transaction
from data.league import members
from data.model.daily import DailyBoard, DailyPlace, Period, day_at, oldest_open_day
from data.model.people import Person
from data.model.venue import LeagueId

BEST = 5  # in the daily post


async def enter(tx: Transaction, league_id: LeagueId, person: Person, day: int, now: float) -> None:
    await servers.ensure(tx, league_id, now)
    if league_id.server_id is None:
        await servers.note_game_in_chat(tx, league_id, now)
    await servers.remember(tx, league_id, [person])
    await boards.enter(tx, league_id, person.id, day)


async def leaderboard(
    context: Context, league_id: LeagueId, period: Period, page: int, user_id: int
) -> DailyBoard:
    db, today = context.db, day_at(context.now())
    days = period.days(today)
    pages = max(1, -(-await boards.size(db, league_id, days) // PAGE))
    page = min(max(page, 0), pages - 1)
    lines, by_stars = range(page * PAGE, (page + 1) * PAGE), period is not Period.TODAY
    rows, own = await boards.places(db, league_id, days, lines, user_id, by_stars=by_stars)
    hidden = await members.is_hidden(db, league_id, user_id)
    return DailyBoard(period, today, page, pages, rows, own, hidden)


async def best_of(context: Context, league_id: LeagueId, day: int) -> tuple[list[DailyPlace], int]:
    """With par, for a day on which someone played."""
    deal = await tries.deal_of(context.db, day)
    assert deal is not None
    days = range(day, day + 1)
    best, _ = await boards.places(context.db, league_id, days, range(BEST), by_stars=False)
    return best, deal.par


async def set_channel(context: Context, league_id: LeagueId, channel_id: int | None) -> None:
    """Its first post is of the day that is under way."""
    if channel_id is None:
        await channels.delete(context.db, league_id)
        return
    async with context.db.transaction() as tx:
        await servers.ensure(tx, league_id, context.now())
        await channels.save(tx, league_id, channel_id, oldest_open_day(context.now()))
