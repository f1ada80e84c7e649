import pytest

from engine.cards import Card
from engine.legality import Illegal
from engine.owed import Melee
from engine.presets import PRESETS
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

LAST_ONE = PRESETS["last-one"]


def melee(*others, first="4H", rules=LAST_ONE):
    hands = (f"{cards} {IDLE}" for cards in (first, *others))
    return after(position(rules, *hands, pile="9H"), f"0:{first[:2]}")


def test_whoever_lays_the_next_card_attacks_and_the_last_attacker_defends():
    state = after(melee("5H", ""), "1:5H")
    assert (state.owed, state.turn.seat) == (Melee(attacker=1, defender=0), 0)
    state = after(state, "0:pass 2:pass")
    assert (counts(state), state.turn.seat, state.owed) == ([8, 3, 3], 1, None)


def test_when_nobody_answers_a_four_the_next_player_draws_four():
    state = after(melee("", ""), "1:pass 2:pass")
    assert (counts(state), state.turn.seat) == ([3, 7, 3], 2)


def test_everyone_but_the_attacker_is_asked_whatever_they_hold():
    state, asked = melee("", "5H", "", first="4H 5H"), []
    while state.owed:
        asked.append((state.turn.seat, options(state)))
        state = after(state, f"{state.turn.seat}:pass")
    assert asked == [(1, {"pass"}), (2, {"5H", "pass"}), (3, {"pass"})]


def test_only_the_next_higher_card_or_a_joker_is_laid_in_a_melee():
    state = melee("8S XX 6H 5S 5H")
    assert options(state) == {"5H", "XX=5H", "pass"}
    assert refused(state, "1:draw") is refused(state, "1:8S>H") is Illegal.PLAY_OR_PASS


def test_a_card_laid_in_a_melee_has_no_other_effect_and_ten_ends_it():
    state = after(melee("5H 7H 9H", first="4H 6H 8H TH"), "1:5H 0:6H 1:7H 0:8H")
    assert (state.wild_on_top, options(state)) == (False, {"9H", "pass"})
    state = after(state, "1:9H 0:TH")
    assert (counts(state), state.turn.seat, state.owed) == ([3, 13], 0, None)


def test_a_last_card_laid_in_a_melee_wins_the_round():
    state = after(position(LAST_ONE, f"4C {IDLE}", IDLE, "5C"), "0:4C 1:pass 2:5C")
    assert (state.showdown.winner, counts(state)) == (2, [3, 3, 0])


@pytest.mark.parametrize(
    ("moves", "turn", "held"),
    [
        ("1:leave", 2, [3, 0, 3, 3]),
        ("1:pass 1:leave", 2, [3, 0, 3, 3]),
        ("1:pass 2:leave 3:pass", 3, [3, 7, 0, 3]),
        ("0:leave 1:pass 2:pass 3:pass", 2, [0, 7, 3, 3]),
    ],
)
def test_a_melee_lapses_only_if_its_defender_leaves(moves, turn, held):
    state = after(melee("", "", ""), moves)
    assert (state.turn.seat, counts(state), state.owed) == (turn, held, None)


def test_any_one_card_may_be_laid_on_a_three_and_takes_effect():
    state = after(position(LAST_ONE, f"3C JH {IDLE}", IDLE, IDLE), "0:3C")
    assert options(state) == {"JH", "TD", "pass"}
    assert after(state, "0:pass").turn.seat == 1
    state = after(state, "0:JH")
    assert state.turn.seat == 2
    follows = position(LAST_ONE, "KC", IDLE, pile=state.top)
    assert cards_that_play(follows) == every("H", "J", "8", "X")


def test_only_one_card_covers_where_several_may_be_played():
    state = after(position(house("last-one", several=True), "3C KH KD 5S", IDLE), "0:3C")
    assert options(state) == {"KH", "KD", "5S", "pass"}


def test_a_two_is_drawn_at_once_and_never_adds_up():
    state = after(position(LAST_ONE, f"2C {IDLE}", f"2D {IDLE}", f"2H {IDLE}"), "0:2C 2:2H")
    assert (counts(state), state.turn.seat) == ([5, 6, 3], 1)


def test_a_joker_stands_for_any_card_that_could_be_played():
    state = position(LAST_ONE, f"XX {IDLE}", IDLE, IDLE)
    named = {Card(option[3:5]) for option in options(state) - {"draw"}}
    assert named == every("C", "9", "8")
    assert refused(state, "0:XX=2H") is refused(state, "0:XX") is Illegal.NAME_A_CARD
    assert counts(after(state, "0:XX=2C")) == [3, 5, 3]
    assert after(state, "0:XX=4C").owed == Melee(0, 1)
    assert after(state, "0:XX=8D>H").suit == "H"


def test_the_next_player_follows_the_card_that_a_joker_stands_for():
    state = after(position(LAST_ONE, f"XX {IDLE}", "KD 5C 5H"), "0:XX=KC")
    assert options(state) == {"KD", "5C", "draw"}
    assert after(state, "1:5C").top == "5C"


def test_a_joker_played_as_the_last_card_names_nothing():
    state = position(LAST_ONE, "XX", IDLE)
    assert options(state) == {"XX", "draw"}
    assert after(state, "0:XX").phase is Phase.BETWEEN_ROUNDS


def test_drawing_in_place_of_playing_ends_the_turn():
    state = after(position(LAST_ONE, f"KC {IDLE}", IDLE, stock="5C 6D"), "0:draw")
    assert (counts(state), state.turn.seat) == ([5, 3], 1)


def test_what_the_cards_cost():
    assert after(position(LAST_ONE, "KC", "AD 8H XX QS 7H"), "0:KC").totals == (0, 97)
