import random
from collections.abc import Callable

import pytest

from engine.computers.simple import easy, medium
from engine.legality import playable
from engine.moves import Play, TurnMove, write_move
from engine.view import View
from tests.engine.computers.positions import played_positions, position

Player = Callable[[View, random.Random], TurnMove]


def moves_seen(player: Player, top: str, hand: str) -> set[str]:
    view, rng = position(top, hand, "QD QS").view(0), random.Random(1)
    return {write_move(player(view, rng)).removeprefix("0:") for _ in range(200)}


def test_easy_plays_any_playable_card_and_names_any_suit() -> None:
    assert moves_seen(easy, "9C", "2C 9H 8S KD") == {"2C", "9H", "8S>C", "8S>D", "8S>H", "8S>S"}


def test_medium_keeps_its_wild_and_plays_toward_its_longest_suit() -> None:
    assert moves_seen(medium, "9C", "2C 9H 3H 4H 8S") == {"9H"}


def test_medium_names_its_longest_suit_without_counting_wilds() -> None:
    assert moves_seen(medium, "9C", "8S 3H 4H 5S") == {"8S>H"}


@pytest.mark.parametrize("player", [easy, medium])
def test_they_draw_or_pass_only_when_stuck(player: Player) -> None:
    rng = random.Random(2)
    for state, _ in played_positions()[::3]:
        view = state.view(state.turn.seat)
        assert isinstance(player(view, rng), Play) == bool(playable(view))
