"""Reading the league: leaderboards, and one player's record."""

from itertools import groupby

from bot.services.core.context import Context
from bot.services.core.refusals import Refused
from bot.services.league.ratings import START, rating_board
from bot.services.league.refusals import NO_SUCH_SEASON
from data.daily.boards import has_entered
from data.daily.tries import streak_of
from data.league import members, night_places, partners, ratings, results, seasons, standings
from data.model.daily import day_at
from data.model.league import Board, Leaderboard, OneSided, Record, Season, english_name
from data.model.people import Person, is_forgotten
from data.model.rules import fold, squeeze
from data.model.table import Kind
from data.model.venue import LeagueId
from engine.computers.difficulty import Difficulty

PAGE = 10


async def note_name(context: Context, league_id: LeagueId, person: Person) -> None:
    """Discord tells the bot of no change of nickname, so each sighting is used."""
    known = await members.find(context.db, league_id, person.id)
    if known and (known.name, known.username) != (person.name, person.username):
        await members.rename(context.db, league_id, person)


async def every_season(context: Context, league_id: LeagueId) -> list[Season]:
    return await seasons.every(context.db, league_id)


async def find_season(context: Context, league_id: LeagueId, name: str | None) -> Season:
    """By name, or failing that by number. With neither, the current one."""
    every = await seasons.every(context.db, league_id)
    if name is None:
        return every[0]
    folded, squeezed = fold(name), squeeze(name)
    named = [season for season in every if fold(english_name(season)) == folded]
    named += [season for season in every if squeeze(english_name(season)) == squeezed]
    numbered = [season for season in every if str(season.number) == name.strip()]
    if not named + numbered:
        raise Refused(NO_SUCH_SEASON, ", ".join(english_name(season) for season in every[:10]))
    return (named + numbered)[0]


async def leaderboard(
    context: Context, board: Board, page: int, user_id: int | None
) -> Leaderboard:
    db = context.db
    pages = max(1, -(-await standings.size(db, board) // PAGE))
    page = min(max(page, 0), pages - 1)
    own = None if user_id is None else await standings.of(db, board, user_id)
    return Leaderboard(
        board,
        await seasons.every(db, board.league_id),
        page,
        pages,
        await standings.page(db, board, page * PAGE, PAGE),
        own,
        own is not None
        and not own.rank
        and await members.is_hidden(db, board.league_id, own.user_id),
        board.by_rating and await ratings.are_stale(db, board.league_id),
    )


async def one_sided_leads(context: Context, season: Season) -> list[OneSided]:
    db, league_id = context.db, season.league_id
    top = await standings.page(db, Board(league_id, season.number), 0, 3)
    found = []
    for leader in (each for each in top if each.rank == 1 and len(top) > 2):
        by_opponent = await results.points_by_opponent(
            db, league_id, season.number, leader.user_id, limited_only=False
        )
        won = {opponent: each.in_all for opponent, each in by_opponent.items()}
        # Someone who is forgotten and comes back would otherwise pass for several opponents.
        forgotten = list(filter(is_forgotten, won))
        if forgotten:
            won[forgotten[0]] = sum(map(won.pop, forgotten))
        total = sum(won.values())
        for opponent, points in won.items():
            if 2 * points > total and (person := await members.find(db, league_id, opponent)):
                found.append(OneSided(leader.name, person.name, points / total))
    return found


async def record(context: Context, league_id: LeagueId, person: Person, asker_id: int) -> Record:
    db = context.db
    lines = await results.lines_of(db, league_id, person.id)
    ranked = [line for line in lines if line.kind == Kind.RANKED]
    computer = [line for line in lines if line.kind == Kind.COMPUTER]
    streaks = [len(list(run)) for won, run in groupby(line.won for line in ranked) if won]
    against = None
    if asker_id != person.id:
        theirs = {line.number: line for line in await results.lines_of(db, league_id, asker_id)}
        met = ((line, theirs[line.number]) for line in ranked if line.number in theirs)
        gaps = [
            other.place - own.place for own, other in met if not own.pair or own.pair != other.pair
        ]
        against = sum(gap > 0 for gap in gaps), gaps.count(0), sum(gap < 0 for gap in gaps)
    season, *past = await seasons.every(db, league_id)
    played = await standings.seasons_of(db, league_id, person.id)
    return Record(
        person=person,
        standing=await standings.of(db, rating_board(league_id), person.id),
        hidden=await members.is_hidden(db, league_id, person.id),
        season=season,
        in_season=await standings.of(db, Board(league_id, season.number), person.id),
        titles=[s for s in past if s.number in played and await _won(context, s, person.id)],
        nights=await night_places.record_of(db, league_id, person.id),
        average_place=sum(line.place for line in ranked) / max(len(ranked), 1),
        streak=streaks[-1] if ranked and ranked[-1].won else 0,
        best_streak=max(streaks, default=0),
        ratings=[round(START.value), *(round(x.rating) for x in ranked if x.rating is not None)],
        against_asker=against,
        against_computers={
            level: (sum(won), len(won))
            for level in Difficulty
            if (won := [line.won for line in computer if line.difficulty == level])
        },
        recent=lines[:-6:-1],
        daily_streak=await _daily_streak(context, league_id, person.id, asker_id),
        best_partner=await partners.best(db, league_id, person.id),
    )


async def _daily_streak(context: Context, league_id: LeagueId, user_id: int, asker_id: int) -> int:
    """It spans servers, so others see it only where its owner has played the daily deal."""
    if user_id != asker_id and not await has_entered(context.db, league_id, user_id):
        return 0
    return await streak_of(context.db, user_id, day_at(context.now()))


async def _won(context: Context, season: Season, user_id: int) -> bool:
    final = await standings.of(context.db, Board(season.league_id, season.number), user_id)
    return final is not None and final.is_champion
