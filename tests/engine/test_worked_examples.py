from engine.cards import Suit, cards
from engine.legality import Illegal
from engine.rules import Penalties
from engine.scoring import places
from engine.view import Phase
from tests.engine.positions import (
    IDLE,
    after,
    cards_that_play,
    counts,
    every,
    house,
    options,
    position,
    refused,
)

CLASSIC, ADVANCED, FAMILY = house(), house("advanced"), house("family")


def test_on_the_queen_of_hearts_play_queens_hearts_and_eights():
    assert cards_that_play(position(CLASSIC, IDLE, IDLE, pile="QH")) == every("Q", "H", "8")


def test_on_an_eight_play_the_named_suit_and_eights():
    state = position(CLASSIC, "5S 4C", IDLE, pile="8S", named="D")
    assert cards_that_play(state) == every("D", "8")
    assert refused(state, "0:5S") is Illegal.NO_MATCH


def test_three_draws_and_nothing_playable_passes_the_turn():
    state = after(position(CLASSIC, IDLE, IDLE), "0:draw 0:draw 0:draw")
    assert options(state) == {"pass"}
    assert after(state, "0:pass").turn.seat == 1


def test_a_hand_costs_68():
    assert after(position(CLASSIC, "3C", "8C KD AS 7H"), "0:3C").totals == (0, 68)


def test_a_total_of_100_ends_the_match_and_the_lowest_wins():
    state = after(position(CLASSIC, "3C", "KD", "5D", "3D", totals=(28, 90, 90, 30)), "0:3C")
    assert state.totals == (28, 100, 95, 33)
    assert state.phase is Phase.OVER
    assert places(state) == (1, 4, 3, 2)


def test_a_two_answered_by_a_two_costs_the_third_player_four():
    state = after(position(ADVANCED, f"2C {IDLE}", f"2H {IDLE}", IDLE), "0:2C 1:2H")
    assert options(state) == {"draw"}
    assert counts(after(state, "2:draw")) == [3, 3, 7]


def test_with_two_players_a_queen_plays_again():
    assert after(position(ADVANCED, f"QC {IDLE}", IDLE), "0:QC").turn.seat == 0


def test_nobody_draws_for_a_two_that_goes_out():
    state = after(position(ADVANCED, "2C", IDLE, IDLE), "0:2C")
    assert (counts(state), state.penalty, state.showdown.winner) == ([0, 3, 3], 0, 0)


def test_on_the_four_of_hearts_play_fours_hearts_and_eights():
    assert cards_that_play(position(FAMILY, IDLE, IDLE, pile="4H")) == every("4", "H", "8")


def test_a_two_paid_and_then_a_two_costs_the_third_player_four_who_then_plays():
    state = after(position(FAMILY, f"2C {IDLE}", f"2H {IDLE}", "5H TD TD"), "0:2C 1:2H")
    assert counts(state) == [3, 5, 7]
    assert (state.turn.seat, options(state)) == (2, {"5H"})


def test_the_queen_of_spades_costs_five_seven_or_nine():
    hands = (f"QS 2S 2H {IDLE}", f"QS 2S {IDLE}", f"QS {IDLE}", IDLE)
    assert counts(after(position(FAMILY, *hands, pile="9S"), "0:QS"))[1] == 5 + 5
    assert counts(after(position(FAMILY, *hands, pile="9S"), "0:2S 1:QS"))[2] == 4 + 7
    assert counts(after(position(FAMILY, *hands, pile="9H"), "0:2H 1:2S 2:QS"))[3] == 3 + 9


def test_the_queen_of_spades_does_not_play_on_the_two_of_hearts():
    state = after(position(FAMILY, f"2H {IDLE}", f"QS {IDLE}", pile="9H"), "0:2H")
    assert refused(state, "1:QS") is Illegal.NO_MATCH


def test_a_missed_knock_costs_seven_only_if_caught_in_time():
    state = after(position(FAMILY, "3C 4H", IDLE, IDLE), "0:3C")
    assert counts(after(state, "2:catch"))[0] == 8
    late = after(state, "1:draw")
    assert refused(late, "2:catch") is Illegal.NOBODY_TO_CATCH
    assert counts(late)[0] == 1


def test_family_with_penalties_passed_on():
    rules = house("family", penalties=Penalties.PASSED_ON)
    state = after(position(rules, f"2C {IDLE}", f"2H {IDLE}", "5H TD TD"), "0:2C 1:2H 2:draw")
    assert counts(state) == [3, 3, 7]
    assert (state.turn.seat, options(state)) == (2, {"5H"})


def test_three_threes_play_only_with_the_matching_one_first():
    state = position(house(several=True), "3C 3H 3D", IDLE)
    assert after(state, "0:3C+3H+3D").hands[0] == ()
    assert refused(state, "0:3H+3C+3D") is Illegal.NO_MATCH


def test_a_wild_that_keeps_its_own_suit():
    state = after(position(house(name_suit=False), f"8D {IDLE}", IDLE, pile="5C"), "0:8D")
    assert state.suit is Suit.DIAMONDS


def test_going_out_at_level_eight():
    state = after(position(house("countdown"), "3C", IDLE), "0:3C")
    assert counts(state) == [7, 3]
    assert [list(map(state.view(seat).is_wild, cards("7H 8H"))) for seat in (0, 1)] == [
        [True, False],
        [False, True],
    ]
