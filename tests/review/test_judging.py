"""What the review makes of moves and of luck."""

from collections import Counter
from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from benchmarks.review.games import BLUNDERS, blunders, course, dealt
from bot.screens.kit.catalogues import translator
from bot.screens.review.reasons import FACTS
from bot.screens.review.review import review_screen
from engine.cards import Card, Suit, cards
from engine.computers.difficulty import Difficulty
from engine.computers.hard import ranked
from engine.events import Dealt, Drew, Passed, Why
from engine.moves import read_move, write_move
from engine.presets import CLASSIC, PRESETS
from engine.review import decisions, judging
from engine.review.costs import Comparison
from engine.review.decisions import Decision, Record, finished, has_choice, records
from engine.review.guesses import guesses
from engine.review.judging import review
from engine.review.luck import Chance, Luck
from engine.review.reasons import Fact, Reason, reason_for
from tests import reading
from tests.engine.positions import after, events_of, house, position
from tests.engine.random_games import random_game
from tests.table.games import ART, worst_case

ONE_ROUND, ADVANCED = house(length="round"), PRESETS["advanced"]
FIVE = "TD JD QD KD 3D"


def decision(state, move, events=()):
    return Decision(0, state.view(0), events, read_move(f"0:{move}"))


def reviewed(*made):
    record = Record()
    record.decisions.extend(made)
    return finished(review(record))


def cost(state, own, better):
    comparison = Comparison(decision(state, own), read_move(f"0:{better}"))
    for _ in range(40):
        comparison.try_once()
    return comparison


@pytest.mark.parametrize("kind", BLUNDERS)
def test_a_planted_blunder_is_named_and_the_untouched_game_is_not_faulted(kind):
    rules, named = house("mau-mau"), []
    for seed in range(200):
        points = list(course(dealt(rules, 3, f"test {seed}")))
        for point, blunder in blunders(points).get(kind, [])[:1]:
            assert not points[-1].reviewed().faults
            *_, end = course(point.after(blunder))
            found = [(fault.number, fault.move) for fault in end.reviewed().faults]
            named.append(found == [(len(point.moves), blunder)])
        if len(named) == 7:
            break
    assert sum(named) >= 4  # the benchmark has the rate


def test_a_move_that_only_differs_from_hards_is_no_fault():
    state = position(CLASSIC, "2C 3C 4C KH 5S", FIVE)
    found = reviewed(*(decision(state, card) for card in ("2C", "3C", "4C") * 2))
    assert found.as_hard < found.decisions
    assert not found.faults


def test_praise_needs_most_choices_to_be_as_good_as_hards():
    state = position(CLASSIC, "2C 3C 4C KH 5S", FIVE)
    best, near, *_ = (Decision(0, state.view(0), (), move) for move in ranked(state.view(0), ()))
    assert reviewed(*[best] * 6, near, near).played_well
    assert not reviewed(*[best] * 5, near, near, near).played_well
    assert not reviewed(*[best] * 3).played_well


def test_the_costliest_three_are_shown_and_one_for_each_turn():
    def in_turn(number, hand, move):
        state = position(ONE_ROUND, hand, "TD" if hand == "2C" else FIVE)
        return decision(replace(state, turn=replace(state.turn, number=number)), move)

    wasted = [in_turn(number, "8S 2C 3C KH 5S", "8S>D") for number in range(2, 6)]
    found = reviewed(*wasted, in_turn(1, "2C", "draw"), in_turn(1, "2C", "draw"))
    facts = [fault.reason.fact for fault in found.faults]
    assert facts == [Fact.GOES_OUT, Fact.KEEPS_WILD, Fact.KEEPS_WILD]
    assert found.faults[0].with_better == 100
    assert not found.played_well


def test_a_wild_kept_against_a_last_card_costs_points_in_a_match():
    state = position(CLASSIC, "8S 2C 3C KH 5S 4H", "TD", called=(1,))
    assert 5 < cost(state, "2C", "8S>C").cost < 50


def test_a_partner_going_out_is_a_win():
    rules = house("advanced", length="round", partners=True)
    state = position(rules, "QC 4C 5S 6S 7H", FIVE, "TD", FIVE, called=(2,))
    against = replace(state, rules=replace(rules, partners=False))
    assert cost(state, "4C", "QC").with_better > 60 > 20 > cost(against, "4C", "QC").with_better


def test_hidden_cards_change_nothing():
    one = position(CLASSIC, "8S 2C 3C KH 5S", FIVE)
    other = position(CLASSIC, "8S 2C 3C KH 5S", "8C 8D 8H 4C 5C", stock="7H " * 30)
    first, second = (reviewed(decision(state, "8S>D")) for state in (one, other))
    assert first.faults
    assert first == second


