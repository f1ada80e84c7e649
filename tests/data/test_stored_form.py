import json
import sqlite3
from contextlib import closing
from random import Random

import pytest

from data.core import games
from data.model.game import Game, Replay
from data.model.night import Night
from data.model.people import Preferences
from data.stored import night, preferences, replay, rules
from engine.rules import Rules
from tests.data import corpus
from tests.data.examples import example, facts
from tests.engine.random_games import random_game
from tests.table.games import game_at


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
    assert "Card" not in repr(game).replace(repr(state.rules), "")
    with pytest.raises(games.Unreadable) as caught:
        games.parse(games.dump(game).replace('"stock"', '"stock": 1, "x"'))
    assert (caught.value.args, caught.value.__cause__) == ((), None)


DOCUMENTS = {
    Game: (games.dump, games.parse),
    Rules: (rules.dump, rules.parse),
    Preferences: (preferences.dump, preferences.parse),
    Replay: (replay.dump, replay.parse),
}


@pytest.mark.parametrize("live", DOCUMENTS, ids=lambda live: live.__name__)
def test_every_live_field_is_stored_and_comes_back(live):
    """If this fails for a field that you added, add it to its model in data/stored/."""
    dump, parse = DOCUMENTS[live]
    for seed in range(60):
        value = example(live, Random(seed))
        assert facts(parse(dump(value))) == facts(value)


def with_a_key_changed(value, change):
    """Each copy of a JSON value in which `change` has been applied to one key."""
    if isinstance(value, dict):
        for key, inner in value.items():
            yield change(value, key)
            yield from (value | {key: copy} for copy in with_a_key_changed(inner, change))
    elif isinstance(value, list):
        for at, inner in enumerate(value):
            for copy in with_a_key_changed(inner, change):
                yield [*value[:at], copy, *value[at + 1 :]]


def dropped(mapping, key):
    return {name: value for name, value in mapping.items() if name != key}


def added(mapping, key):
    return mapping | {f"{key}_2": mapping[key]}


def renamed(mapping, key):
    return dropped(added(mapping, key), key)


def assert_every_key_matters(text, parse):
    parse(text)
    for change in (dropped, added, renamed):
        copies = list(with_a_key_changed(json.loads(text), change))
        assert copies
        for copy in copies:
            with pytest.raises((ValueError, games.Unreadable)):
                parse(json.dumps(copy))


@pytest.mark.parametrize("live", DOCUMENTS, ids=lambda live: live.__name__)
def test_a_renamed_missing_or_unknown_key_is_refused(live):
    dump, parse = DOCUMENTS[live]
    assert_every_key_matters(dump(example(live, Random(0))), parse)


def test_so_is_one_in_a_released_replay():
    released = corpus.FORMATS / "replay-1.json"
    assert_every_key_matters(released.read_text(encoding="utf-8"), replay.parse)


def test_a_night_comes_back_whole_and_every_key_of_it_matters():
    for seed in range(30):
        value = example(Night, Random(seed))
        assert facts(night.parse(night.dump(value), value.board_id)) == facts(value)
    assert_every_key_matters(night.dump(value), lambda text: night.parse(text, 0))


def test_so_is_one_in_a_released_game(tmp_path):
    path = corpus.unpack(corpus.FORMATS / "1" / "database.sql", tmp_path / "eights.db")
    with closing(sqlite3.connect(path)) as connection:
        [snapshot] = connection.execute(
            "SELECT snapshot FROM games JOIN results ON game_id = id ORDER BY length(snapshot)"
        ).fetchone()
    assert_every_key_matters(snapshot, games.parse)
