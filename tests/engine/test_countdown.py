import pytest

from engine.cards import Suit, cards
from engine.events import Drew, DroppedLevel, Played, Why
from engine.legality import Illegal
from engine.rules import Penalties
from engine.scoring import places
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

RULES = house("countdown")


@pytest.mark.parametrize(("level", "rank"), list(enumerate("A2345678", start=1)))
def test_the_wild_rank_is_the_players_level_and_no_other(level, rank):
    state = position(RULES, IDLE, IDLE, levels=(level, 8))
    assert cards_that_play(state) == every(rank, "9", "C")


def test_another_players_wild_is_not_matched_by_rank():
    state = position(RULES, IDLE, IDLE, pile="7S", named="H", levels=(8, 7))
    assert cards_that_play(state) == every("8", "H")


def test_an_ordinary_eight_is_matched_by_rank():
    state = after(position(RULES, f"8C {IDLE}", f"8H {IDLE}", levels=(5, 6)), "0:8C")
    assert options(state) == {"8H"}


def test_going_out_drops_a_level_and_play_goes_on():
    state = position(RULES, "3C", "4H 5H", levels=(5, 8))
    assert events_of(state, "0:3C") == [
        Played(0, cards("3C"), None),
        DroppedLevel(0, 4),
        Drew(0, 4, Why.NEW_LEVEL, state.stock[:4]),
    ]
    state = after(state, "0:3C")
    assert (state.levels, state.hands[1], state.turn.seat) == ((4, 8), cards("4H 5H"), 1)


def test_the_card_that_ends_a_level_takes_effect_after_the_new_hand_is_drawn():
    draws = events_of(position(RULES, "2C", IDLE), "0:2C")[2:]
    assert [(drew.seat, drew.count) for drew in draws] == [(0, 7), (1, 2)]


def test_the_card_that_ends_a_level_is_wild_by_the_old_level():
    assert after(position(RULES, "8H", IDLE), "0:8H>S").suit is Suit.SPADES
    assert refused(position(RULES, "8H", IDLE), "0:8H") is Illegal.NAME_A_SUIT
    assert options(position(RULES, "7C", IDLE)) == {"7C"}


def test_the_one_card_of_level_one_owes_no_call():
    state = after(position(RULES, "3C", IDLE, levels=(2, 8)), "0:3C")
    assert counts(state)[0] == 1
    assert refused(state, "1:catch") is Illegal.NOBODY_TO_CATCH


def test_playing_down_to_one_card_owes_a_call_at_level_one_too():
    assert counts(after(position(RULES, "3C 4H", IDLE, levels=(1, 8)), "0:3C 1:catch"))[0] == 8


def test_a_call_does_not_outlast_its_level():
    assert after(position(RULES, "3C", IDLE, called=(0,)), "0:3C").called == ()


def test_a_card_both_wild_and_special_does_both():
    state = after(position(RULES, f"2H {IDLE}", IDLE, levels=(2, 8)), "0:2H>S")
    assert (state.suit, counts(state)) == (Suit.SPADES, [3, 5])


def test_a_wild_cannot_dodge_a_penalty():
    hands = (f"2C {IDLE}", f"8H {IDLE}")
    assert counts(after(position(RULES, *hands), "0:2C")) == [3, 6]
    passed_on = house("countdown", penalties=Penalties.PASSED_ON)
    assert options(after(position(passed_on, *hands), "0:2C")) == {"draw"}


def test_a_wild_two_is_answered_by_any_two():
    rules = house("countdown", penalties=Penalties.PASSED_ON)
    state = after(position(rules, f"2C {IDLE}", f"2D {IDLE}", levels=(2, 8)), "0:2C>H")
    assert options(state) == {"2D", "draw"}


def test_going_out_at_level_one_wins_and_the_rest_go_by_level_then_cards():
    state = position(RULES, "AH", "4H", "8H 8S", "3H 3S 3D", "KH KS", levels=(1, 5, 3, 3, 3))
    state = after(state, "0:AH")
    assert (state.phase, places(state)) == (Phase.OVER, (1, 5, 2, 4, 2))


def test_the_move_limit_counts_from_the_last_change_of_level():
    state = after(position(RULES, "3C", IDLE, moves=1999), "0:3C 1:draw")
    assert (state.phase, state.moves) == (Phase.PLAYING, 1)


def test_a_blocked_game_is_placed_by_level_then_cards():
    state = after(position(RULES, IDLE, "4H", "4H 5H", levels=(3, 4, 3), moves=1999), "0:draw")
    assert (state.phase, places(state)) == (Phase.OVER, (2, 3, 1))
