from dataclasses import replace

import pytest

from engine.cards import Card, Suit, cards
from engine.cardsets import FACE, OF_SUIT
from engine.computers.position import Position
from engine.events import Dealt, Drew, Event, Passed, Played, Reshuffled, Why
from engine.presets import CLASSIC
from engine.rules import AfterDraw, Rules
from tests.engine.computers.positions import position

DEALT = Dealt(1, Card("9H"), ())
DREW = Drew(1, 1, Why.TURN, ())
HEARTS = OF_SUIT[Suit.HEARTS]


def lacks(wanted: int, events: list[Event], held: str = "2S 3S", rules: Rules = CLASSIC) -> float:
    known = Position(position("9H", "2C 3C", held, rules=rules).view(0), events)
    return known.opponents[1].lacks(wanted, known.unseen)


def test_with_no_evidence_the_odds_are_those_of_the_deal() -> None:
    # Of 49 unseen cards, 12 are hearts.
    assert lacks(HEARTS, [DEALT]) == pytest.approx(37 / 49 * 36 / 48)


def test_drawing_and_passing_rules_out_the_suit_the_rank_and_wilds() -> None:
    for wanted in (HEARTS, FACE[Card("9S")], FACE[Card("8D")]):
        assert lacks(wanted, [DEALT, DREW, Passed(1)]) == 1


def test_a_penalty_card_could_be_anything() -> None:
    events: list[Event] = [DEALT, DREW, Passed(1), Drew(1, 2, Why.PENALTY, ())]
    assert 0 < lacks(HEARTS, events, held="2S 3S 4S 5S") < 1


def test_a_drawn_card_that_must_wait_may_be_playable() -> None:
    rules = replace(CLASSIC, after_draw=AfterDraw.WAITS)
    assert lacks(HEARTS, [DEALT, DREW, Passed(1)], rules=rules) < 1


def test_a_bluff_wipes_out_the_evidence() -> None:
    events: list[Event] = [DEALT, DREW, Passed(1), Played(1, cards("4H"), None)]
    assert lacks(HEARTS, events) == lacks(HEARTS, [DEALT])


def test_reshuffled_cards_are_in_nobodys_hand_until_drawn() -> None:
    events: list[Event] = [Dealt(1, Card("KH"), ()), Played(0, cards("9H"), None), Reshuffled()]
    assert lacks(FACE[Card("KH")], events) == 1
    assert lacks(FACE[Card("KH")], [*events, Drew(1, 1, Why.PENALTY, ())]) == 0
