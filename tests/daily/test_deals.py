"""The cards, par, stars and the calendar."""

from datetime import date

import pytest

from benchmarks import daily as benchmark
from bot.services.daily import scoring
from data.model.daily import Period, date_of
from engine.computers.difficulty import Difficulty
from engine.shuffle import FIXED_DEALS
from engine.simulation import play_game, strategy


def deals_of(seed, level):
    """Each round as it was dealt, and how often the pile was reshuffled."""
    dealt, shuffles = {}, set()
    for state, _ in play_game(scoring.RULES, [strategy(level), strategy(Difficulty.HARD)], seed):
        dealt.setdefault(state.round, (state.hands, state.stock, state.pile, state.turn.seat))
        shuffles.add(state.shuffles)
    return dealt, len(shuffles) - len(dealt)


def test_each_round_is_dealt_alike_however_the_earlier_ones_were_played():
    fixed, usual = (
        [[deals_of(f"{kind}{n}", level) for level in Difficulty] for n in range(8)]
        for kind in (FIXED_DEALS, "")
    )
    assert all(easy[0] == medium[0] == hard[0] for easy, medium, hard in fixed)
    assert any(easy[1] != hard[1] for easy, _, hard in fixed)
    assert any(easy[0] != hard[0] for easy, _, hard in usual)
    assert all(len(set(hard[0].values())) == 3 for *_, hard in fixed)


def test_a_fixed_seed_keeps_its_deals_so_that_replays_of_tries_keep_opening():
    dealt, _ = deals_of("fixed-0", Difficulty.HARD)
    assert [" ".join(map(str, hands[0])) for hands, *_ in dealt.values()] == [
        "5S 7S 2C 8H JC 9S QD",
        "QD JH KS 3D 2H 2D 4H",
        "TS KC 4C JC 9H 8H AS",
    ]


@pytest.mark.parametrize("number", range(5))
def test_whoever_clicks_what_hard_would_play_scores_par(number):
    seed = f"{FIXED_DEALS}{number}"
    assert benchmark.play(seed, Difficulty.HARD).score == scoring.par_of(seed)


@pytest.mark.parametrize(
    ("score", "stars"), [(-900, 1), (-81, 1), (-80, 2), (-51, 2), (-50, 3), (200, 3)]
)
def test_stars_go_by_par_and_not_by_winning(score, stars):
    assert scoring.stars_for(score, par=-50) == stars


def test_a_month_is_the_calendars():
    today = (date(2028, 3, 2) - date(1970, 1, 1)).days
    spans = [[str(date_of(period.days(today)[end])) for end in (0, -1)] for period in Period]
    assert spans == [["2028-03-02"] * 2, ["2028-03-01", "2028-03-02"], ["2028-02-01", "2028-02-29"]]
