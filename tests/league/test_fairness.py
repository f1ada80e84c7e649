"""What places do to ratings, and what friends can do to the boards."""

from itertools import product
from random import Random
from statistics import fmean

import pytest

from benchmarks import farming, ratings
from bot.services.league.ratings import START, rate
from data.model.results import POINT, Place
from tests.league.made_up import Walkout, in_order, open_league

pytestmark = pytest.mark.both_databases


@pytest.mark.parametrize("players", range(2, 11))
def test_among_equals_a_better_place_gains_more_and_a_tie_the_same(players):
    for ties in product((True, False), repeat=players - 1):
        order = [1]
        for tie in ties:
            order.append(order[-1] if tie else len(order) + 1)
        places = [Place(user, place, 0, False, False, True) for user, place in enumerate(order)]
        after = [each.rating.value for each in rate({}, places, 3, crowded=True).values()]
        for tie, ahead, behind in zip(ties, after, after[1:], strict=False):
            assert ahead == behind if tie else ahead > behind
        assert fmean(after) == pytest.approx(START.value)
        assert after[0] - START.value < 15


def test_luck_spreads_equal_players_less_than_half_as_far_as_it_did():
    def spread(model):
        return fmean(ratings.luck(model(), Random(seed), matches=1) for seed in range(5))

    assert spread(ratings.Current) < spread(ratings.Release1) / 2


@pytest.mark.parametrize("method", farming.METHODS)
@pytest.mark.parametrize("farmers", [(1, 2), (1, 2, 3)], ids=["pair", "trio"])
async def test_farmers_reach_no_top_three_once_a_league_has_had_a_crowd(location, farmers, method):
    """Before that they keep what they win, since nothing tells them from an honest pair."""
    ranks = await farming.month(location, Random(method), farmers, method, 2, later_season=True)
    assert all(rank is None or rank > 3 for rank in ranks)


async def test_thirty_quick_walkouts_lose_to_one_honest_match(location):
    async with open_league(location) as league:
        for _ in range(30):
            await league.play(in_order((1, 2)), 1, Walkout.FIRST_LAP)
        await league.play(in_order(range(3, 10)), 3)
        season, by_rating = await league.boards()
    assert (season[0].user_id, season[0].points) == (3, 21 * POINT)
    assert [(row.user_id, row.points) for row in season if row.user_id < 3] == [(2, 0)]
    assert by_rating == []


async def test_a_crowd_holds_for_the_next_season_and_lapses_if_that_has_none(location):
    async with open_league(location) as league:
        await league.play(in_order(range(1, 7)))
        earned = []
        for _ in range(2):
            await league.end_season()
            for _ in range(4):
                await league.play(in_order((1, 2)), 3)
            earned.append((await league.boards())[0][0].points / POINT)
    assert earned == [15, 24]


@pytest.mark.parametrize("group", [(1, 2), (1, 2, 3, 4)], ids=["pair", "family"])
async def test_an_honest_group_by_itself_loses_nothing(location, group):
    counted, over = await farming.honest_month(location, Random(1), group, busy=False)
    assert counted >= 28 * 6
    assert over == 0


@pytest.mark.parametrize("people", [2, 3, 4])
async def test_on_a_small_server_every_game_moves_the_boards(location, people):
    rng = Random(people)
    async with open_league(location) as league:
        for _ in range(60):
            order = rng.sample(range(1, people + 1), rng.randint(2, people))
            weight = rng.choice((1, 3))
            _, gains = await league.play(in_order(order), weight)
            winner = gains[order[0]]
            assert (winner.points, winner.over_limit) == (len(order) * weight * POINT, 0)
            assert winner.change > 0 > gains[order[-1]].change


async def test_regulars_who_all_play_each_other_lose_nothing_to_the_limit(location):
    rng = Random(1)
    async with open_league(location) as league:
        for _ in range(80):
            await league.play(in_order(rng.sample(range(1, 8), rng.randint(3, 5))), 3)
        season, _ = await league.boards()
    assert [row.over_limit for row in season] == [0] * 7


async def test_a_fresh_start_and_a_friend_do_not_top_the_ratings(location):
    """As for someone who is forgotten and comes back, and then wins every game."""
    rng = Random(1)
    async with open_league(location) as league:
        for _ in range(60):
            await league.play(in_order(rng.sample(range(1, 13), 4)), 3)
        for _ in range(20):
            await league.play(in_order((20, 21)), 3)
        for _ in range(3):
            await league.play(in_order((20, *rng.sample(range(1, 13), 3))), 1)
        _, by_rating = await league.boards()
    assert [row.rank > 1 for row in by_rating if row.user_id == 20] == [True]
