from engine.cards import cards
from engine.legality import Illegal
from engine.scoring import places, played_out
from engine.view import Phase
from tests.engine.positions import IDLE, after, counts, house, options, position, refused

RULES = house("advanced")


def test_a_leavers_cards_go_under_the_stock():
    state = after(position(RULES, IDLE, "3H 4H", IDLE, stock="5S 6S"), "1:leave")
    assert (state.stock, state.hands[1]) == (cards("5S 6S 3H 4H"), ())


def test_a_leaver_makes_no_more_moves():
    state = after(position(RULES, IDLE, IDLE, IDLE), "1:leave")
    assert refused(state, "1:leave") is Illegal.NOT_IN_GAME


def test_leavers_are_placed_last_behind_later_leavers():
    state = position(house("kids"), "3C", "AH", "8H 8S", "AS")
    state = after(state, "3:leave 1:leave 0:3C")
    assert places(state) == (1, 3, 2, 4)
    assert played_out(state)


def test_a_penalty_pending_on_a_leaver_lapses():
    state = after(position(RULES, f"2C {IDLE}", IDLE, f"3C {IDLE}"), "0:2C 1:leave")
    assert (state.turn.seat, state.penalty, options(state)) == (2, 0, {"3C", "draw"})


def test_leaving_out_of_turn_changes_neither_the_decision_nor_the_penalty():
    before = after(position(RULES, f"2C {IDLE}", IDLE, IDLE), "0:2C")
    state = after(before, "0:leave")
    assert (state.turn, state.decision, state.penalty) == (before.turn, before.decision, 2)


def test_a_leavers_turn_passes_in_the_current_direction():
    before = after(position(RULES, f"AC {IDLE}", IDLE, IDLE, IDLE), "0:AC 3:draw")
    state = after(before, "3:leave")
    assert (state.turn.seat, state.turn.drawn) == (2, 0)
    assert state.decision > before.decision


def test_a_skip_is_not_spent_on_an_empty_seat():
    assert after(position(RULES, f"QC {IDLE}", IDLE, IDLE, IDLE), "1:leave 0:QC").turn.seat == 3


def test_a_leaver_owes_no_call():
    state = after(position(RULES, "3C 4H", IDLE, IDLE), "0:3C 0:leave 1:draw")
    assert counts(state) == [0, 4, 3]


def test_leaving_does_not_end_anothers_time_to_call():
    state = after(position(RULES, "3C 4H", IDLE, IDLE), "0:3C 1:leave 0:call 2:draw")
    assert counts(state) == [1, 0, 4]


def test_the_last_player_left_wins_whatever_the_totals():
    state = after(position(RULES, IDLE, IDLE, IDLE, totals=(0, 90, 5)), "2:leave 0:leave")
    assert (state.phase, places(state)) == (Phase.OVER, (2, 1, 3))
    assert not played_out(state)


def test_the_next_round_is_dealt_for_those_who_stay():
    state = after(position(RULES, "3C", IDLE, IDLE), "0:3C 0:leave deal")
    assert (counts(state), state.dealer) == ([0, 7, 7], 1)


def test_a_leaver_counts_as_yet_to_move_until_play_goes_on_without_them():
    state = after(position(RULES, IDLE, IDLE, IDLE, yet_to_move=(0, 1, 2)), "1:leave")
    assert state.yet_to_move == (0, 1, 2)
    assert after(state, "0:draw").yet_to_move == (2,)
