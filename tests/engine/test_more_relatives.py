"""The presets that need more than the first few jobs, each by its worked examples."""

import pytest

from engine.cards import Card, Rank, Suit
from engine.dealing import new_game
from engine.events import AcceptedSkip, Cleared, Played, Skipped
from engine.legality import Illegal
from engine.presets import OTHER_NAMES, PRESETS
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

PRSI, MAKAO, BLACK_JACK = house("prsi"), house("makao"), house("black-jack")
NINES = "9D 9D 9D"  # idle where tens have a job


@pytest.mark.parametrize("preset", ["family", "countdown"])
def test_who_can_play_after_a_penalty_must(preset):
    state = after(position(house(preset), f"2C {IDLE}", f"5C {IDLE}"), "0:2C")
    assert refused(state, "1:pass") is Illegal.MUST_PLAY
    assert options(after(position(house(preset), f"2C {IDLE}", IDLE), "0:2C")) == {"pass"}


def test_family_where_only_that_rank_answers():
    rules = house("family", penalties="passed-on", answers="same-rank")
    state = after(position(rules, f"2S {IDLE}", f"QS {IDLE}", pile="9S"), "0:2S")
    assert refused(state, "1:QS") is Illegal.ANSWER_THE_PENALTY


def test_prsi_an_ace_passed_on_costs_one_turn():
    state = position(PRSI, f"AC {IDLE}", f"AH {IDLE}", IDLE, IDLE)
    assert events_of(state, "0:AC 1:AH 2:pass") == [AcceptedSkip(2, turns=1)]
    state = after(state, "0:AC 1:AH 2:pass")
    assert (state.turn.seat, state.owed, state.sitting_out) == (3, None, ())
    assert options(after(position(PRSI, f"AC {IDLE}", IDLE, "AS 9C 9H"), "0:AC 1:pass")) == {
        "AS",
        "9C",
        "draw",
    }


def test_prsi_a_skip_gives_the_turn_whether_or_not_it_can_be_answered():
    for hand, moves in ((IDLE, {"pass"}), ("AH 9C QS", {"AH", "pass"})):
        state = after(position(PRSI, f"AC {IDLE}", hand, IDLE), "0:AC")
        assert (state.turn.seat, options(state)) == (1, moves)
        assert refused(state, "1:draw") is Illegal.ANSWER_THE_SKIP


def test_prsi_a_queen_does_not_answer_a_seven():
    state = after(position(PRSI, f"7C {IDLE}", f"QC 7H {IDLE}"), "0:7C")
    assert options(state) == {"7H", "draw"}


def test_prsi_an_ace_turned_up_first_falls_on_the_first_player():
    deals = (new_game(PRSI, 3, str(seed))[0] for seed in range(99))
    state = next(state for state in deals if state.pile[0].rank is Rank.ACE)
    assert (state.turn.seat, state.view(None).turns_owed) == ((state.dealer + 1) % 3, 1)


def test_makao_a_three_answers_a_two_of_its_suit():
    state = after(position(MAKAO, f"2H {IDLE}", f"3H 3S {IDLE}", IDLE, pile="9H"), "0:2H")
    assert after(state, "1:3H").penalty == 5
    assert refused(state, "1:3S") is Illegal.ANSWER_THE_PENALTY


def test_makao_fours_add_up():
    state = position(MAKAO, f"4C 5H 6H {IDLE}", f"4H 7H 8H {IDLE}", IDLE)
    assert events_of(state, "0:4C 1:4H 2:pass") == [AcceptedSkip(2, turns=2)]
    state = after(state, "0:4C 1:4H 2:pass")
    assert events_of(state, "0:5H 1:7H")[-1] == Skipped(2)
    assert after(state, "0:5H 1:7H").turn.seat == 0
    assert after(state, "0:5H 1:7H 0:6H 1:8H").turn.seat == 2


def test_makao_a_jack_demands_a_rank_until_its_player_has_had_a_turn():
    hand = f"7H JS 5C 5H {IDLE}"
    state = after(position(MAKAO, f"JC {hand}", hand, hand), "0:JC>7")
    for seat in (1, 2, 0):
        assert {option[:2] for option in options(state)} == {"7H", "JS", "dr"}
        assert refused(state, f"{seat}:5C") is Illegal.RANK_DEMANDED
        state = after(state, f"{seat}:7H")
    assert options(state) == {"5H", "5H+5C", "draw"}


