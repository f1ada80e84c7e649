from dataclasses import replace

import pytest

from engine.cards import cards
from engine.dealing import new_game
from engine.events import Charged
from engine.legality import Illegal
from engine.presets import PRESETS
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

CREIGHTS = PRESETS["creights"]


def test_a_count_goes_round_until_someone_has_no_ace_or_two():
    hands = f"2S 5D {IDLE}", f"2H {IDLE}", f"AD {IDLE}", IDLE
    state = after(position(CREIGHTS, *hands, pile="9S"), "0:2S 1:2H 2:AD")
    assert (state.penalty, options(state)) == (5, {"draw"})
    state = after(state, "3:draw")
    assert (counts(state)[3], state.turn.seat, state.penalty) == (8, 0, 0)
    assert "5D" in options(state)


@pytest.mark.parametrize("top", ["2S", "AD"])
def test_during_a_count_only_aces_and_twos_play_in_any_suit(top):
    assert cards_that_play(position(CREIGHTS, "KC", IDLE, pile=top, penalty=3)) == every("A", "2")


def test_whoever_can_add_to_a_count_must():
    state = position(CREIGHTS, f"AH {IDLE}", IDLE, pile="2S", penalty=2)
    assert options(state) == {"AH"}


def test_an_ace_starts_no_count():
    assert after(position(CREIGHTS, f"AC {IDLE}", IDLE), "0:AC").owed is None


def test_a_nine_names_only_a_suit_of_its_colour():
    state = position(CREIGHTS, f"9H {IDLE}", IDLE, pile="4C")
    assert options(state) == {"9H>H", "9H>D"}
    assert refused(state, "0:9H>S") is Illegal.NAME_A_SUIT


def test_a_count_outlasts_those_who_went_out_on_it():
    state = position(CREIGHTS, "2H", "AD", "KC", pile="2S", penalty=2)
    assert after(state, "0:2H").phase is Phase.PLAYING
    state = after(state, "0:2H 1:AD 2:draw")
    assert (state.phase, counts(state)) == (Phase.BETWEEN_ROUNDS, [0, 0, 6])


def test_a_count_that_comes_round_to_whoever_went_out_puts_them_back_in():
    state = after(position(CREIGHTS, "2C", f"AH {IDLE}"), "0:2C 1:AH")
    assert (state.phase, counts(state), state.turn.seat) == (Phase.PLAYING, [3, 3], 1)


@pytest.mark.parametrize(
    ("hand", "cost"),
    [("3C 3D", -100), ("3C 5H KS", 13), ("3C 8H", 53), ("3C 3D 9H 2S 4C", 21), ("AC TC QD", 36)],
)
def test_what_a_hand_costs(hand, cost):
    assert after(position(CREIGHTS, "KC", hand), "0:KC").totals == (0, cost)


def test_in_one_round_going_out_beats_a_hand_of_threes():
    state = after(position(house("creights", length="round"), "KC", "3D"), "0:KC")
    assert places(state) == (1, 2)


@pytest.mark.parametrize(
    ("card", "players", "partners", "drawn"),
    [
        ("5C", 4, False, [0, 1, 1, 1]),
        ("7C", 2, False, [0, 1]),
        ("7C", 3, False, [0, 0, 1]),
        ("7C", 6, False, [0, 0, 1, 0, 0, 0]),
        ("7C", 6, True, [0, 0, 0, 1, 0, 0]),
    ],
)
@pytest.mark.parametrize("rest", [IDLE, ""])
def test_fives_and_sevens_make_their_draws_even_as_a_last_card(
    card, players, partners, drawn, rest
):
    start = position(
        replace(CREIGHTS, partners=partners), f"{card} {rest}", *[IDLE] * (players - 1)
    )
    state = after(start, f"0:{card}")
    assert counts(state) == [len(cards(rest)), *(3 + more for more in drawn[1:])]
    assert (state.phase is Phase.PLAYING, state.turn.seat) == (bool(rest), 1)


def test_two_fives_cannot_go_round_for_ever_once_the_stock_is_gone():
    state = after(position(CREIGHTS, f"5C {IDLE}", f"KC {IDLE}", pile="5D", stock=""), "0:5C")
    assert (counts(state), state.stock) == ([3, 4], cards("5D"))


def test_a_last_six_means_drawing_a_card():
    state = after(position(CREIGHTS, "6C", IDLE), "0:6C")
    assert (state.phase, counts(state), state.turn.seat) == (Phase.PLAYING, [1, 3], 1)


def test_a_player_must_play_if_able_and_otherwise_draws_one_and_waits():
    assert options(position(CREIGHTS, f"KC {IDLE}", IDLE)) == {"KC"}
    state = after(position(CREIGHTS, IDLE, IDLE, stock="KC 6D"), "0:draw")
    assert (counts(state), state.turn.seat) == ([4, 3], 1)


def test_fifteen_rounds_deal_from_eight_down_to_one_and_back():
    assert [CREIGHTS.hand_size(4, round) for round in range(1, 16)] == [
        *range(8, 0, -1),
        *range(2, 9),
    ]
    ends = [after(position(CREIGHTS, "KC", IDLE, round=n), "0:KC").phase for n in (14, 15)]
    assert ends == [Phase.BETWEEN_ROUNDS, Phase.OVER]


def test_a_special_first_card_counts_as_the_dealers_play():
    seen = set()
    for seed in range(80):
        state, (dealt, *_) = new_game(CREIGHTS, 3, str(seed))
        seen.add((dealt.starter.rank, state.penalty, sum(counts(state)) - 24))
    assert {("2", 2, 0), ("5", 0, 2), ("7", 0, 1), ("A", 0, 0)} <= seen


def test_the_charge_for_the_stocks_last_card_doubles_for_each_player_up_to_a_limit():
    def charge(*before):
        state = position(CREIGHTS, IDLE, IDLE, pile="KH KC", stock="6D", charged=before)
        return [event for event in events_of(state, "0:draw") if isinstance(event, Charged)]

    assert [charge(), charge(1), charge(0, 1, 0)] == [[Charged(0, n)] for n in (5, 5, 20)]
    assert charge(*[0] * 40) == [Charged(0, 320)]


def test_the_charge_is_remembered_from_round_to_round_and_falls_on_a_pair():
    rules = replace(CREIGHTS, partners=True)
    state = position(rules, IDLE, "KD", "AD", "AH", pile="KH KC", stock="6D")
    assert after(state, "0:draw").totals == (5, 0, 5, 0)
    assert after(state, "0:draw 1:KD deal").charged == (0,)
