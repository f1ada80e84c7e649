import pytest

from benchmarks import lockstep
from engine import play, turns
from engine.cards import Rank
from tests.engine.positions import house

pytest.importorskip("pyspiel", reason="open_spiel is not installed: it has no build for Windows")


def test_every_table_agrees_with_open_spiel():
    tally = lockstep.run(len(lockstep.TABLES))
    assert tally.mismatches == []
    # Agreement would mean little if the rounds stopped early.
    assert tally.decisions > 3000
    assert tally.cut_short < 5


def test_a_wrong_card_effect_is_caught(monkeypatch, capsys):
    monkeypatch.setattr(lockstep, "TABLES", [("advanced", 4, 3)])
    jacks_skip = house("advanced", skips=(Rank.JACK,))
    monkeypatch.setattr(lockstep, "PRESETS", {"advanced": jacks_skip})
    assert lockstep.main(["--rounds", "3"]) == 1
    assert "seat on turn" in capsys.readouterr().out


def test_a_penalty_one_card_short_is_caught(monkeypatch):
    monkeypatch.setattr(lockstep, "TABLES", [("advanced", 4, 3)])
    monkeypatch.setattr(
        play, "pay_penalty", lambda state, owed, events: turns.pay_penalty(state, owed - 1, events)
    )
    assert lockstep.run(5).mismatches


def test_a_card_that_stays_in_hand_is_caught(monkeypatch):
    monkeypatch.setattr(play, "without", lambda hand, played: hand)
    assert "hand of seat" in lockstep.run(1).mismatches[0]
