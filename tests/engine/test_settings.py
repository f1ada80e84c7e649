"""Each choice of each setting, shown by what it does in play."""

from collections import Counter

import pytest

from engine.cards import JOKER, Rank, Suit
from engine.conflicts import conflict
from engine.dealing import new_game
from engine.events import Drew, Why
from engine.house_rules import SETTINGS, chosen
from engine.rules import (
    AfterDraw,
    AfterPenalty,
    Answers,
    LastCard,
    Length,
    Penalties,
    Skipping,
    WildOnWild,
)
from engine.view import Phase
from tests.engine.positions import IDLE, after, counts, events_of, house, options, position

TESTED = {}


def each_choice(setting, outcomes, **others):
    """Run a test once for each choice, with classic rules so set and the outcome it should have."""
    TESTED[setting] = set(outcomes)
    cases = [
        pytest.param(chosen(house(**others), setting, choice), outcome, id=str(choice))
        for choice, outcome in outcomes.items()
    ]
    return pytest.mark.parametrize(("rules", "outcome"), cases)


def test_every_choice_of_every_setting_is_tested():
    assert {setting: set(each.choices) for setting, each in SETTINGS.items()} == TESTED


@each_choice("deal", {None: (7, 5)} | {size: (size, size) for size in range(3, 13)})
def test_deal(rules, outcome):
    for players, size in zip((2, 3), outcome, strict=True):
        assert counts(new_game(rules, players, "deal")[0]) == [size] * players


@each_choice("draws", {limit: limit for limit in range(1, 11)} | {None: 13})
def test_draws(rules, outcome):
    state = position(rules, IDLE, IDLE, stock="6D " * 12 + "6C 6D")
    for _ in range(outcome):
        assert options(state) == {"draw"}
        state = after(state, "0:draw")
    assert options(state) - {"6C"} == {"pass"}


@each_choice("free_draw", {True: {"3C", "draw"}, False: {"3C"}})
def test_drawing_while_able_to_play(rules, outcome):
    assert options(position(rules, f"3C {IDLE}", IDLE)) == outcome


@each_choice(
    "after_draw",
    {
        AfterDraw.MAY_PLAY: (0, {"3C", "draw"}),
        AfterDraw.WAITS: (1, {"draw"}),
        AfterDraw.MUST_PLAY: (0, {"3C"}),
    },
)
def test_a_drawn_card(rules, outcome):
    state = after(position(rules, IDLE, IDLE, stock="3C 6D"), "0:draw")
    assert (state.turn.seat, options(state)) == outcome


@each_choice("reshuffle", {True: (2, 1), False: (0, 3)})
def test_empty_stock(rules, outcome):
    state = after(position(rules, IDLE, "3C 4C", pile="4H 5H 9C", stock="6D"), "0:draw")
    assert (len(state.stock), len(state.pile)) == outcome


@each_choice("name_suit", {True: {"8H>C", "8H>D", "8H>S", "8H>H"}, False: {"8H"}})
def test_a_wilds_suit(rules, outcome):
    state = position(rules, f"8H {IDLE}", IDLE)
    assert options(state) == outcome | {"draw"}
    for play in outcome:
        assert after(state, f"0:{play}").suit is Suit(play[-1])


@each_choice(
    "skips",
    {(): [1, 1], (Rank.QUEEN,): [1, 2], (Rank.JACK,): [2, 1], (Rank.JACK, Rank.QUEEN): [2, 2]},
)
def test_skip(rules, outcome):
    state = position(rules, f"JC QC {IDLE}", IDLE, IDLE, IDLE)
    assert [after(state, move).turn.seat for move in ("0:JC", "0:QC")] == outcome


@each_choice("reverses", {(): [1, 2], (Rank.ACE,): [3, 2]})
def test_reverse(rules, outcome):
    state = after(position(rules, f"AC {IDLE}", *[f"3C {IDLE}"] * 3), "0:AC")
    assert [state.turn.seat, after(state, f"{state.turn.seat}:3C").turn.seat] == outcome


@each_choice("twos", {False: 0, True: 2})
def test_twos(rules, outcome):
    assert after(position(rules, f"2C {IDLE}", IDLE), "0:2C").penalty == outcome


