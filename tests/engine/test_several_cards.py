import pytest

from engine.cards import Suit
from engine.events import Skipped
from engine.legality import Illegal
from engine.rules import Penalties
from tests.engine.positions import IDLE, after, counts, events_of, house, options, position, refused

RULES = house("advanced", several=True, spade_queen=True)


def test_the_player_chooses_which_cards_go_and_which_ends_on_top():
    state = position(RULES, f"3C 3H 3S {IDLE}", IDLE)
    assert options(state) == {"3C", "3C+3H", "3C+3S", "3C+3H+3S", "3C+3S+3H", "draw"}
    assert after(state, "0:3C+3S+3H").suit is Suit.HEARTS
    assert after(state, "0:3C+3H+3S").suit is Suit.SPADES


def test_twin_cards_of_two_decks_make_a_set():
    assert options(position(RULES, f"3C 3C {IDLE}", IDLE)) == {"3C", "3C+3C", "draw"}


def test_a_set_is_of_one_rank():
    assert refused(position(RULES, f"3C 4C {IDLE}", IDLE), "0:3C+4C") is Illegal.MIXED_RANKS


@pytest.mark.parametrize(("players", "skipped", "next_seat"), [(5, 3, 4), (4, 3, 0), (3, 2, 0)])
def test_each_skip_skips_one_other_player_stopping_at_the_one_who_played(
    players, skipped, next_seat
):
    state = position(RULES, f"QC QH QD {IDLE}", *[IDLE] * (players - 1))
    assert events_of(state, "0:QC+QH+QD")[1:] == [Skipped(n + 1) for n in range(skipped)]
    assert after(state, "0:QC+QH+QD").turn.seat == next_seat


def test_penalties_add_up_also_with_a_pending_one():
    state = after(position(RULES, f"2C 2H {IDLE}", f"2S 2D {IDLE}", IDLE), "0:2C+2H")
    assert state.penalty == 4
    assert counts(after(state, "1:2S+2D 2:draw")) == [3, 3, 11]


def test_a_set_joins_a_run_that_is_paid_first():
    state = position(house("family", several=True), f"2C {IDLE}", f"2H 2S {IDLE}", IDLE)
    assert counts(after(state, "0:2C 1:2H+2S"))[2] == 3 + 6


def test_a_penalty_falls_on_the_first_player_not_skipped():
    state = after(position(RULES, f"QC QS {IDLE}", IDLE, IDLE), "0:QC+QS")
    assert (state.turn.seat, state.penalty) == (2, 5)


@pytest.mark.parametrize("penalties", Penalties)
def test_a_penalty_falls_on_the_next_player_if_all_were_skipped(penalties):
    rules = house("advanced", several=True, spade_queen=True, penalties=penalties)
    state = after(position(rules, f"QC QH QS {IDLE}", IDLE, IDLE), "0:QC+QH+QS")
    assert (counts(state), state.turn.seat, state.penalty) == ([3, 8, 3], 0, 0)


@pytest.mark.parametrize(("aces", "next_seat"), [("AC", 2), ("AC+AH", 1), ("AC+AH+AS", 2)])
def test_reverses_cancel_in_pairs(aces, next_seat):
    state = position(RULES, f"AC AH AS {IDLE}", IDLE, IDLE)
    assert after(state, f"0:{aces}").turn.seat == next_seat


def test_wilds_name_one_suit():
    state = position(RULES, f"8H 8S {IDLE}", IDLE)
    assert refused(state, "0:8H+8S") is Illegal.NAME_A_SUIT
    assert after(state, "0:8H+8S>D").suit is Suit.DIAMONDS


def test_wilds_that_keep_their_own_suit_leave_the_top_ones():
    state = position(house(several=True, name_suit=False), f"8H 8S {IDLE}", IDLE)
    assert after(state, "0:8H+8S").suit is Suit.SPADES


def test_going_out_with_a_set_owes_no_call():
    state = after(position(RULES, "3C 3H", IDLE), "0:3C+3H")
    assert (state.showdown.winner, state.totals, state.owes_call) == (0, (0, 30), None)


def test_a_set_that_leaves_one_card_owes_a_call_which_may_come_first():
    state = position(RULES, "3C 3H 3S 4H", IDLE)
    assert counts(after(state, "0:3C+3H+3S 1:draw"))[0] == 3
    assert counts(after(state, "0:call 0:3C+3H+3S 1:draw"))[0] == 1


def test_a_call_for_a_set_does_not_outlast_a_smaller_play():
    state = after(position(RULES, "3C 3H 4H", f"5C {IDLE}"), "0:call 0:3C")
    assert state.called == ()
