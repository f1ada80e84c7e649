"""A short run of the monkey, and proof that each of its checks can fail."""

import pytest

from bot.client import modules_in
from bot.screens.kit.translator import Translator
from bot.screens.lobby.actions import Join
from bot.services.table import playing, visible_game
from cogs.core.clicks import HANDLERS
from tests.monkey.checks import Finding
from tests.monkey.monkey import run

STEPS = 80


@pytest.mark.parametrize("seed", range(3))
async def test_random_use_breaks_nothing(tmp_path, seed):
    used = await run(seed, STEPS, tmp_path / "eights.db", moves_to_finish=40)
    assert used["move"] > 10
    assert len(used) > 20


def a_move_raises(monkeypatch):
    monkeypatch.setattr(playing, "make_move", None)


def join_is_not_answered(monkeypatch):
    async def ignore(request, action):
        pass

    modules_in("cogs")  # or the real handler would be declared afterwards
    monkeypatch.setitem(HANDLERS, Join, ignore)


def words_are_too_long(monkeypatch):
    say = Translator.__call__
    monkeypatch.setattr(Translator, "__call__", lambda *args, **fields: say(*args, **fields) * 9)


def drawn_cards_are_told_to_all(monkeypatch):
    monkeypatch.setattr(visible_game, "seen_by", lambda seat, events: tuple(events))


def moves_change_nothing(monkeypatch):
    async def unchanged(context, game_id, *_):
        return context.open_games[game_id]

    monkeypatch.setattr(playing, "make_move", unchanged)


@pytest.mark.parametrize(
    ("plant", "finding"),
    [
        (a_move_raises, "a request failed"),
        (join_is_not_answered, "was not answered"),
        (words_are_too_long, "past Discord's limits"),
        (drawn_cards_are_told_to_all, "A hidden card shows"),
        (moves_change_nothing, "has jammed"),
    ],
)
async def test_a_planted_fault_is_found(tmp_path, monkeypatch, plant, finding):
    plant(monkeypatch)
    with pytest.raises(Finding, match=finding):
        await run(0, 10 * STEPS, tmp_path / "eights.db")