@each_choice("spade_queen", {False: (2, 0), True: (1, 5)}, skips=(Rank.QUEEN,))
def test_queen_of_spades(rules, outcome):
    state = after(position(rules, f"QS {IDLE}", IDLE, IDLE, pile="9S"), "0:QS")
    assert (state.turn.seat, state.penalty) == outcome


@each_choice(
    "penalties",
    {
        Penalties.PASSED_ON: (1, 2, [3, 3, 3], 0),
        Penalties.PAID_FIRST: (2, 0, [3, 5, 3], 2),
        Penalties.COUNT: (1, 2, [3, 3, 3], 0),
        Penalties.EACH_ALONE: (2, 0, [3, 5, 3], 0),
    },
    twos=True,
)
def test_penalties(rules, outcome):
    state = after(position(rules, f"2C {IDLE}", IDLE, IDLE), "0:2C")
    assert (state.turn.seat, state.penalty, counts(state), state.run) == outcome


@each_choice(
    "after_penalty",
    {
        AfterPenalty.TURN_ENDS: (2, {"draw"}),
        AfterPenalty.MAY_PLAY: (1, {"3C", "pass"}),
        AfterPenalty.MUST_PLAY: (1, {"3C"}),
    },
    twos=True,
)
def test_after_drawing_a_penalty(rules, outcome):
    state = after(position(rules, f"2C {IDLE}", f"3C {IDLE}", IDLE), "0:2C 1:draw")
    assert (state.turn.seat, options(state)) == outcome


@each_choice("starter_counts", {False: {("buried", 0)}, True: {("starter", 2)}}, twos=True)
def test_special_card_turned_up_first(rules, outcome):
    seen = set()
    for seed in range(60):
        state, (dealt, *_) = new_game(rules, 3, str(seed))
        if dealt.starter.rank is Rank.TWO:
            seen.add(("starter", state.penalty))
        if any(card.rank is Rank.TWO for card in dealt.buried):
            seen.add(("buried", state.penalty))
    assert seen == outcome


@each_choice("several", {False: {"3C", "draw"}, True: {"3C", "3C+3H", "draw"}})
def test_several_cards(rules, outcome):
    assert options(position(rules, f"3C 3H {IDLE}", IDLE)) == outcome


@each_choice(
    "last_card",
    {
        LastCard.NO_CALL: (None, 1),
        LastCard.AUTOMATIC: (0, 3),
        LastCard.IF_CAUGHT: (0, 1),
    },
)
def test_last_card(rules, outcome):
    state = after(position(rules, "3C 4H", IDLE), "0:3C")
    assert (state.owes_call, counts(after(state, "1:draw"))[0]) == outcome


@each_choice("last_card_penalty", {size: size for size in range(1, 11)})
def test_last_card_penalty(rules, outcome):
    for kind, move in ((LastCard.AUTOMATIC, "1:draw"), (LastCard.IF_CAUGHT, "1:catch")):
        state = position(chosen(rules, "last_card", kind), "3C 4H", IDLE)
        missed = Drew(0, outcome, Why.MISSED_CALL, state.stock[:outcome])
        assert missed in events_of(state, f"0:3C {move}")


@each_choice("jokers", {False: [0, 0], True: [2, 4]})
def test_jokers(rules, outcome):
    states = [new_game(rules, players, "jokers")[0] for players in (2, 6)]
    assert [Counter(sum(s.hands, s.stock + s.pile))[JOKER] for s in states] == outcome


@each_choice(
    "length",
    {
        Length.ROUND: Phase.OVER,
        Length.MATCH: Phase.BETWEEN_ROUNDS,
        Length.ROUNDS: Phase.BETWEEN_ROUNDS,
        Length.COUNTDOWN: Phase.PLAYING,
    },
)
def test_game(rules, outcome):
    assert after(position(rules, "3C", IDLE), "0:3C").phase is outcome


@each_choice("rounds", {None: 3} | {rounds: rounds for rounds in range(2, 16)}, length="rounds")
def test_a_fixed_number_of_rounds(rules, outcome):
    def ends(number):
        state = position(rules, "3C", IDLE, IDLE, round=number, totals=(900, 0, 0))
        return after(state, "0:3C").phase is Phase.OVER

    assert (ends(outcome - 1), ends(outcome)) == (False, True)


@each_choice("play_on", {False: Phase.OVER, True: Phase.PLAYING}, length="round")
def test_playing_on_for_places(rules, outcome):
    assert after(position(rules, "3C", IDLE, IDLE), "0:3C").phase is outcome


