from random import Random

import pytest

from data import games
from data.games import Game
from data.tables import Pace, Player, Table
from tests.engine.random_games import random_game


def game_at(state, events):
    players = tuple(Player(2**62 + seat, "W" * 31 + "*") for seat in range(len(state.hands)))
    table = Table(
        "abcdef",
        2**62,
        2**62,
        "cards",
        2**62,
        players,
        state.rules,
        "ours",
        Pace.LIVE,
        "0" * 32,
        2e9,
    )
    return Game(table, state.seed, state, tuple(events))


@pytest.mark.parametrize("seed", range(25))
def test_a_stored_game_loads_equal(seed):
    for _, _, state, events in list(random_game(Random(seed)))[-300:]:
        game = game_at(state, events)
        loaded = games.parse(games.dump(game))
        assert loaded == game
        # Text equals the enum member that it names, but play compares members by identity.
        assert repr(loaded.state.view(0)) == repr(state.view(0))


def test_neither_a_game_nor_its_damage_prints_a_secret():
    _, _, state, events = next(random_game(Random(1)))
    game = game_at(state, events)
    assert state.seed not in repr(game)
    assert "Card" not in repr(game).replace("LastCard", "").replace(repr(state.rules), "")
    with pytest.raises(games.Unreadable) as caught:
        games.parse(games.dump(game).replace('"stock"', '"stock": 1, "x"'))
    assert (caught.value.args, caught.value.__cause__) == ((), None)
