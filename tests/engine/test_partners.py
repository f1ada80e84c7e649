"""Partners, and knock-out at the target."""

from dataclasses import replace

import pytest

from engine.conflicts import Conflict, conflict
from engine.dealing import has_room
from engine.legality import Illegal
from engine.rules import LastCard
from engine.scoring import places, played_out
from engine.view import Phase
from tests.engine.positions import IDLE, after, counts, house, position, refused

PAIRS = house(partners=True)
KNOCK_OUT = house(knock_out=True)


def test_a_pair_is_charged_both_hands():
    state = after(position(PAIRS, "3C", "8C", "KD", "3H"), "0:3C")
    assert (state.totals, state.showdown.costs) == ((10, 53, 10, 53), (0, 50, 10, 3))


def test_in_one_round_the_pair_that_goes_out_wins_whatever_the_partner_holds():
    rules = house(partners=True, length="round")
    state = after(position(rules, "3C", "KD", "AD", "8H 8S", "KH", "AH"), "0:3C")
    assert places(state) == (1, 3, 2, 1, 3, 2)


def test_in_a_match_the_lowest_pair_wins_even_if_the_other_went_out():
    state = after(position(PAIRS, "3C", "AD", "8H", "AH", totals=(60, 90, 60, 90)), "0:3C")
    assert places(state) == (2, 1, 2, 1)


def test_partners_takes_an_even_table_of_four_or_more_and_no_latecomer():
    assert [size for size in range(12) if not conflict(PAIRS, size)] == [4, 6, 8, 10]
    assert conflict(PAIRS) is None
    assert not has_room(PAIRS, 4)
    assert not has_room(KNOCK_OUT, 4)


@pytest.mark.parametrize("rules", [house("countdown"), house("kids", play_on=True)])
def test_partners_cannot_play_on(rules):
    assert conflict(replace(rules, partners=True)) is Conflict.PARTNERS_CANNOT_PLAY_ON


def test_nobody_catches_their_own_partner():
    rules = house(partners=True, last_card=LastCard.IF_CAUGHT)
    state = after(position(rules, "3C 4H", IDLE, IDLE, IDLE), "0:3C")
    assert refused(state, "2:catch") is Illegal.NOBODY_TO_CATCH
    assert counts(after(state, "3:catch"))[0] == 3


def test_a_pair_leaves_together_and_the_others_stay_opposite():
    state = after(position(PAIRS, *[IDLE] * 6), "3:leave")
    assert (state.holders, state.turn.seat, state.partner(1)) == ([1, 2, 4, 5], 1, 4)
    ended = after(state, "2:leave")
    assert (ended.phase, places(ended)) == (Phase.OVER, (3, 1, 2, 3, 1, 2))
    assert not played_out(ended)


def test_whoever_reaches_the_target_is_dealt_no_more_cards():
    state = after(position(KNOCK_OUT, "3C", "KD", "AD", totals=(0, 90, 0)), "0:3C deal")
    assert (counts(state), state.holders, state.totals) == ([7, 0, 7], [0, 2], (0, 100, 1))


def test_those_knocked_out_later_are_placed_higher_and_in_one_round_the_lower_total():
    state = position(
        KNOCK_OUT, "3C", "8H", "KD", "", totals=(99, 90, 90, 100), knock_outs=((3, 1),), round=2
    )
    assert places(after(state, "0:3C")) == (1, 3, 2, 4)


def test_leaving_once_knocked_out_keeps_the_place_ahead_of_a_leaver():
    state = after(position(KNOCK_OUT, "3C", "KD", "AD", "AH", totals=(0, 90, 0, 0)), "0:3C 1:leave")
    assert state.phase is Phase.BETWEEN_ROUNDS
    ended = after(state, "2:leave 3:leave")
    assert (places(ended), played_out(ended)) == ((1, 2, 4, 3), True)


def test_a_pair_is_knocked_out_together():
    rules = house(partners=True, knock_out=True)
    state = after(position(rules, "3C", "8H", "AD", "AH", "8S", "AS"), "0:3C")
    assert (state.phase, state.knocked_out) == (Phase.BETWEEN_ROUNDS, (1, 4))