@each_choice("deck_size", {52: "23456789TJQKA", 36: "6789TJQKA", 32: "789TJQKA"})
def test_deck(rules, outcome):
    state, _ = new_game(rules, 2, "deck")
    dealt = sum(state.hands, state.stock + state.pile)
    assert Counter(card.rank for card in dealt) == dict.fromkeys(outcome, 4)


@each_choice("two_decks", {False: 52, True: 104})
def test_two_decks(rules, outcome):
    state, _ = new_game(rules, 2, "deck")
    assert len(sum(state.hands, state.stock + state.pile)) == outcome


@each_choice(
    "wild_on_wild",
    {WildOnWild.YES: {"8H", "XX"}, WildOnWild.NO: set(), WildOnWild.OTHER_RANK: {"XX"}},
    jokers=True,
)
def test_a_wild_on_a_wild(rules, outcome):
    state = position(rules, f"8H XX {IDLE}", IDLE, pile="8S", named="H")
    assert {option[:2] for option in options(state) - {"draw"}} == outcome
    assert {"8H>C", "XX>C"} <= options(position(rules, f"8H XX {IDLE}", IDLE))


@each_choice("runs", {False: set(), True: {"3C+4C", "4C+3C"}})
def test_runs(rules, outcome):
    assert options(position(rules, f"3C 4C 3H {IDLE}", IDLE)) == outcome | {"3C", "4C", "draw"}


@each_choice(
    "skipping",
    {Skipping.AT_ONCE: (2, 0), Skipping.PASSED_ON: (1, 1), Skipping.ADDS_UP: (1, 2)},
    skips=(Rank.QUEEN,),
    several=True,
)
def test_skipping(rules, outcome):
    state = position(rules, f"QC QH {IDLE}", IDLE, IDLE)
    assert after(state, "0:QC").turn.seat == outcome[0]
    assert after(state, "0:QC+QH").view(None).turns_owed == outcome[1]


@each_choice(
    "answers",
    {
        Answers.ANY: [{"2H", "QS"}, {"2H"}],
        Answers.SAME_RANK: [{"2H"}, {"2H"}],
    },
    twos=True,
    spade_queen=True,
)
def test_what_answers_a_penalty(rules, outcome):
    for top, answers in zip(("2S", "2C"), outcome, strict=True):
        state = position(rules, f"2H QS {IDLE}", IDLE, pile=top, penalty=2)
        assert options(state) == answers | {"draw"}


@each_choice("last_card_acts", {False: 3, True: 5}, twos=True, penalties=Penalties.PAID_FIRST)
def test_a_last_cards_job(rules, outcome):
    state = after(position(rules, "2C", IDLE), "0:2C")
    assert (state.showdown.winner, counts(state)[1]) == (0, outcome)


@each_choice("partners", {False: (0, 30, 10, 3), True: (10, 33, 10, 33)})
def test_partners(rules, outcome):
    assert after(position(rules, "3C", IDLE, "KD", "3H"), "0:3C").totals == outcome


@each_choice("knock_out", {False: Phase.OVER, True: Phase.BETWEEN_ROUNDS})
def test_at_the_target(rules, outcome):
    assert after(position(rules, "3C", IDLE, IDLE, totals=(0, 0, 90)), "0:3C").phase is outcome


@each_choice("deal_changes", {False: [3] * 7, True: [2, 1, 2, 3, 2, 1, 2]}, deal=3)
def test_later_deals(rules, outcome):
    ended = [after(position(rules, "3C", "AD", round=number), "0:3C") for number in range(1, 8)]
    assert [counts(after(state, "deal"))[0] for state in ended] == outcome


@each_choice("stock_charge", {False: (0, 0), True: (5, 0)})
def test_taking_the_last_card_of_the_stock(rules, outcome):
    state = after(position(rules, IDLE, "3C 4C", stock="6D 6D"), "0:draw")
    assert (state.totals, after(state, "0:draw").totals) == ((0, 0), outcome)


TESTED["target"] = set(range(25, 501))


def test_target():
    for target in TESTED["target"]:
        rules = chosen(house(), "target", target)
        assert conflict(rules) is None
        for total, phase in ((target - 1, Phase.BETWEEN_ROUNDS), (target, Phase.OVER)):
            state = position(rules, "3C", "AD", totals=(0, total - 1))
            assert after(state, "0:3C").phase is phase
