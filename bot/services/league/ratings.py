"""How a game moves ratings: Elo's rule, between every two opponents at the table."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from bot.services.league.points import limit
from data.model.league import ALL_TIME, Board
from data.model.results import Meeting, Place, Rating
from data.model.venue import LeagueId

START = Rating(1000, games=0, recent=())
SETTLED_AFTER = 5  # games; until then a rating is provisional
OPPONENTS_TO_SETTLE = 3
RECENT_GAMES = 20
ROUNDS_WITH_ONE = 4
MOST_OF_IT = 0.5  # of a game; the results of release 2.0.0 are rated by the share played


def rating_board(league_id: LeagueId) -> Board:
    return Board(league_id, ALL_TIME, least_rated_games=SETTLED_AFTER)


@dataclass(frozen=True, slots=True)
class Steps:
    """The most that one opponent can move a rating at a table of two."""

    short_game: float
    long_game: float
    # The places at one table rise and fall together, so nine opponents tell less than nine duels.
    table_damping: float

    def at(self, weight: int, players: int) -> float:
        step = self.long_game if weight > 1 else self.short_game
        return float(step / (players - 1) ** self.table_damping)


FITTED = Steps(3, 9, 0.5)  # by benchmarks/ratings.py


@dataclass(frozen=True, slots=True)
class Rated:
    rating: Rating
    limited: bool  # some opponent was left out, for having been met too often
    counted: bool = True  # false if they all were


def chance(own: float, other: float) -> float:
    """Of finishing ahead."""
    return 1 / (1 + 10 ** ((other - own) / 400))


def rate(
    before: Mapping[int, Rating],
    places: Sequence[Place],
    weight: int,
    *,
    crowded: bool,
    steps: Steps = FITTED,
) -> dict[int, Rated]:
    """The new ratings of those for whom the game counts. `crowded`: the league had a crowd."""
    ratings = {each.user_id: before.get(each.user_id, START) for each in places}
    worn = {user: _met_too_often(rating) if crowded else () for user, rating in ratings.items()}
    # Two opponents who are partners have one result between them, so each counts for half.
    pairs = {each.pair for each in places if each.pair}
    step = steps.at(weight, len(pairs)) / 2 if pairs else steps.at(weight, len(places))
    opponents = [_as_opponent(each, places) for each in places]
    rated = {}
    for own in filter(lambda place: place.counts, places):
        user, old = own.user_id, ratings[own.user_id]
        others = list(filter(own.is_against, opponents))
        fresh = [o for o in others if o.user_id not in worn[user] and user not in worn[o.user_id]]
        limited = len(fresh) < len(others)
        if not fresh:  # it is not even remembered, or such games could push the others out
            rated[user] = Rated(old, limited, counted=False)
            continue
        change = sum(_against(own, o, chance(old.value, ratings[o.user_id].value)) for o in fresh)
        recent = (*old.recent, Meeting(weight, tuple(other.user_id for other in others)))
        telling = any(min(own.played, other.played) >= MOST_OF_IT for other in fresh)
        if crowded and old.games == SETTLED_AFTER - 1:
            telling &= len({o for each in recent for o in each.opponents}) >= OPPONENTS_TO_SETTLE
        new = Rating(old.value + step * change, old.games + telling, recent[-RECENT_GAMES:])
        rated[user] = Rated(new, limited)
    return rated


def _as_opponent(own: Place, places: Sequence[Place]) -> Place:
    """With their pair's place, so that leaving a partner hands the other side nothing."""
    if not own.pair:
        return own
    return replace(own, place=min(each.place for each in places if each.pair == own.pair))


def _score(own_place: int, other_place: int) -> float:
    return 1 if own_place < other_place else 0.5 if own_place == other_place else 0


def _against(own: Place, other: Place, expected: float) -> float:
    """Leaving is a whole loss to everyone, and so is being mostly absent."""
    loss = -expected
    if own.left_early:
        return loss
    result = (_score(own.place, other.place) - expected) * min(own.played, other.played)
    return own.present * result + (1 - own.present) * loss


def _met_too_often(rating: Rating) -> list[int]:
    met = Counter([each for weight, opponents in rating.recent for each in opponents * weight])
    top = met.most_common(3)
    most = limit([rounds for _, rounds in top], ROUNDS_WITH_ONE)
    return [opponent for opponent, rounds in top if rounds >= most]
