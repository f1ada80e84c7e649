"""What may be played on what, and going out."""

import pytest

from engine.cards import Suit, cards
from engine.events import Played, Reshuffled
from engine.legality import Illegal, legal_moves
from engine.moves import Play, read_move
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


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("1:4C", Illegal.NOT_YOUR_TURN),
        ("1:draw", Illegal.NOT_YOUR_TURN),
        ("2:draw", Illegal.NOT_IN_GAME),
        ("-1:leave", Illegal.NOT_IN_GAME),
        ("0:4C", Illegal.NOT_IN_HAND),
        ("0:3C+3C", Illegal.NOT_IN_HAND),
        ("0:3H", Illegal.NO_MATCH),
        ("0:3C+3H", Illegal.ONE_CARD_ONLY),
        ("0:8S", Illegal.NAME_A_SUIT),
        ("0:3C>H", Illegal.NO_SUIT_TO_NAME),
        ("0:pass", Illegal.MUST_DRAW),
        ("deal", Illegal.ROUND_NOT_OVER),
    ],
)
def test_a_refusal_says_why(move, reason):
    assert refused(position(house(), "3C 3H 8S", f"4C {IDLE}"), move) is reason


def test_the_named_suit_lasts_through_draws_passes_and_reshuffles():
    state = position(house(draws=1), f"8S {IDLE}", IDLE, pile="4S 5S 9C", stock="6D")
    assert Reshuffled() in events_of(state, "0:8S>H 1:draw")
    assert cards_that_play(after(state, "0:8S>H 1:draw 1:pass")) == every("H", "8")


def test_the_next_play_ends_the_named_suit():
    state = after(position(house(), f"8S {IDLE}", f"4H {IDLE}"), "0:8S>H 1:4H")
    assert cards_that_play(state) == every("4", "H", "8")


def test_a_wild_that_goes_out_names_nothing():
    state = position(house(), "8S", IDLE)
    assert refused(state, "0:8S>H") is Illegal.NO_SUIT_TO_NAME
    assert events_of(state, "0:8S") == [Played(0, cards("8S"), None)]


@pytest.mark.parametrize("card", ["AC", "QC", "2C"])
@pytest.mark.parametrize("preset", ["advanced", "family"])
def test_the_last_cards_effect_is_ignored(preset, card):
    state = position(house(preset), card, IDLE, IDLE)
    assert events_of(state, f"0:{card}") == [Played(0, cards(card), None)]


def test_going_out_with_an_answer_drops_the_pending_penalty():
    state = after(position(house("advanced"), f"2C {IDLE}", "2H", IDLE), "0:2C 1:2H")
    assert (counts(state), state.penalty, state.showdown.winner) == ([3, 0, 3], 0, 1)


def test_a_joker_is_wild_and_draws_five():
    state = after(position(house(jokers=True), f"XX {IDLE}", IDLE), "0:XX>H")
    assert (state.suit, state.penalty) == (Suit.HEARTS, 5)


def test_a_joker_names_a_suit_even_where_wilds_keep_their_own():
    state = position(house(jokers=True, name_suit=False), f"XX {IDLE}", IDLE)
    assert options(state) == {"XX>C", "XX>D", "XX>S", "XX>H", "draw"}


def test_between_rounds_nobody_plays_and_after_the_game_nobody_moves():
    between = after(position(house(), "3C", "4C 5C"), "0:3C")
    assert refused(between, "1:4C") is Illegal.ROUND_OVER
    over = after(position(house("kids"), "3C", "4C 5C"), "0:3C")
    assert over.phase is Phase.OVER
    assert {refused(over, move) for move in ("1:4C", "1:leave", "deal")} == {Illegal.GAME_OVER}


def test_an_onlooker_has_no_hand_and_no_moves():
    view = position(house(), "3C 4C", IDLE).view(None)
    assert (view.hand, legal_moves(view)) == ((), [])


def test_the_order_of_a_sets_middle_cards_is_no_choice():
    assert Play(0, cards("3C 3S 3D 3H")) == read_move("0:3C+3D+3S+3H")


@pytest.mark.parametrize("text", ["", "0", "0:", "draw", "x:draw", "0:1C", "0:8S>X", "0:3C+"])
def test_text_that_is_no_move_is_not_read(text):
    with pytest.raises(ValueError):
        read_move(text)
