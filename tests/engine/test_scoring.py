from engine.cards import cards
from engine.scoring import places
from engine.view import Phase, Showdown
from tests.engine.positions import IDLE, after, house, position


def test_what_each_card_costs():
    hand = cards("AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH XX")
    costs = [1, 2, 3, 4, 5, 6, 7, 50, 9, 10, 10, 10, 10, 50]
    assert list(map(house(jokers=True).cost, hand)) == costs


def test_a_round_lays_the_hands_open_and_adds_their_costs_to_the_totals():
    state = after(position(house(), "3C", "4H KS", totals=(20, 30)), "0:3C")
    assert state.showdown == Showdown(0, ((), cards("4H KS")), (0, 14))
    assert (state.totals, after(state, "deal").totals) == ((20, 44), (20, 44))


def test_the_lowest_total_wins_a_match_whoever_won_the_round():
    state = after(position(house(), "3C", "AH", "8H", totals=(60, 10, 70)), "0:3C")
    assert (state.phase, places(state)) == (Phase.OVER, (2, 1, 3))


def test_equal_totals_share_a_place():
    state = after(position(house(), "3C", "AH", "8H", "5H", totals=(11, 10, 70, 20)), "0:3C")
    assert places(state) == (1, 1, 4, 3)


def test_one_round_places_the_others_by_cost_not_by_cards():
    state = after(position(house("kids"), "3C", "8H", "AH 2H 3H", "6S"), "0:3C")
    assert places(state) == (1, 4, 2, 2)


def test_before_the_end_only_leavers_have_a_place():
    state = after(position(house(), IDLE, IDLE, IDLE, totals=(50, 0, 9)), "1:leave")
    assert places(state) == (1, 3, 1)
