"""Keeping standings and ratings in step with the results. All of it runs inside a transaction."""

from collections.abc import Iterable, Sequence

from bot.services.league import points
from bot.services.league import ratings as league_ratings
from bot.services.league.ratings import RECENT_GAMES, SETTLED_AFTER, START, Rated
from data.db.database import Transaction
from data.league import ratings, results, seasons, standings, voids
from data.model.results import Found, Place, Rating, Result
from data.model.table import Kind
from data.model.table_parts import Gain
from data.model.venue import LeagueId

_BATCH = 50  # games rated per transaction: a move waits behind no more than this
_READ_TOGETHER = 20  # people, each with their recent games


async def record(tx: Transaction, result: Result) -> tuple[Gain, ...]:
    league_id = result.league_id
    season = (await seasons.current(tx, league_id)).number
    number = await results.add(tx, result, season)
    await standings.add(tx, [number])
    counted = [place for place in result.places if place.counts]
    if result.kind is not Kind.RANKED:
        return tuple(Gain(p.user_id, p.points) for p in counted if result.kind is Kind.COMPUTER)
    over = await apply_limit(tx, league_id, season, [p.user_id for p in counted])
    rated = await _rate(tx, league_id, number, number, {})
    return tuple(_gain(p, over[p.user_id], *rated[p.user_id]) for p in counted)


def _gain(place: Place, over_limit: int, before: float, rated: Rated) -> Gain:
    after = rated.rating
    return Gain(
        user_id=place.user_id,
        points=place.points,
        rating=round(after.value),
        change=round(after.value) - round(before),
        provisional=after.games < SETTLED_AFTER,
        over_limit=over_limit,
        rating_limited=rated.limited,
    )


async def set_void(
    tx: Transaction, league_id: LeagueId, found: Sequence[Found], *, void: bool
) -> None:
    """Standings change at once. Later ratings are left for `Rerating`."""
    if not found:
        return
    numbers = [each.number for each in found]
    touched = await voids.mark(tx, numbers, void=void)
    await standings.add(tx, numbers, sign=-1 if void else 1)
    for season in {each.season for each in found}:
        people = [user_id for number, user_id in touched if number == season]
        await apply_limit(tx, league_id, season, people)
    await standings.drop_empty(tx, league_id)
    await ratings.mark_stale(tx, league_id, min(numbers))


async def rebuild_standings(tx: Transaction, league_id: LeagueId, user_ids: list[int]) -> None:
    await standings.rebuild(tx, league_id, user_ids)
    for user_id in user_ids:
        for season in await standings.seasons_of(tx, league_id, user_id):
            await apply_limit(tx, league_id, season, [user_id])


class Rerating:
    """One pass over a league's stale ratings. A league must have only one at a time."""

    def __init__(self, league_id: LeagueId) -> None:
        self._league_id = league_id
        self._known: dict[int, Rating] = {}  # or each batch would reread its people's games
        self._known_at: object = None

    async def next_batch(self, tx: Transaction) -> bool:
        """Says whether there was one."""
        league_id = self._league_id
        if await ratings.progress(tx, league_id) != self._known_at:  # as after another void
            self._known = {}
        if batch := await ratings.take_stale(tx, league_id, _BATCH):
            await _rate(tx, league_id, batch[0], batch[-1], self._known)
        self._known_at = await ratings.progress(tx, league_id)
        return bool(batch)


async def apply_limit(
    tx: Transaction, league_id: LeagueId, season: int, people: Iterable[int]
) -> dict[int, int]:
    """Returns how many more of each person's points are now over the limit."""
    in_halves, more = await seasons.counts_in_halves(tx, league_id, season), {}
    for user_id in people:
        won = await results.points_by_opponent(tx, league_id, season, user_id, limited_only=True)
        exact = points.over_limit(won.values())
        over = points.down_to_a_half(exact) if in_halves else exact
        more[user_id] = await standings.set_over_limit(tx, league_id, season, user_id, over)
    return more


async def _rate(
    tx: Transaction, league_id: LeagueId, first: int, last: int, current: dict[int, Rating]
) -> dict[int, tuple[float, Rated]]:
    """Rates the results numbered `first` to `last`. Returns each person's latest step.

    `current` has the ratings that are known as of `first`, and is brought up to date.
    """
    games = await ratings.ranked_games(tx, league_id, first, last)
    unknown = list({p.user_id for game in games for p in game.places if p.user_id not in current})
    for at in range(0, len(unknown), _READ_TOGETHER):
        people = unknown[at : at + _READ_TOGETHER]
        current |= dict.fromkeys(people, START)
        current |= await ratings.before(tx, league_id, people, first, RECENT_GAMES)
    steps, after = {}, []
    for game in games:
        rated = (
            {}
            if game.void
            else league_ratings.rate(current, game.places, game.weight, crowded=game.crowded)
        )
        for user_id, each in rated.items():
            steps[user_id] = current[user_id].value, each
            current[user_id] = each.rating
        counted = {user_id: each.rating for user_id, each in rated.items() if each.counted}
        after += [(game.number, p.user_id, counted.get(p.user_id)) for p in game.places]
    await ratings.store(tx, after)
    await standings.take_ratings(
        tx, league_id, await ratings.last_seen_in(tx, league_id, first, last)
    )
    return steps
