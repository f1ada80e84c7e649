import json
import sqlite3
from contextlib import closing
from dataclasses import make_dataclass, replace
from random import Random

import pytest

from data.core import games
from data.db import schema
from data.model.game import Game, Replay
from data.model.night import Night
from data.model.people import Preferences
from data.stored import code_slots, codec
from data.stored.codec import FORMAT, GAME, NIGHT, PREFERENCES, REPLAY, RULES
from engine.presets import CLASSIC
from engine.rules import Rules
from scripts import record_schema
from tests.data import corpus
from tests.data.examples import example, facts
from tests.engine.random_games import random_game
from tests.table.games import game_at


@pytest.mark.parametrize("seed", range(25))
def test_a_stored_game_loads_equal(seed):
    for _, _, state, events in list(random_game(Random(seed)))[-300:]:
        game = game_at(state, events)
        loaded = games.parse(GAME.dump(game))
        assert loaded == game
        # Text equals the enum member that it names, but play compares members by identity.
        assert repr(loaded.state.view(0)) == repr(state.view(0))


def test_neither_a_game_nor_its_damage_prints_a_secret():
    _, _, state, events = next(random_game(Random(1)))
    game = game_at(state, events)
    assert state.seed not in repr(game)
    assert "Card" not in repr(game).replace(repr(state.rules), "")
    with pytest.raises(games.Unreadable) as caught:
        games.parse(GAME.dump(game).replace('"stock"', '"stock": 1, "x"'))
    assert (caught.value.args, caught.value.__cause__) == ((), None)


DOCUMENTS = {Game: GAME, Rules: RULES, Preferences: PREFERENCES, Replay: REPLAY, Night: NIGHT}


def test_no_stored_key_has_changed_unnoticed():
    recorded = set(record_schema.FILE.read_text(encoding="utf-8").splitlines())
    live = set(record_schema.lines())
    assert live == recorded, (
        f"Gone or changed: {sorted(recorded - live)}. New: {sorted(live - recorded)}.\n"
        f"Stored values must still open. Convert them in data/stored/to_format{FORMAT}.py (a house "
        "rule needs only its line in code_slots.py), and run `python -m scripts.record_schema`."
    )


@pytest.mark.parametrize(
    "changed",
    [[("seat", int)], [("chair", int), ("turns", int)], [("seat", str), ("turns", int)]],
    ids=["removed", "renamed", "retyped"],
)
def test_the_schema_shows_each_kind_of_change(monkeypatch, changed):
    def lines(fields):
        kind = make_dataclass("Outer", [("inner", make_dataclass("Inner", fields))])
        monkeypatch.setattr(codec, "NIGHT", codec.Codec(kind, {}))
        return set(record_schema.lines())

    assert lines([("seat", int), ("turns", int)]) - lines(changed)


def test_the_database_has_the_format_of_its_snapshots():
    assert len(schema.migrations()) == FORMAT


@pytest.mark.parametrize("live", DOCUMENTS, ids=lambda live: live.__name__)
def test_every_live_field_is_stored_and_comes_back(live):
    dump, parse = DOCUMENTS[live].dump, DOCUMENTS[live].parse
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
    dump, parse = DOCUMENTS[live].dump, DOCUMENTS[live].parse
    assert_every_key_matters(dump(example(live, Random(0))), parse)


def test_so_is_one_in_a_released_replay():
    released = corpus.FORMATS / "replay-1.json"
    assert_every_key_matters(released.read_text(encoding="utf-8"), REPLAY.parse)


@pytest.mark.parametrize("version", corpus.RECORDED)
def test_so_is_one_in_whatever_a_release_stored(tmp_path, version):
    path = corpus.unpack(corpus.FORMATS / version / "database.sql", tmp_path / "eights.db")
    queries = {
        "SELECT snapshot FROM games JOIN results ON game_id = id ORDER BY length(snapshot)": GAME,
        "SELECT rules FROM rule_sets": RULES,
        "SELECT preferences FROM preferences": PREFERENCES,
    }
    if version != "1":
        queries["SELECT snapshot FROM nights"] = NIGHT
    with closing(sqlite3.connect(path)) as connection:
        for query, stored in queries.items():
            assert_every_key_matters(connection.execute(query).fetchone()[0], stored.parse)


def test_a_new_house_rule_has_its_first_value_in_older_formats_and_only_there(monkeypatch):
    """As if `jokers` had been added after this format's release."""
    earlier = {name: each for name, each in code_slots.SETTINGS.items() if name != "jokers"}
    monkeypatch.setattr(code_slots, "SETTINGS", earlier | {"jokers": (False, True)})
    stored = json.loads(RULES.dump(replace(CLASSIC, jokers=True)))
    del stored["jokers"]
    with pytest.raises(ValueError, match="jokers"):
        RULES.parse(json.dumps(stored))
    monkeypatch.setitem(codec._LAST_SETTING, FORMAT, list(earlier)[-1])
    monkeypatch.setattr(codec, "FORMAT", FORMAT + 1)
    assert RULES.parse(json.dumps(stored)) == CLASSIC
