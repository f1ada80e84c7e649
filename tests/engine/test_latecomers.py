"""A seat that is added between two rounds."""

import pytest

from engine.events import Joined
from engine.legality import Illegal, IllegalMove
from engine.presets import CLASSIC
from engine.rules import Length
from engine.view import Phase
from tests.engine.positions import IDLE, after, events_of, house, position


def test_it_starts_on_the_worst_total_of_those_still_playing_and_is_dealt_in():
    state = position(CLASSIC, "2C", IDLE, "KD", "KH", totals=(5, 20, 7, 90))
    assert events_of(state, "3:leave 0:2C join") == [Joined(4, 50)]
    dealt = after(state, "3:leave 0:2C join deal")
    assert dealt.totals == (5, 50, 17, 90, 50)
    assert list(map(len, dealt.hands)) == [5, 5, 5, 0, 5]


def test_a_sixth_player_brings_the_second_deck():
    dealt = after(position(CLASSIC, "2C", *[IDLE] * 4), "0:2C join deal")
    assert len(dealt.stock) + len(dealt.pile) + sum(map(len, dealt.hands)) == 104


def test_with_a_round_for_each_player_there_is_one_more():
    state = after(position(house(length=Length.ROUNDS), "2C", IDLE), "0:2C join")
    assert (state.phase, state.rules.goal.length(len(state.hands))) == (Phase.BETWEEN_ROUNDS, 3)


@pytest.mark.parametrize(
    ("state", "moves", "reason"),
    [
        (position(CLASSIC, "2C", IDLE), "join", Illegal.ROUND_NOT_OVER),
        (position(house(length=Length.ROUND), "2C", IDLE), "0:2C join", Illegal.GAME_OVER),
        (position(CLASSIC, "2C", *[IDLE] * 9), "0:2C join", Illegal.NO_SEAT_TO_ADD),
        (position(house(deal=12), "2C", *[IDLE] * 6), "0:2C join", Illegal.NO_SEAT_TO_ADD),
    ],
)
def test_it_is_refused(state, moves, reason):
    with pytest.raises(IllegalMove) as refused:
        after(state, moves)
    assert refused.value.reason is reason
