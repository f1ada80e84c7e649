"""Running the league: seasons, ranked rules and corrections."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import count

from bot.services.refusals import No, Refused
from bot.services.room import Room
from bot.services.rule_sets import clean_name
from data import league_log, ratings, results, seasons, servers, standings
from data.database import Transaction
from data.games import Game
from data.league_log import Action, Entry
from data.rule_sets import RuleSet, fold
from data.seasons import Season
from data.tables import Person

LOG_PAGE = 6  # so that the longest reasons still fit one message


def game_id_from(typed: str) -> str:
    """As people copy it: in any case, perhaps with its backticks or a `#`."""
    return typed.strip(" `#").lower()


async def plan_next_season(room: Room, guild_id: int, typed: str | None) -> tuple[Season, str]:
    """The season that would end, and the name that the next would get."""
    every = await seasons.every(room.db, guild_id)
    if typed is None:
        return every[0], _unused(f"Season {every[0].number + 1}", every)
    name = clean_name(typed)
    if name != _unused(name, every):
        raise Refused(No.NAME_TAKEN, name)
    return every[0], name


async def end_season(
    room: Room, guild_id: int, channel_id: int, by: Person, number: int, next_name: str
) -> Season:
    """Given the season's number, so that a second click cannot end the next one too."""
    async with room.db.transaction() as tx:
        await servers.ensure(tx, guild_id, room.now())
        season = await seasons.current(tx, guild_id)
        if season.number != number:
            raise Refused(No.SEASON_ENDED)
        await _succeed(tx, season, next_name, room.now(), by, channel_id)
    return season


async def unannounced(room: Room) -> list[tuple[Season, int]]:
    """Ended seasons, each with the channel that still awaits its final standings."""
    return await seasons.unannounced(room.db)


async def announced(room: Room, season: Season) -> None:
    await seasons.set_announced(room.db, season)


async def set_monthly(room: Room, guild_id: int, channel_id: int | None) -> float:
    """Returns when the current month ends."""
    ends_at = _end_of_month(room.now())
    async with room.db.transaction() as tx:
        await servers.ensure(tx, guild_id, room.now())
        await seasons.set_monthly(tx, guild_id, channel_id, ends_at)
    return ends_at


async def end_monthly_seasons(room: Room) -> None:
    now = room.now()
    month = f"{datetime.fromtimestamp(now, UTC):%B %Y}"
    for guild_id, channel_id in (await seasons.month_is_up(room.db, now)).items():
        async with room.db.transaction() as tx:
            every = await seasons.every(tx, guild_id)
            await _succeed(tx, every[0], _unused(month, every), now, None, channel_id)
            await seasons.set_monthly(tx, guild_id, channel_id, _end_of_month(now))


async def fix_rules(room: Room, guild_id: int, by: Person, rule_set: RuleSet | None) -> None:
    """Games already dealt stay as they began. Lobbies show the change at once."""
    async with room.db.transaction() as tx:
        await servers.ensure(tx, guild_id, room.now())
        await seasons.fix_rules(tx, guild_id, rule_set)
        action = Action.FIXED_RULES if rule_set else Action.FREED_RULES
        subject = rule_set.name if rule_set else ""
        await league_log.add(tx, guild_id, Entry(room.now(), action, by, subject))

    rules = rule_set.rules if rule_set else None

    def tell_lobby(game: Game) -> Game:
        if game.state or game.table.ending:
            return game
        return replace(game, table=replace(game.table, season_rules=rules))

    for game in room.of_server(guild_id):
        await room.change(game.table.id, tell_lobby)


async def set_void(
    room: Room, guild_id: int, by: Person, game_id: str, void: bool, reason: str
) -> None:
    """Follow with `recompute_ratings`."""
    async with room.db.transaction() as tx:
        found = await results.find(tx, guild_id, game_id)
        if found is None:
            raise Refused(No.NO_SUCH_RESULT, game_id)
        number, was_void = found
        if was_void == void:
            raise Refused(No.ALREADY_VOID if void else No.NOT_VOID)
        await results.set_void(tx, guild_id, number, void)
        action = Action.VOIDED if void else Action.RESTORED
        await league_log.add(tx, guild_id, Entry(room.now(), action, by, game_id, reason))


async def recompute_ratings(room: Room, guild_id: int) -> None:
    waiting = True
    while waiting:
        async with room.db.transaction() as tx:
            waiting = await ratings.catch_up(tx, guild_id)


async def rebuild(room: Room, guild_id: int) -> None:
    """Standings and ratings, from nothing but the results."""
    await ratings.mark_stale(room.db, guild_id, 0)
    for user_id in await servers.member_ids(room.db, guild_id):
        async with room.db.transaction() as tx:
            await standings.rebuild(tx, guild_id, user_id)
    await recompute_ratings(room, guild_id)


async def read_log(room: Room, guild_id: int, page: int) -> tuple[list[Entry], bool]:
    """One page, and whether an older one follows."""
    entries = await league_log.latest(room.db, guild_id, page * LOG_PAGE, LOG_PAGE + 1)
    return entries[:LOG_PAGE], len(entries) > LOG_PAGE


async def _succeed(
    tx: Transaction,
    season: Season,
    name: str,
    now: float,
    by: Person | None,
    announce_in: int,
) -> None:
    await seasons.succeed(tx, season, name, now, announce_in)
    await league_log.add(tx, season.guild_id, Entry(now, Action.ENDED_SEASON, by, season.name))


def _unused(name: str, every: list[Season]) -> str:
    taken = {fold(season.name) for season in every}
    names = (name if number == 1 else f"{name} ({number})" for number in count(1))
    return next(name for name in names if fold(name) not in taken)


def _end_of_month(now: float) -> float:
    first = datetime.fromtimestamp(now, UTC).replace(
        day=1, hour=0, minute=0, second=0, microsecond=0
    )
    return (first + timedelta(days=32)).replace(day=1).timestamp()
