import pytest

from engine.cards import cards
from engine.events import Reshuffled, Reversed, Skipped
from engine.legality import Illegal
from engine.view import Phase
from tests.engine.positions import (
    IDLE,
    after,
    cards_that_play,
    counts,
    events_of,
    every,
    house,
    options,
    position,
    refused,
)

PASSED_ON = house("advanced", spade_queen=True, jokers=True)
PAID_FIRST = house("family")


@pytest.mark.parametrize(
    ("top", "named", "answers"),
    [
        ("2H", None, every("2", "X")),
        ("2S", None, every("2", "X") | set(cards("QS"))),
        ("QS", None, set(cards("2S QS XX"))),
        ("XX", "H", set(cards("2H XX"))),
    ],
)
def test_an_answer_is_a_penalty_card_that_matches(top, named, answers):
    state = position(PASSED_ON, IDLE, IDLE, pile=top, named=named, penalty=2)
    assert cards_that_play(state) == answers


def test_facing_a_penalty_one_answers_or_draws_and_nothing_else():
    state = after(position(PASSED_ON, f"2C {IDLE}", "2H 8C 3C"), "0:2C")
    assert options(state) == {"2H", "draw"}
    for move in ("1:8C>H", "1:3C", "1:pass"):
        assert refused(state, move) is Illegal.ANSWER_THE_PENALTY


def test_drawing_with_an_answer_in_hand_is_allowed_even_where_the_able_must_play():
    state = position(house(twos=True, free_draw=False), f"2C {IDLE}", f"2H {IDLE}")
    assert counts(after(state, "0:2C 1:draw")) == [3, 6]


def test_an_answer_hands_the_whole_sum_on():
    state = position(PASSED_ON, f"2S {IDLE}", f"QS {IDLE}", f"XX {IDLE}", pile="9S")
    assert counts(after(state, "0:2S 1:QS 2:XX>H 0:draw")) == [15, 3, 3]


def test_once_drawn_the_sum_starts_from_nothing():
    state = position(PASSED_ON, f"2C {IDLE}", IDLE, f"2H {IDLE}")
    assert after(state, "0:2C 1:draw 2:2H").penalty == 2


def test_any_other_play_ends_a_run():
    state = position(PAID_FIRST, f"2C {IDLE}", f"3C {IDLE}", f"2C {IDLE}")
    assert counts(after(state, "0:2C 1:3C 2:2C")) == [5, 5, 3]


def test_a_pass_does_not_end_a_run_and_only_the_next_player_pays():
    state = after(position(PAID_FIRST, f"2C {IDLE}", IDLE, f"2H {IDLE}"), "0:2C 1:pass")
    assert counts(state) == [3, 5, 4]
    assert counts(after(state, "2:2H")) == [7, 5, 3]


def test_a_reshuffle_does_not_end_a_run():
    state = position(
        PAID_FIRST, f"2C {IDLE}", f"2H {IDLE}", IDLE, pile="4S " * 8 + "9C", stock="6D"
    )
    assert Reshuffled() in events_of(state, "0:2C")
    assert counts(after(state, "0:2C 1:2H")) == [3, 5, 7]


def test_after_a_penalty_one_plays_a_drawn_or_held_card_or_passes():
    rules = house("family", after_penalty="may-play")
    state = after(position(rules, f"2C {IDLE}", f"3C {IDLE}", stock="4C 6D 6D"), "0:2C")
    assert options(state) == {"3C", "4C", "pass"}


def test_what_the_cards_cannot_pay_is_forgiven():
    state = position(PASSED_ON, "QS 3S 4S", IDLE, IDLE, pile="9S", stock="6D")
    state = after(state, "0:QS 1:draw")
    assert (counts(state), state.penalty, state.turn.seat) == ([2, 5, 3], 0, 2)


def test_a_penalty_that_cannot_be_drawn_does_not_block_the_round():
    state = position(house(twos=True, reshuffle=False), "2C 3C 4C", IDLE, stock="")
    state = after(state, "0:2C 1:draw")
    assert (state.phase, options(state)) == (Phase.PLAYING, {"3C", "4C"})


def test_a_draw_five_queen_does_not_also_skip():
    state = position(PASSED_ON, f"QS QH {IDLE}", IDLE, IDLE, pile="QC")
    assert events_of(state, "0:QS")[1:] == []
    assert events_of(state, "0:QH")[1:] == [Skipped(1)]


def test_with_two_players_a_skip_gives_a_fresh_turn():
    state = after(position(PASSED_ON, f"QC {IDLE}", IDLE), "0:draw 0:draw 0:draw 0:QC")
    assert (state.turn.seat, options(state)) == (0, {"draw"})


def test_with_two_players_a_reverse_does_nothing():
    state = position(PASSED_ON, f"AC {IDLE}", IDLE)
    assert Reversed() not in events_of(state, "0:AC")
    assert after(state, "0:AC").turn.seat == 1
