import pytest

from engine.cards import cards
from engine.events import Caught, Drew, Played, Why
from engine.legality import Illegal
from engine.rules import LastCard
from tests.engine.positions import IDLE, after, counts, events_of, house, position, refused

AUTOMATIC = house("advanced")
IF_CAUGHT = house("advanced", last_card=LastCard.IF_CAUGHT)
MISSED = Drew(0, 2, Why.MISSED_CALL, cards("6D 6D"))


@pytest.mark.parametrize("moves", ["0:call 0:3C", "0:3C 0:call"])
def test_the_call_may_come_before_or_after_the_play(moves):
    assert counts(after(position(AUTOMATIC, "3C 4H", IDLE), f"{moves} 1:draw"))[0] == 1
    state = after(position(IF_CAUGHT, "3C 4H", IDLE), moves)
    assert refused(state, "1:catch") is Illegal.NOBODY_TO_CATCH


@pytest.mark.parametrize(
    ("rules", "hands", "move"),
    [
        (AUTOMATIC, ("3C 4C 5C", IDLE), "0:call"),
        (AUTOMATIC, ("3H 4H", IDLE), "0:call"),
        (AUTOMATIC, (IDLE, "3C 4C"), "1:call"),
        (house(several=True), ("3C 4H 4S", IDLE), "0:call"),
        (house("kids"), ("3C 4C", IDLE), "0:call"),
    ],
    ids=["three cards", "nothing playable", "out of turn", "no set to play", "no such rule"],
)
def test_no_call_before_a_play_that_cannot_leave_one_card(rules, hands, move):
    assert refused(position(rules, *hands), move) is Illegal.NO_CALL_DUE


def test_one_call_is_enough():
    state = after(position(AUTOMATIC, "3C 4H", IDLE), "0:call")
    assert refused(state, "0:call") is Illegal.ALREADY_CALLED


@pytest.mark.parametrize("move", ["1:5C", "1:draw"])
def test_a_chosen_move_ends_the_time_to_call_or_catch(move):
    state = after(position(IF_CAUGHT, "3C 4H", f"5C {IDLE}", IDLE), f"0:3C {move}")
    assert refused(state, "0:call") is Illegal.NO_CALL_DUE
    assert refused(state, "2:catch") is Illegal.NOBODY_TO_CATCH
    assert counts(state)[0] == 1


def test_a_forced_draw_leaves_time_to_call_or_catch_and_a_pass_ends_it():
    state = after(position(house("family"), "2C 4H", IDLE, IDLE), "0:2C")
    assert counts(state) == [1, 5, 3]
    assert after(state, "0:call").called == (0,)
    assert counts(after(state, "2:catch"))[0] == 8
    assert refused(after(state, "1:pass"), "2:catch") is Illegal.NOBODY_TO_CATCH


def test_a_skip_leaves_time_to_call():
    assert counts(after(position(AUTOMATIC, "QC 4H", IDLE, IDLE), "0:QC 0:call 2:draw"))[0] == 1


def test_a_call_lapses_when_the_hand_grows():
    state = position(AUTOMATIC, "3C 4H", f"5C {IDLE}", stock="6C 6D 6D 6D")
    state = after(state, "0:call 0:3C 1:5C 0:draw 0:6C")
    assert counts(after(state, "1:draw"))[0] == 3


def test_the_automatic_penalty_comes_first_and_the_other_players_move_goes_ahead():
    state = position(AUTOMATIC, "3C 4H", f"5C {IDLE}")
    assert events_of(state, "0:3C 1:5C") == [MISSED, Played(1, cards("5C"), None)]


def test_the_automatic_penalty_is_scored_if_the_next_move_goes_out():
    assert after(position(AUTOMATIC, "3C 4H", "5C"), "0:3C 1:5C").totals == (16, 0)


def test_the_other_players_move_is_dropped_if_the_penalty_made_it_illegal():
    state = position(house(reshuffle=False), "3C 4C", IDLE, stock="6D 6D")
    assert events_of(state, "0:3C 1:draw") == [MISSED]
    assert after(state, "0:3C 1:draw").turn.seat == 1


def test_the_payers_own_move_is_dropped_and_they_choose_again():
    before = after(position(AUTOMATIC, "QC 4C", IDLE), "0:QC")
    assert events_of(before, "0:4C") == [MISSED]
    state = after(before, "0:4C")
    assert (state.turn, state.hands[0]) == (before.turn, cards("4C 6D 6D"))
    assert state.decision > before.decision


def test_an_automatic_penalty_cannot_be_caught():
    state = after(position(AUTOMATIC, "3C 4H", IDLE), "0:3C")
    assert refused(state, "1:catch") is Illegal.NOBODY_TO_CATCH


def test_only_the_first_catch_counts_and_only_another_players():
    state = after(position(IF_CAUGHT, "3C 4H", IDLE, IDLE), "0:3C")
    assert refused(state, "0:catch") is Illegal.NOBODY_TO_CATCH
    assert events_of(state, "2:catch") == [Caught(0, by=2), MISSED]
    assert refused(after(state, "2:catch"), "1:catch") is Illegal.NOBODY_TO_CATCH


def test_the_penalty_is_apart_from_a_pending_one():
    assert counts(after(position(AUTOMATIC, "2C 4H", IDLE), "0:2C 1:draw")) == [3, 5]
    state = after(position(IF_CAUGHT, "2C 4H", IDLE), "0:2C 1:catch")
    assert (counts(state), state.penalty) == ([3, 3], 2)


@pytest.mark.parametrize("move", ["0:call", "1:catch", "2:catch"])
def test_calls_and_catches_leave_the_decision_as_it_is(move):
    before = after(position(IF_CAUGHT, "3C 4H", IDLE, IDLE), "0:3C")
    state = after(before, move)
    assert (state.turn, state.decision) == (before.turn, before.decision)
