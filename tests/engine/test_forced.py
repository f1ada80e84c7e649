"""Turns with one course, and which of them can be made unasked without showing a card."""

import pytest

from engine.forced import only_move, shows_nothing_more
from engine.moves import write_move
from engine.presets import CLASSIC
from engine.rules import AfterDraw, LastCard
from tests.engine.positions import IDLE, house, position

STRICT = house(free_draw=False)


@pytest.mark.parametrize(
    ("state", "move", "public"),
    [
        (position(CLASSIC, "2C KH", IDLE), None, None),
        (position(CLASSIC, "KH KD", IDLE), "0:draw", False),  # it could have been a bluff
        (position(CLASSIC, "KH KD", "2C", stock=""), "0:pass", True),
        (position(CLASSIC, "2C KH KD", IDLE, stock=""), "0:2C", False),
        (position(CLASSIC, "2C", IDLE, stock=""), "0:2C", True),
        (position(CLASSIC, "8C KH", IDLE, stock=""), None, None),
        (position(house(several=True), "2C 2H KH", IDLE, stock=""), None, None),
        (position(STRICT, "KH KD", IDLE), "0:draw", False),
        (
            position(house(free_draw=False, after_draw=AfterDraw.MUST_PLAY), "KH KD", IDLE),
            "0:draw",
            True,
        ),
        (position(house(twos=True), "KH KD", IDLE, pile="2C", penalty=2), "0:draw", False),
        (position(house(spade_queen=True), "KH KD", IDLE, pile="QS", penalty=5), "0:draw", True),
        (position(house(twos=True), "2H KD", IDLE, pile="2C", penalty=2), None, None),
        (position(house(last_card=LastCard.IF_CAUGHT), "KH KD", "TD", owes_call=1), None, None),
    ],
)
def test_the_only_move(state, move, public):
    view = state.view(0)
    found = only_move(view)
    assert (found and write_move(found)) == move
    assert (found and shows_nothing_more(view, found)) == public


def test_nobody_has_a_forced_move_out_of_turn():
    assert only_move(position(CLASSIC, "KH", "KD", stock="").view(1)) is None
