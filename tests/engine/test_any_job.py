"""Jobs and settings in the combinations that no preset has."""

from engine.card_table import Names
from engine.cards import Card, Rank, Suit
from engine.events import Drew, Skipped, WentOut
from engine.legality import Illegal
from engine.moves import read_move, write_move
from engine.scoring import places, played_out
from engine.view import Phase
from tests.engine.positions import (
    IDLE,
    after,
    counts,
    events_of,
    giving,
    house,
    options,
    position,
    refused,
)

MAKAO, RUNS = house("makao"), house("black-jack")
PLACES = house("advanced", length="round", play_on=True, last_card="no-call")


def test_one_cards_row_replaces_its_ranks():
    rules = giving(house(), "8S", draw=3, cost=0)
    assert options(position(rules, "8S 8H", IDLE, pile="9H")) >= {"8H>C"}
    assert refused(position(rules, "8S 8H", IDLE, pile="9H"), "0:8S") is Illegal.NO_MATCH
    assert [rules.cost(Card(card)) for card in ("8S", "8H")] == [0, 50]


def test_going_out_beats_holding_cards_that_cost_nothing():
    state = after(position(giving(house("kids"), "T", cost=0), "3C", IDLE), "0:3C")
    assert places(state) == (1, 2)


def test_a_second_demand_replaces_the_first_and_a_jack_that_names_none_lifts_it():
    state = after(position(MAKAO, f"JC {IDLE}", f"JH {IDLE}", f"5H 7S {IDLE}"), "0:JC>7")
    replaced = after(state, "1:JH>5")
    assert (replaced.demand.rank, replaced.demand.until) == (Rank.FIVE, 1)
    assert after(state, "1:JH").demand is None


def test_a_wild_does_not_meet_a_demand():
    rules = giving(house(), "J", names=Names.RANK)
    state = after(position(rules, f"JC {IDLE}", f"8C {IDLE}"), "0:JC>7")
    assert options(state) == {"draw"}


def test_a_demand_ends_when_its_player_has_drawn_and_passed():
    state = position(MAKAO, f"JC {IDLE}", IDLE)
    assert after(state, "0:JC>7 1:draw 1:pass 0:draw").demand
    assert not after(state, "0:JC>7 1:draw 1:pass 0:draw 0:pass").demand


def test_a_demand_binds_those_yet_to_play_when_its_player_leaves():
    state = after(position(MAKAO, f"JC {IDLE}", IDLE, IDLE), "0:JC>7 0:leave 1:draw 1:pass")
    assert state.demand
    assert not after(state, "2:draw 2:pass").demand


def test_a_demand_that_nobody_can_meet_does_not_block_the_round():
    rules = house("makao", reshuffle=False)
    assert after(position(rules, "JC TD TD", "5C TD", stock=""), "0:JC>7").phase is Phase.PLAYING
    assert after(position(rules, "JC TD TD", "7H TD", stock=""), "0:JC>5").phase is Phase.OVER


def test_a_penalty_passes_over_whoever_sits_out():
    state = after(position(MAKAO, f"2C {IDLE}", IDLE, IDLE, sitting_out=(1,)), "0:2C")
    assert (state.turn.seat, state.penalty, state.sitting_out) == (2, 2, ())


def test_against_one_who_sits_out_a_penalty_is_drawn_and_a_skip_is_added():
    state = position(MAKAO, f"2C 4C {IDLE}", IDLE, sitting_out=(1,))
    assert (counts(after(state, "0:2C")), after(state, "0:2C").turn.seat) == ([4, 5], 0)
    assert (after(state, "0:4C").sitting_out, after(state, "0:4C").turn.seat) == ((1,), 0)


def test_a_skip_that_comes_with_a_penalty_cannot_be_passed_on():
    state = position(giving(MAKAO, "4", skip=True, draw=1), f"4C {IDLE}", IDLE, IDLE)
    assert Skipped(1) in events_of(state, "0:4C")
    assert (after(state, "0:4C").turn.seat, after(state, "0:4C").penalty) == (2, 1)


def test_a_card_that_skips_and_plays_again_does_both():
    state = position(giving(house(), "4", skip=True, again=True), f"4C 5C {IDLE}", IDLE, IDLE)
    assert after(state, "0:4C 0:5C").turn.seat == 2


def test_an_ace_is_at_either_end_of_a_run_and_never_in_the_middle():
    state = position(RUNS, f"QC KC AC 2C 3C {IDLE}", IDLE)
    assert after(state, "0:QC+KC+AC>H").suit is Suit.HEARTS
    assert after(state, "0:3C+2C+AC>H").wild_on_top
    assert not after(state, "0:AC+KC+QC").wild_on_top
    assert refused(state, "0:KC+AC+2C") is Illegal.NOT_A_RUN
    assert refused(state, "0:2C+AC+KC") is Illegal.NOT_A_RUN


def test_only_the_last_card_of_a_run_takes_effect():
    state = position(RUNS, f"7C 8C 9C TC JC {IDLE}", IDLE, IDLE, pile="5C")
    played = after(state, "0:7C+8C+9C+TC+JC")
    assert (played.turn.seat, played.penalty) == (1, 5)
    assert after(state, "0:JC+TC+9C+8C").turn.seat == 2


def test_a_run_cannot_dodge_a_penalty():
    state = position(RUNS, f"2H 3H {IDLE}", IDLE, pile="2C", penalty=2)
    assert refused(state, "0:2H+3H") is Illegal.NO_RUN_NOW


def test_a_run_that_leaves_one_card_may_be_called_first():
    assert after(position(RUNS, "3C 4C 5C TD", IDLE), "0:call 0:3C+4C+5C").owes_call is None


def test_runs_and_named_ranks_keep_their_notation():
    for notation in ("0:TC+9C+8C+7C", "1:JH>T", "1:JH>A", "2:AH>S"):
        assert write_move(read_move(notation)) == notation


def test_the_rest_play_on_for_places_and_the_last_card_takes_effect():
    state = position(PLACES, "2C", "3C TD", "4C")
    assert WentOut(0, place=1) in events_of(state, "0:2C")
    state = after(state, "0:2C")
    assert (state.turn.seat, state.penalty, places(state)[0]) == (1, 2, 1)
    state = after(state, "1:draw 2:4C")
    assert (state.phase, state.showdown.winner, places(state)) == (Phase.OVER, 0, (1, 3, 2))


def test_a_wild_that_goes_out_names_a_suit_while_others_play_on():
    assert refused(position(PLACES, "8C", IDLE, IDLE), "0:8C") is Illegal.NAME_A_SUIT
    assert after(position(PLACES, "8C", IDLE), "0:8C").phase is Phase.OVER


def test_who_went_out_keeps_their_place_whoever_leaves():
    state = after(position(PLACES, "3C", IDLE, IDLE), "0:3C 0:leave")
    assert state.phase is Phase.PLAYING
    state = after(state, "2:leave")
    assert (places(state), played_out(state)) == ((1, 2, 3), True)


def test_a_backward_penalty_passes_over_who_went_out():
    rules = giving(PLACES, "K", draw=3, backwards=True)
    events = events_of(position(rules, "3C", f"KC {IDLE}", IDLE, IDLE), "0:3C 1:KC")
    assert [event.seat for event in events if isinstance(event, Drew)] == [3]


def test_in_countdown_the_level_takes_the_place_of_the_tables_wilds():
    rules = giving(house("countdown"), "K", wild=True, names=Names.SUIT)
    state = position(rules, f"KH 8H 7H {IDLE}", IDLE, levels=(7, 8))
    assert {option[:2] for option in options(state)} == {"7H"}