def test_makao_a_jack_names_only_a_rank_with_no_job_or_none():
    state = position(MAKAO, f"JC {IDLE}", IDLE)
    assert options(state) == {"JC", "draw", *(f"JC>{rank}" for rank in "56789TQ")}
    assert refused(state, "0:JC>2") is Illegal.CANNOT_NAME_RANK
    assert events_of(state, "0:JC>Q") == [Played(0, (Card("JC"),), None, Rank.QUEEN)]


def test_makao_an_ace_must_match_and_then_names_a_suit():
    assert refused(position(MAKAO, f"AS {IDLE}", IDLE, pile="9H"), "0:AS>C") is Illegal.NO_MATCH
    state = after(position(MAKAO, f"AH {IDLE}", IDLE, pile="9H"), "0:AH>C 1:draw 1:pass")
    assert cards_that_play(state) == every("C", "A")


def test_makao_the_king_of_spades_strikes_the_previous_player():
    state = after(position(MAKAO, f"5S {IDLE}", f"KS {IDLE}", IDLE, pile="9S"), "0:5S 1:KS")
    assert (counts(state), state.turn.seat, state.owed) == ([8, 3, 3], 2, None)


def test_makao_it_sends_a_pending_sum_back_too():
    state = after(position(MAKAO, f"2S {IDLE}", f"KS {IDLE}", IDLE, pile="9S"), "0:2S 1:KS")
    assert (counts(state), state.turn.seat, state.owed) == ([10, 3, 3], 2, None)


def test_makao_the_other_kings_clear_a_king_and_nothing_else():
    state = position(MAKAO, f"KH 2H {IDLE}", f"KD {IDLE}", IDLE, pile="9H")
    assert Cleared(1) in events_of(state, "0:KH 1:KD")
    assert after(state, "0:KH 1:KD").owed is None
    assert refused(after(state, "0:2H"), "1:KD") is Illegal.ANSWER_THE_PENALTY


def test_black_jack_a_run_plays_and_a_gap_does_not():
    state = position(BLACK_JACK, f"5H 6H 7H {IDLE}", IDLE, pile="5C")
    assert after(state, "0:5H+6H+7H").pile[-1] == "7H"
    assert refused(state, "0:5H+7H") is Illegal.NOT_A_RUN


def test_black_jack_a_jack_does_not_answer_a_two():
    state = after(position(BLACK_JACK, f"2C {IDLE}", f"JC {IDLE}"), "0:2C")
    assert refused(state, "1:JC") is Illegal.ANSWER_THE_PENALTY


def test_rockaway_an_ace_keeps_its_suit_and_costs_15():
    state = after(position(house("rockaway"), f"AH {IDLE}", IDLE), "0:AH")
    assert (state.suit, state.wild_on_top) == (Suit.HEARTS, True)
    assert [state.rules.cost(Card(card)) for card in ("AS", "8S")] == [15, 8]


def test_tschau_sepp_an_ace_plays_again_and_cannot_go_out():
    rules = house("tschau-sepp")
    state = after(position(rules, "AC AH", NINES), "0:call 0:AC")
    assert (state.turn.seat, options(state)) == (0, {"draw"})
    assert after(position(rules, f"TC {NINES}", NINES, NINES), "0:TC").turn.seat == 2


def test_huit_americain_only_a_joker_answers_a_joker():
    state = position(house("huit-americain"), f"XX TC {NINES}", f"2H XX {NINES}")
    assert after(state, "0:TC").turn.seat == 0
    assert refused(after(state, "0:XX>H"), "1:2H") is Illegal.ANSWER_THE_PENALTY
    assert after(state, "0:XX>H 1:XX>C").penalty == 8


def test_swedish_rummy_blocks_once_the_stock_is_gone():
    state = position(house("swedish-rummy"), IDLE, IDLE, pile="4H 9C", stock="6D 6D")
    assert after(state, "0:draw 0:draw").phase is Phase.BETWEEN_ROUNDS


def test_other_names_lead_to_presets():
    assert set(OTHER_NAMES) <= set(PRESETS)
