"""What holds for every level: legal moves, no sight of hidden cards, and their order of merit."""

import random
from dataclasses import replace

import pytest

from engine.cards import Card, cards, without
from engine.computers.choice import choose
from engine.computers.difficulty import Difficulty
from engine.computers.options import MOST_PLAYS, candidates
from engine.events import Drew, Event, Why, seen_by
from engine.legality import allowed
from engine.moves import Leave, Play
from engine.play import apply
from engine.presets import CLASSIC, PRESETS
from engine.simulation import play_game, strategy
from engine.state import State
from engine.view import Phase
from tests.engine.computers.positions import played_positions, position, with_hidden_cards_swapped

every_level = pytest.mark.parametrize("level", Difficulty)


@every_level
def test_every_move_is_legal_under_presets_and_house_rules(level: Difficulty) -> None:
    rng = random.Random(1)
    for state, events in played_positions():
        view = state.view(state.turn.seat)
        assert allowed(view, choose(level, view, events, rng)), view


@every_level
def test_swapping_hidden_cards_never_changes_a_choice(level: Difficulty) -> None:
    def choice(state: State, history: list[Event]) -> object:
        seat = state.turn.seat
        return choose(level, state.view(seat), seen_by(seat, history), random.Random(7))

    def with_other_draws(event: Event, seat: int) -> Event:
        if isinstance(event, Drew) and event.seat != seat:
            return replace(event, cards=tuple(rng.choices(list(Card), k=event.count)))
        return event

    rng = random.Random(2)
    for state, events in played_positions()[::5]:
        one, other = ([with_other_draws(e, state.turn.seat) for e in events] for _ in range(2))
        assert choice(state, one) == choice(with_hidden_cards_swapped(state, rng), other)


def test_hard_plays_on_when_the_events_start_in_mid_round() -> None:
    rng = random.Random(3)
    for state, events in played_positions()[::3]:
        view = state.view(state.turn.seat)
        latest = events[rng.randint(0, len(events)) :]
        assert allowed(view, choose(Difficulty.HARD, view, latest, rng))


def test_hard_plays_on_after_somebody_leaves() -> None:
    rng = random.Random(4)
    for state, events in played_positions()[::7]:
        state, left = apply(state, Leave(rng.choice(state.seats)))
        if state.phase is Phase.PLAYING:
            view = state.view(state.turn.seat)
            assert allowed(view, choose(Difficulty.HARD, view, [*events, *left], rng))


@every_level
def test_a_hand_of_a_hundred_cards_gives_few_moves_to_weigh(level: Difficulty) -> None:
    rules = replace(CLASSIC, several=True, jokers=True)
    hand = without(rules.deck * 2, cards("9C 2H 3H 4H 5H 6H 7H KH"))
    view = position("9C", " ".join(hand), "2H 3H", rules=rules, decks=2).view(0)
    assert len(view.hand) == 100
    assert len(candidates(view)) == MOST_PLAYS
    assert allowed(view, choose(level, view, [Drew(0, 93, Why.PENALTY, ())], random.Random(5)))


@every_level
@pytest.mark.parametrize("hand", ["3H 3C 3D", "AH AD"])
def test_a_set_that_empties_the_hand_is_played_whole(level: Difficulty, hand: str) -> None:
    view = position("9C", hand, "KH KD", rules=PRESETS["switch"]).view(0)
    move = choose(level, view, (), random.Random(6))
    assert isinstance(move, Play)
    assert sorted(move.cards) == sorted(cards(hand))


@every_level
def test_a_set_that_may_not_end_the_hand_leaves_a_card(level: Difficulty) -> None:
    rules = replace(PRESETS["pesten"], several=True, free_draw=False)
    view = position("9C", "7C 7H 7D", "KH KD", rules=rules).view(0)
    move = choose(level, view, (), random.Random(7))
    assert isinstance(move, Play)
    assert len(move.cards) < 3
    assert allowed(view, move)


@pytest.mark.parametrize("deal", [92, 1202, 1711])
def test_twos_do_not_go_round_until_the_move_limit(deal: int) -> None:
    seated = [strategy(Difficulty.MEDIUM)] * 2
    states = [state for state, _ in play_game(PRESETS["family"], seated, f"2027/{deal}")]
    assert max(state.run for state in states) > 52
    assert states[-1].showdown.winner is not None
