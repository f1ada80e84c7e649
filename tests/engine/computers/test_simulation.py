import pytest

from engine import simulation
from engine.computers.difficulty import Difficulty
from engine.events import Called, Dealt, Drew, Why
from engine.presets import CLASSIC, PRESETS
from engine.simulation import Strategy, interval, play_game, play_matches, strategy
from engine.view import Phase


def test_a_player_remembers_only_this_round_and_only_its_own_draws() -> None:
    game = list(play_game(CLASSIC, [strategy(Difficulty.EASY)] * 2, "memory"))
    assert game[-1][0].round > 1
    assert game[-1][0].phase is Phase.OVER
    for state, events in game:
        assert sum(isinstance(event, Dealt) for event in events) == 1
        draws = [event for event in events if isinstance(event, Drew)]
        assert all(draw.seat == state.turn.seat for draw in draws if draw.cards)


def test_nobody_forgets_a_call() -> None:
    game = play_game(CLASSIC, [strategy(Difficulty.EASY)] * 3, "calls")
    events = {event for _, remembered in game for event in remembered}
    assert any(isinstance(event, Called) for event in events)
    assert not any(isinstance(event, Drew) and event.why is Why.MISSED_CALL for event in events)


def test_every_player_takes_every_seat(monkeypatch: pytest.MonkeyPatch) -> None:
    seated: list[Difficulty] = []

    def noting(level: Difficulty) -> Strategy:
        seated.append(level)
        return strategy(level)

    monkeypatch.setattr(simulation, "strategy", noting)
    list(play_matches(PRESETS["kids"], list(Difficulty), 3, seed=1))
    assert all(set(seated[seat::3]) == set(Difficulty) for seat in range(3))


def test_a_shared_win_is_split_and_follows_the_players(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(simulation, "places", lambda state: (1, 1, 3))
    outcomes = play_matches(PRESETS["kids"], [Difficulty.EASY] * 3, 2, seed=1)
    assert [outcome.shares for outcome in outcomes] == [(0.5, 0.5, 0), (0.5, 0, 0.5)]


@pytest.mark.parametrize(
    ("rate", "matches", "expected"),
    [(0.5, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (1, 10, (0.7225, 1))],
)
def test_the_interval_is_wilsons(rate: float, matches: int, expected: tuple[float, float]) -> None:
    assert interval(rate, matches) == pytest.approx(expected, abs=1e-4)
