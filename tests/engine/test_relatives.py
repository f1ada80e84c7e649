import pytest

from engine.cards import JOKER, Card, Suit
from engine.events import Cleared
from engine.legality import Illegal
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

MAU_MAU, PESTEN, SWITCH = house("mau-mau"), house("pesten"), house("switch")
ALL = pytest.mark.parametrize("rules", [MAU_MAU, PESTEN, SWITCH], ids=lambda rules: rules.preset)


@ALL
def test_an_eight_skips_and_is_not_wild(rules):
    state = position(rules, f"8C 8H {IDLE}", IDLE, IDLE)
    assert refused(state, "0:8H") is Illegal.NO_MATCH
    assert after(state, "0:8C").turn.seat == 2


@ALL
def test_a_caught_call_costs_two(rules):
    assert counts(after(position(rules, "TC 9H", IDLE), "0:TC 1:catch")) == [3, 3]


@pytest.mark.parametrize(
    ("rules", "hand", "costs"),
    [
        (MAU_MAU, "JH 8H AH 7H", [50, 8, 1, 7]),
        (PESTEN, "JH XX 8H AH", [50, 50, 8, 1]),
        (SWITCH, "AH 8H JS", [50, 8, 10]),
    ],
)
def test_wilds_cost_50_and_eights_8(rules, hand, costs):
    assert [rules.cost(Card(card)) for card in hand.split()] == costs


def test_mau_mau_has_32_cards_from_seven_to_ace():
    assert sorted(MAU_MAU.deck) == sorted(every(*"789TJQKA"))


def test_a_mau_mau_jack_is_wild_but_not_on_a_jack():
    state = after(position(MAU_MAU, f"JH {IDLE}", f"JS {IDLE}"), "0:JH>S")
    assert state.suit is Suit.SPADES
    assert refused(state, "1:JS>C") is Illegal.WILD_ON_ITSELF


def test_mau_mau_sevens_are_passed_on_and_drawing_ends_the_turn():
    state = after(position(MAU_MAU, f"7C {IDLE}", f"7H {IDLE}", IDLE), "0:7C 1:7H 2:draw")
    assert (counts(state), state.turn.seat) == ([3, 3, 7], 0)


def test_a_mau_mau_ace_is_plain():
    assert after(position(MAU_MAU, f"AC {IDLE}", IDLE, IDLE), "0:AC").turn.seat == 1


def test_pesten_has_two_jokers_wild_like_its_jacks():
    assert (len(PESTEN.deck), PESTEN.deck.count(JOKER)) == (54, 2)
    state = position(PESTEN, IDLE, IDLE, pile="JS", named="H")
    assert cards_that_play(state) == every("H", "J", "X")


def test_pesten_twos_and_jokers_add_up_and_the_payer_may_play():
    state = position(PESTEN, f"2C {IDLE}", f"XX {IDLE}", "4H TD TD")
    state = after(state, "0:2C 1:XX>H 2:draw")
    assert (counts(state), state.turn.seat, options(state)) == ([3, 3, 10], 2, {"4H", "pass"})


@pytest.mark.parametrize(("card", "next_seat"), [("AC", 2), ("7C", 0), ("KC", 1)])
def test_a_pesten_ace_reverses_and_a_seven_plays_again(card, next_seat):
    assert after(position(PESTEN, f"{card} {IDLE}", IDLE, IDLE), f"0:{card}").turn.seat == next_seat


def test_in_pesten_only_a_plain_card_goes_out():
    lone = {card for card in PESTEN.deck if options(position(PESTEN, card, IDLE)) != {"draw"}}
    assert lone == every("C", "9") - every(*"278JAX")


def test_a_lone_pesten_card_plays_once_it_has_company():
    state = position(PESTEN, "7C", IDLE)
    assert refused(state, "0:7C") is Illegal.NO_GOING_OUT
    assert options(after(state, "0:draw")) == {"7C", "pass"}


def test_pesten_cards_do_not_go_out_as_a_set_either():
    state = position(house("pesten", several=True), "7C 7H 7S", IDLE)
    assert options(state) == {"7C", "7C+7H", "7C+7S", "draw"}
    assert refused(state, "0:7C+7H+7S") is Illegal.NO_GOING_OUT


def test_a_switch_ace_is_wild_and_a_king_reverses():
    state = position(SWITCH, f"KC {IDLE}", IDLE, IDLE)
    assert cards_that_play(state) == every("C", "9", "A")
    assert after(state, "0:KC").turn.seat == 2


def test_switch_twos_and_black_jacks_add_up_and_drawing_ends_the_turn():
    state = position(SWITCH, f"2C {IDLE}", f"JC {IDLE}", f"JS {IDLE}")
    state = after(state, "0:2C 1:JC 2:JS 0:draw")
    assert (counts(state), state.turn.seat) == ([15, 3, 3], 1)


def test_a_red_jack_on_a_black_jack_clears_the_whole_sum():
    state = position(SWITCH, f"2C {IDLE}", f"JC {IDLE}", f"JH {IDLE}")
    assert Cleared(2) in events_of(state, "0:2C 1:JC 2:JH")
    state = after(state, "0:2C 1:JC 2:JH")
    assert (state.penalty, counts(state), state.turn.seat) == (0, [3, 3, 3], 0)


def test_a_red_jack_does_not_clear_a_two():
    state = after(position(SWITCH, f"2H {IDLE}", f"JH {IDLE}", pile="9H"), "0:2H")
    assert refused(state, "1:JH") is Illegal.ANSWER_THE_PENALTY


@pytest.mark.parametrize(("jacks", "penalty"), [("JS+JH", 0), ("JH+JS", 5), ("JS", 10)])
def test_in_a_set_a_red_jack_clears_only_what_lies_under_it(jacks, penalty):
    state = position(SWITCH, f"JC {IDLE}", f"JS JH {IDLE}")
    assert after(state, f"0:JC 1:{jacks}").penalty == penalty
