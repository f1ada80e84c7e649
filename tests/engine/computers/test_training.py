import json
import shutil
from dataclasses import replace
from random import Random

import numpy as np
import pytest

from benchmarks import release
from benchmarks.train_hard import fast_tables
from benchmarks.train_hard import tables as columns
from benchmarks.train_hard.engine_tables import rows_of
from benchmarks.train_hard.fast_tables import CARDS, library
from benchmarks.train_hard.field import Player
from benchmarks.train_hard.learner import Learner
from benchmarks.train_hard.lessons import Practice, study
from benchmarks.train_hard.tables import WIDTH
from engine import stock
from engine.cards import SUITS, Cards, Rank, Suit, cards
from engine.cardsets import OF_RANK, OF_SUIT
from engine.computers.network import FOLDER, NEWEST, Network
from engine.computers.options import candidates
from engine.computers.position import Position
from engine.dealing import new_game
from engine.events import Dealt, Event
from engine.moves import Draw, Play
from engine.play import apply
from engine.presets import CLASSIC, PRESETS
from engine.rules import LastCard, Length, Rules
from engine.simulation import play_game
from engine.state import State
from engine.view import Phase, Turn
from tests.engine.computers.positions import played_positions, position

needs_a_compiler = pytest.mark.skipif(not shutil.which("cc"), reason="No C compiler")


def cards_of(bits: int) -> Cards:
    return tuple(card for bit, card in enumerate(CARDS) if int(bits) >> bit & 1)


def state_of(table: np.void, rules: Rules) -> State:
    """A fast table that has just been dealt, as the engine has it."""
    seats, top = table["seats"][: table["players"]], CARDS[table["top"]]
    return replace(
        new_game(replace(rules, last_card=LastCard.NO_CALL), len(seats), "")[0],
        hands=tuple(map(cards_of, seats["hand"])),
        totals=tuple(seats["total"].tolist()),
        stock=cards_of(table["stock"]),
        pile=(top,),
        suit=top.suit,
        turn=Turn(int(table["turn"]), 1),
    )


@needs_a_compiler
def test_the_fast_tables_play_and_notice_as_the_engine_does(monkeypatch) -> None:
    monkeypatch.setattr(stock, "shuffled", lambda cards, *_: tuple(sorted(cards, key=CARDS.index)))
    rng, fast = Random(1), library()
    for _ in range(40):
        rules, players = fast_tables.random_table(rng)
        tables = fast_tables.table_of(rules, players, rng.getrandbits(63))
        table = tables[0]
        if rules.goal.has_totals:
            table["seats"]["total"][:players] = [rng.randrange(50) for _ in range(players)]
        fast.deal(tables.ctypes)
        table["luck"] = 0
        state = state_of(table, rules)
        events: list[Event] = [Dealt(0, state.pile[0], ())]
        while state.phase is Phase.PLAYING and state.moves < 150:
            view = state.view(state.turn.seat)
            moves = candidates(view)
            rows = np.zeros((fast.candidates(tables.ctypes), WIDTH), np.float32)
            # Drawing comes last, and is made rarer so that rounds end.
            choice = min(rng.randrange(len(rows)), rng.randrange(len(rows)))
            move, option = moves[0], table["options"][choice]
            if not (isinstance(move, Play) and len(move.cards) == len(view.hand)):
                for index, row in enumerate(rows):
                    fast.features(tables.ctypes, index, row.ctypes)
                gaps = abs(rows[:, None] - np.array(rows_of(view, events, moves))).max(axis=2)
                assert len(rows) == len(moves)
                assert max(gaps.min(axis=0).max(), gaps.min(axis=1).max()) < 1e-5
                move = moves[gaps[choice].argmin()]
                if isinstance(move, Play):  # the two may pick different wilds, or look-alikes
                    played, top = move.cards, move.cards[-1]
                    option["cards"] = sum(1 << CARDS.index(card) for card in played)
                    option["top"], option["suit"] = (
                        CARDS.index(top),
                        SUITS.index(move.suit or top.suit),
                    )
            state, happened = apply(state, move)
            events += happened
            assert fast.make(tables.ctypes, choice) == (state.phase is not Phase.PLAYING)
            hands = [set(cards_of(hand)) for hand in table["seats"]["hand"][:players]]
            assert hands == list(map(set, state.hands))
        assert tuple(table["seats"]["total"][:players]) == state.totals


def test_the_integer_network_gives_what_the_trainers_does() -> None:
    layers = json.loads((FOLDER / f"{NEWEST}.json").read_text())
    network, learner = Network(layers), Learner.of_integers(layers)
    for state, events in played_positions()[::50]:
        view = state.view(state.turn.seat)
        rows = rows_of(view, events, candidates(view))
        exact = network.outputs(rows[0][: columns.MOVE], [row[columns.MOVE :] for row in rows])
        assert np.array(exact) == pytest.approx(learner.outputs(np.float32(rows)), abs=0.1)


def test_the_trainer_reads_the_columns_that_it_names() -> None:
    view = position("9C", "9H 4H 5H 8S", "2S 3S 4S 5S 6S").view(0)
    play, draw = np.array(rows_of(view, (), [Play(0, cards("9H")), Draw(0)]))
    assert (play[columns.FEWEST], play[columns.HAS_TOTALS]) == (1 / 5, 1)
    assert play[[columns.SHED, columns.COST, columns.SUIT_LENGTH]].tolist() == [0.5, 0.36, 0.5]
    assert draw[[columns.DRAW, columns.PASS, columns.WILD, columns.SHED]].tolist() == [1, 0, 0, 0]
    follows = OF_SUIT[Suit.HEARTS] | OF_RANK[Rank.NINE]
    assert play[columns.NEXT_STUCK] == Position(view, ()).stuck(1, follows)


@needs_a_compiler
def test_practice_teaches_a_network_that_knew_nothing_to_beat_easy() -> None:
    at = fast_tables.FastTables([(replace(CLASSIC, length=Length.ROUND), 2)] * 256, Random(1))
    at.players[:, 1] = Player.EASY
    learner = Learner.untaught(np.random.default_rng(1))
    practice, outcomes = Practice(at, learner, learner, seed=1), []
    for _ in range(12):
        lessons = practice.play(40)
        outcomes.append(np.nanmean(np.concatenate([lesson.outcome for lesson in lessons])))
        for lesson in lessons:
            study(learner, lesson, 0.003, variety=0.01)
    assert outcomes[0] < 0.5 < outcomes[-1]


def test_the_release_plays_at_todays_tables_as_it_did_at_its_own() -> None:
    then = release.module("simulation")
    for name in ("advanced", "makao", "black-jack"):
        rules = release.module("presets").PRESETS[name]
        old = then.play_game(rules, [then.strategy(then.Difficulty.HARD)] * 3, name)
        new = play_game(PRESETS[name], [release.hard] * 3, name)
        assert [state.hands for state, _ in new] == [state.hands for state, _ in old]
