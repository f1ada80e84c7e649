from collections import Counter
from dataclasses import replace

import pytest

from engine.cards import Card, Rank, cards
from engine.dealing import new_game
from engine.events import Dealt
from engine.shuffle import seal
from engine.view import Phase
from tests.engine.positions import IDLE, after, counts, house, position

ADVANCED = house("advanced")


def opening_with(rank, rules, players):
    games = (new_game(rules, players, str(seed))[0] for seed in range(500))
    return next(state for state in games if state.pile[-1].rank is rank)


def stacked(monkeypatch, *decks):
    """Have the deals use these decks in turn, with seat 0 dealing."""
    orders = iter([(0,), *map(cards, decks)])
    monkeypatch.setattr("engine.dealing.shuffled", lambda *_: next(orders))


@pytest.mark.parametrize(
    ("rules", "players", "decks"),
    [
        (house(), 5, 1),
        (house(), 6, 2),
        (house(deal=3), 6, 2),
        (house(deal=10), 4, 1),  # leaves 11
        (house(deal=11), 4, 2),  # would leave 7
        (house("mau-mau", deal=7), 3, 1),  # leaves exactly 10
        (house("mau-mau", deal=11), 2, 2),  # would leave 9
        (house("mau-mau"), 5, 2),
        (house("countdown"), 4, 1),
        (house("countdown"), 5, 2),
    ],
)
def test_how_many_decks(rules, players, decks):
    state, _ = new_game(rules, players, "decks")
    assert Counter(sum(state.hands, state.stock + state.pile)) == Counter(rules.deck * decks)


def test_any_seat_may_deal_first_and_the_one_to_its_left_starts():
    games = [new_game(house(), 4, str(seed))[0] for seed in range(40)]
    assert {(game.dealer, game.turn.seat) for game in games} == {(0, 1), (1, 2), (2, 3), (3, 0)}


def test_the_deal_moves_left_and_play_is_clockwise_again():
    state = position(house(), "3C", IDLE, IDLE, IDLE, dealer=1, direction=-1, called=(0,))
    state = after(state, "0:3C deal")
    assert (state.dealer, state.turn.seat, state.direction, state.round) == (2, 3, 1, 2)
    assert (counts(state), state.called, state.showdown) == ([5] * 4, (), None)


def test_each_round_has_a_shuffle_of_its_own():
    first, _ = new_game(house(), 2, "rounds")
    second = after(replace(first, phase=Phase.BETWEEN_ROUNDS), "deal")
    assert second.stock != first.stock


def test_wilds_turned_up_go_into_the_middle_of_the_stock(monkeypatch):
    stacked(monkeypatch, "AC 2C 3C 4C 5C 6C  8H XX 9D  AH 2H 3H 4H")
    state, events = new_game(house(deal=3, jokers=True), 2, "stacked")
    assert state.hands == (cards("2C 4C 6C"), cards("AC 3C 5C"))
    assert (state.pile, state.stock) == (cards("9D"), cards("AH 2H 8H XX 3H 4H"))
    assert events == [Dealt(0, Card("9D"), cards("8H XX"))]


def test_with_no_card_that_may_start_the_cards_are_dealt_again(monkeypatch):
    stacked(monkeypatch, "AC 3C 4C 5C 6C 7C  8H 2H", "AD 3D 4D 5D 6D 7D  9H 2H")
    state, _ = new_game(house(deal=3, twos=True), 2, "stacked")
    assert (state.hands[1], state.pile) == (cards("AD 4D 6D"), cards("9H"))


@pytest.mark.parametrize(
    ("rank", "players", "steps", "direction", "penalty"),
    [
        (Rank.QUEEN, 4, 2, 1, 0),
        (Rank.QUEEN, 2, 0, 1, 0),
        (Rank.ACE, 4, 3, -1, 0),
        (Rank.ACE, 2, 1, 1, 0),
        (Rank.TWO, 4, 1, 1, 2),
    ],
)
def test_a_special_starter_counts_as_the_dealers_play(rank, players, steps, direction, penalty):
    state = opening_with(rank, ADVANCED, players)
    assert (state.turn.seat - state.dealer) % players == steps
    assert (state.direction, state.penalty) == (direction, penalty)


def test_a_first_two_is_paid_at_once_and_starts_a_run():
    state = opening_with(Rank.TWO, house("family"), 3)
    first = (state.dealer + 1) % 3
    assert (state.turn.seat, counts(state)[first], state.run) == (first, 9, 2)


def test_a_seed_always_gives_the_same_cards():
    """If this fails, every replay and stored game from an earlier release has stopped opening."""
    state, _ = new_game(house(), 3, "golden")
    assert state.dealer == 0
    assert state.hands == (
        cards("5S JD 3C 5H 2H"),
        cards("TH 4S KS QS QC"),
        cards("7H 4D 9S 5D 4C"),
    )
    assert state.pile == cards("6H")
    assert state.stock == cards(
        "3H 8C KH 9C 4H AD JH TD 2D KD AC QH 7C KC 3S AH 9H 8D "
        "6C 7S 8S 5C 2C 8H 2S TS 7D 3D 6D JC JS AS QD TC 6S 9D"
    )
    assert after(replace(state, phase=Phase.BETWEEN_ROUNDS), "deal").hands[0] == cards(
        "9C 3D 4S 5D 5H"
    )
    reshuffled = after(
        replace(state, stock=state.stock[:1], pile=cards("AS 2S 3S 4S 5S 6S 7S 9S")), "1:draw"
    )
    assert reshuffled.stock == cards("3S 5S 7S 6S 2S 4S AS")
    assert seal("golden") == "dd56de4137951d9c92681b03416ec15f"


@pytest.mark.parametrize(
    ("preset", "players", "hand"),
    [
        ("classic", 6, "7H JD 5D AC 3H"),
        ("mau-mau", 2, "JH KS 7S 9C AD"),
        ("pesten", 7, "5S 9S 4C KC 9D 5C TD"),
    ],
)
def test_a_seed_always_gives_the_same_cards_from_other_decks(preset, players, hand):
    assert new_game(house(preset), players, "golden")[0].hands[0] == cards(hand)