def test_someone_who_drew_on_a_suit_is_guessed_to_hold_none_of_it():
    state = position(
        house(draws=1), "2H 3H", FIVE, turn=replace(position(CLASSIC, "").turn, seat=1)
    )
    events = [Dealt(0, Card("9C"), ()), *events_of(state, "1:draw 1:pass")]
    view = after(state, "1:draw 1:pass").view(0)

    def clubs(seen):
        hands = (each.hands[1] for each in islice(guesses(view, seen, Random(0)), 30))
        return sum(card.suit is Suit.CLUBS for hand in hands for card in hand)

    assert clubs(events) == 0 < clubs(())


REASONS = [
    (CLASSIC, "2C", {}, "draw", "2C", Reason(Fact.GOES_OUT)),
    (
        ADVANCED,
        "2H 5S",
        {"pile": "2C", "penalty": 4},
        "draw",
        "2H",
        Reason(Fact.ANSWERS_PENALTY, own=4),
    ),
    (CLASSIC, "8S 2C 5H", {}, "8S>H", "2C", Reason(Fact.KEEPS_WILD)),
    (CLASSIC, "2C 5H", {}, "draw", "2C", Reason(Fact.SAVES_A_DRAW)),
    (house(several=True), "2C 2H 5H", {}, "2C", "2C+2H", Reason(Fact.SHEDS_MORE, 2, 1)),
    (PRESETS["pesten"], "3C AC", {}, "3C", "AC", Reason(Fact.KEEPS_WAY_OUT)),
    (ADVANCED, "2C 3C 5H", {}, "3C", "2C", Reason(Fact.PENALISES, 5, seat=1)),
    (PRESETS["creights"], "5C 3C KH", {}, "3C", "5C", Reason(Fact.PENALISES, 5, seat=1)),
    (ADVANCED, "QC 3C 5H", {}, "3C", "QC", Reason(Fact.PLAYS_AGAIN)),
    (PRESETS["makao"], "JC 5H 6S", {}, "JC", "JC>5", Reason(Fact.HOLDS_DEMANDED)),
    (CLASSIC, "8S 5H", {}, "8S>D", "8S>H", Reason(Fact.HOLDS_SUIT, suit=Suit.DIAMONDS)),
    (CLASSIC, "8S 8D 5H", {}, "8S>D", "8S>H", Reason(Fact.LONGER_SUIT, 1, 0)),
    (CLASSIC, "2C KC 5H", {}, "2C", "KC", Reason(Fact.SHEDS_COST, 7, 15)),
    (ONE_ROUND, "2C KC 5H", {}, "2C", "KC", Reason(Fact.ON_BALANCE)),
]


@pytest.mark.parametrize(("rules", "hand", "table", "own", "better", "reason"), REASONS)
def test_a_reason_sets_the_two_moves_side_by_side(rules, hand, table, own, better, reason):
    made = decision(position(rules, hand, FIVE, **table), own)
    assert reason_for(made, read_move(f"0:{better}")) == reason


def test_reasons_that_speak_of_another_player():
    def reason(state, own, better, events=()):
        return reason_for(decision(state, own, events), read_move(f"0:{better}"))

    late = position(CLASSIC, "8S 2C 5H", FIVE, "TD")
    assert reason(late, "2C", "8S>H") == Reason(Fact.DROPS_WILD, 1, 50, 2)
    three = position(ADVANCED, "QC 3C 5H", "TD", FIVE)
    assert reason(three, "3C", "QC") == Reason(Fact.SKIPS, 1, seat=1)
    pairs = position(house("creights", partners=True), "7C 3C KH", FIVE, FIVE, FIVE)
    assert reason(pairs, "7C", "3C") == Reason(Fact.SPARES_PARTNER, seat=2)

    state = position(house(draws=1), "8S 2H 3C", "TD", turn=replace(late.turn, seat=1))
    events = [Dealt(0, Card("9C"), ()), Drew(1, 1, Why.TURN, ()), Passed(1)]
    blocks = reason(after(state, "1:draw 1:pass"), "8S>H", "8S>C", events)
    assert blocks == Reason(Fact.DREW_ON_SUIT, seat=1, suit=Suit.CLUBS)
    no_threes = position(CLASSIC, "3C 4C 3D 3H 3S", FIVE.replace("3D", "2D"), pile="9C")
    assert reason(no_threes, "4C", "3C") == Reason(Fact.BLOCKS_RANK, seat=1)


def test_every_fact_has_words():
    assert set(FACTS) == set(Fact)


