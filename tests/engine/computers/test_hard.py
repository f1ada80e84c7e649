from dataclasses import replace
from statistics import fmean

from engine.cards import Card, Suit, cards
from engine.computers.difficulty import Difficulty
from engine.computers.hard import hard, ratings
from engine.computers.network import EDITIONS, FOLDER
from engine.computers.options import FULL_HAND, candidates
from engine.events import Dealt, Drew, Event, Passed, Played, Why
from engine.legality import legal_moves
from engine.moves import Play, TurnMove
from engine.presets import CLASSIC
from engine.simulation import play_matches
from tests.engine.computers.positions import played_positions, position


def test_it_turns_to_the_suit_that_a_last_card_is_not() -> None:
    for lacking, card in ((Suit.HEARTS, "9H"), (Suit.DIAMONDS, "9D")):
        events: list[Event] = [
            Dealt(1, Card(f"K{lacking}"), ()),
            Drew(1, 1, Why.TURN, ()),
            Passed(1),
            Played(0, cards("KC"), None),
            Played(1, cards("9C"), None),
        ]
        view = position("9C", "9H 9D 4H 4D", "2S").view(0)
        assert hard(view, events) == Play(0, cards(card))


def test_it_keeps_an_eight_early_and_drops_it_when_somebody_is_about_to_go_out() -> None:
    hand, others = "8S 4C 6C JD 5H", ("2D 3D 4D 5D 6D", "2H 3H 4H 6H 7H")
    early = hard(position("9C", hand, "2S 3S 4S 5S 6S", *others).view(0), ())
    late = hard(position("9C", hand, "2S", *others).view(0), ())
    assert early in (Play(0, cards("4C")), Play(0, cards("6C")))
    assert isinstance(late, Play)
    assert late.cards == cards("8S")


def test_it_does_not_hold_back_a_full_hand() -> None:
    hand = " ".join(CLASSIC.deck[:FULL_HAND])
    moves = candidates(position("9H", hand, "2S 3S").view(0))
    assert moves
    assert all(isinstance(move, Play) for move in moves)


def test_its_move_is_rated_best_and_any_legal_move_has_a_rating() -> None:
    for state, events in played_positions()[::25]:
        view = state.view(state.turn.seat)
        moves = candidates(view)
        moves += [move for move in legal_moves(view) if isinstance(move, TurnMove)][:20]
        rated = dict(zip(moves, ratings(view, events, moves), strict=True))
        assert rated[hard(view, events)] == max(rated[move] for move in candidates(view))


def test_the_weights_are_small() -> None:
    assert sum((FOLDER / f"{each}.json").stat().st_size for each in EDITIONS) < 200_000


def test_it_beats_medium() -> None:
    outcomes = play_matches(
        replace(CLASSIC, target=50), [Difficulty.HARD, Difficulty.MEDIUM], 60, seed=1
    )
    assert fmean(outcome.shares[0] for outcome in outcomes) > 0.6