def test_a_forced_move_is_no_choice():
    kids = PRESETS["kids"]
    assert not has_choice(position(kids, "2C 5H", FIVE).view(0))
    assert not has_choice(position(CLASSIC, "2H 5H", FIVE).view(0))
    assert has_choice(position(kids, "2C 3C", FIVE).view(0))
    assert not has_choice(position(CLASSIC, "2C", FIVE, owes_call=0).view(0))
    assert not has_choice(position(PRESETS["family"], "3C 5H", "TD", owes_call=1).view(0))


def test_huge_hands_cut_a_review_short():
    huge = position(CLASSIC, " ".join(CLASSIC.deck[10:50]), FIVE)
    found = reviewed(*[decision(huge, "JC")] * 400)
    assert found.is_partial
    assert 50 < found.decisions < 150


def test_bad_luck_needs_evidence():
    state = position(CLASSIC, "2H 3H", FIVE, stock="2C 3C 4D 5D")

    def drawing(drawn):
        luck = Luck()
        for card in cards(drawn):
            luck.note_draw(state, state, 0, Drew(0, 1, Why.TURN, (card,)))
        return luck.against()

    assert not drawing("4D")
    assert not drawing("4D 2C " * 4)
    [(chance, tally)] = drawing("4D " * 7 + "2C").items()
    assert (chance, tally.hits, tally.cards, tally.usual) == (Chance.PLAYABLE_DRAWS, 1, 8, 4)


@pytest.mark.parametrize("preset", ["last-one", "countdown", "advanced"])
def test_every_wild_that_came_to_the_hand_is_counted(preset):
    points = list(islice(course(dealt(PRESETS[preset], 3, "wilds"), Difficulty.MEDIUM), 400))
    got, held, stage = 0, Counter(), None
    for point in points:
        state, view = point.state, point.state.view(0)
        is_new = stage != (stage := (view.round, view.levels[0]))
        hand = Counter(card for card in state.hands[0] if view.is_wild(card))
        got += (hand if is_new else hand - held).total()
        held = hand
    record = finished(records(state.rules, 3, "wilds", point.moves, [0]))[0]
    assert record.luck.tallies[Chance.OWN_WILDS].hits == got > 0


def test_one_card_short_is_not_bad_luck():
    luck = Luck()
    luck.note_deal(position(CLASSIC, FIVE, "8C 8D 2C 3C 4C 5C 6C"), 0)
    assert not luck.against()


def test_wilds_dealt_to_a_partner_are_not_bad_luck():
    def against(rules):
        luck = Luck()
        luck.note_deal(position(rules, FIVE, FIVE, "8C 8D 8H 8S 2C", FIVE), 0)
        return list(luck.against())

    assert (against(CLASSIC), against(house(partners=True))) == ([Chance.OTHERS_WILDS], [])


def test_a_long_game_takes_no_more_work(monkeypatch):
    monkeypatch.setattr(decisions, "MOST_MOVES_EACH", 80)
    *_, end = course(dealt(house(target=250), 2, "long"), Difficulty.EASY)
    record = finished(records(end.state.rules, 2, "long", end.moves, [0]))[0]
    assert 20 < len(record.decisions) <= 80
    assert record.decisions[0].number > len(end.moves) / 2
    work, try_once = [], Comparison.try_once
    monkeypatch.setattr(Comparison, "try_once", lambda it: work.append(try_once(it)) or work[-1])
    first = finished(review(record))
    assert first.is_partial
    assert first == finished(review(record))
    assert sum(work) / 2 < 1.25 * sum(each for _, each in judging.STAGES)


@pytest.mark.parametrize("seed", range(24))
def test_any_game_under_any_rules_has_a_review_that_fits(seed, monkeypatch):
    monkeypatch.setattr(judging, "STAGES", ((12, 200), (4, 200)))
    rng = Random(f"review {seed}")
    rules = {0: PRESETS["creights"], 1: PRESETS["last-one"], 2: house(partners=True)}.get(seed % 8)
    steps = list(islice(random_game(rng, rules, joining=True), 600))
    end, moves = steps[-1][2], [write_move(move) for _, move, _, _ in steps]
    record = finished(records(end.rules, len(end.hands), end.seed, moves, [0]))[0]
    for made in record.decisions:
        real, guess = steps[made.number][0], next(guesses(made.view, made.events, rng))
        assert (steps[made.number][1], guess.view(0)) == (made.move, real.view(0))
        assert Counter(sum(guess.hands, guess.stock)) == Counter(sum(real.hands, real.stock))
    found = finished(review(record))
    assert all(fault.cost > 0 and fault.better != fault.move for fault in found.faults)
    for t in translator("en"), translator("ru").for_screen_reader:
        screen = review_screen(t, worst_case(end, ()).table, found, ART)
        assert not reading.limit_problems(screen.components)
        assert "…\n" not in reading.words(screen.components)  # no line was cut to fit
