"""What must hold in every game, checked on a fixed sample of random ones."""

from collections import Counter
from dataclasses import replace
from itertools import islice, permutations, product
from random import Random

import pytest

from engine.cards import JOKER, RANKS, SUITS, Card, without
from engine.dealing import new_game
from engine.events import Drew, Event, seen_by
from engine.legality import IllegalMove, legal_moves
from engine.moves import (
    AddSeat,
    Call,
    Catch,
    Deal,
    Draw,
    Leave,
    Pass,
    Play,
    TurnMove,
    read_move,
    write_move,
)
from engine.play import MOVE_LIMIT, apply
from engine.presets import PRESETS
from engine.scoring import places
from engine.view import Phase
from tests.engine.random_games import PATIENCE, random_game

GAMES = 150


@pytest.fixture(scope="module")
def games():
    return [list(random_game(Random(seed), joining=True)) for seed in range(GAMES)]


@pytest.fixture(scope="module")
def steps(games):
    return [step for game in games for step in game]


def sample(games, each):
    """As many steps from a short game as from a long one, so that all rule sets count."""
    rng = Random(0)
    return [step for game in games for step in rng.sample(game, min(each, len(game)))]


def all_cards(state):
    return Counter(sum(state.hands, state.stock + state.pile))


def attempt(state, move):
    try:
        return apply(state, move)
    except IllegalMove:
        return None


def test_the_sample_reaches_every_preset_table_size_and_kind_of_event(games, steps):
    assert {game[0][0].rules.preset for game in games} == set(PRESETS)
    assert {len(game[0][0].hands) for game in games} == set(range(2, 11))
    assert {type(event) for *_, events in steps for event in events} == set(Event.__args__)
    assert any(after.showdown and after.showdown.winner is None for _, _, after, _ in steps)


def test_no_card_is_made_or_lost(games):
    for game in games:
        rules, players = game[0][0].rules, len(game[0][0].hands)
        pack = Counter(rules.deck * rules.decks(players))
        for _, move, after, _ in game:
            if isinstance(move, Deal):
                pack = Counter(rules.deck * rules.decks(len(after.holders)))
            assert all_cards(after).items() == pack.items()


def test_events_account_for_every_change_to_a_hand(steps):
    for before, move, after, events in steps:
        if isinstance(move, Deal):
            continue
        hands = [*before.hands, *[()] * isinstance(move, AddSeat)]
        for event in events:
            if event.kind == "drew":
                hands[event.seat] += event.cards
            elif event.kind == "played":
                hands[event.seat] = without(hands[event.seat], event.cards)
            elif event.kind == "left":
                hands[event.seat] = ()
        assert tuple(hands) == after.hands


def candidates(state, rng):
    """Moves worth trying, chosen with no help from the rules."""
    for seat in range(len(state.hands)):
        yield from (kind(seat) for kind in (Draw, Pass, Call, Catch, Leave))
        yield from (Play(seat, (card,)) for card in state.hands[seat][:2])
    seat = state.turn.seat
    hand = state.hands[seat]
    sets = [(), *((card,) for card in (*hand, *rng.sample(list(Card), 3)))]
    sets += [hand[:2], hand[:1] * 2, hand]
    for rank in dict.fromkeys(card.rank for card in hand):
        alike = [card for card in hand if card.rank is rank]
        for size in range(2, len(alike) + 1):
            sets += islice(permutations(alike, size), 24)
    for suit in SUITS:
        line = [Card(rank + suit) for rank in (*RANKS, *RANKS[:2])]
        line = [card for card in line if card in hand]
        for size, start in product((2, 3, 4), range(len(line))):
            sets += [tuple(line[start : start + size]), tuple(line[start : start + size][::-1])]
    for played in sets:
        yield Play(seat, played)
        yield Play(seat, played, rng.choice(SUITS))
        yield Play(seat, played, rank=rng.choice(RANKS))
        for face in rng.sample(list(Card), 12 if JOKER in played else 1):
            yield Play(seat, played, rng.choice((None, *SUITS)), stands_for=face)


def test_every_listed_move_applies_and_no_other_does(games):
    rng = Random(0)
    for _, _, state, _ in sample(games, 12):
        listed = [
            move for seat in range(len(state.hands)) for move in legal_moves(state.view(seat))
        ]
        assert len(set(listed)) == len(listed)
        tried = {*listed, *candidates(state, rng)}
        assert {move for move in tried if attempt(state, move)} == set(listed)
        assert bool(attempt(state, Deal())) == (state.phase is Phase.BETWEEN_ROUNDS)


def test_the_seat_on_turn_always_has_a_move(steps):
    for _, _, state, _ in steps:
        if state.phase is Phase.PLAYING:
            moves = legal_moves(state.view(state.turn.seat))
            assert any(isinstance(move, TurnMove) for move in moves)


def test_the_turn_is_with_someone_who_holds_cards_and_is_bound_only_by_such(steps):
    for _, _, state, _ in steps:
        if state.phase is Phase.PLAYING:
            assert state.turn.seat in state.holders
            assert set(state.sitting_out) <= set(state.holders)
            assert state.demand is None or state.demand.until in state.holders


def test_the_stock_is_never_empty_while_there_is_something_to_reshuffle(steps):
    for _, _, state, _ in steps:
        if state.phase is Phase.PLAYING and state.rules.reshuffle:
            assert state.stock or len(state.pile) == 1


def test_every_turn_move_brings_the_end_nearer(games, steps):
    """A round or a level lasts a bounded number of moves, and there are only so many of each."""
    for before, move, after, _ in steps:
        if isinstance(move, TurnMove):
            assert after.moves == before.moves + 1 or sum(after.levels) == sum(before.levels) - 1
            assert after.moves < MOVE_LIMIT or after.phase is not Phase.PLAYING
    assert sum(len(game) > PATIENCE for game in games) < len(games) / 20


def test_games_end_and_someone_who_stayed_or_went_out_wins(games):
    for game in games:
        end = game[-1][2]
        assert end.phase is Phase.OVER
        assert places(end).index(1) in (*end.seats, *end.finishers)


def test_seed_and_written_moves_replay_to_the_same_state(games):
    for game in games:
        start = game[0][0]
        state, _ = new_game(start.rules, len(start.hands), start.seed)
        for written in [write_move(move) for _, move, _, _ in game]:
            state, _ = apply(state, read_move(written))
        assert state == game[-1][2]


def swapped(state, watcher, move, watcher_draws, rng):
    """The same game to the watcher's eyes, with the cards they cannot see dealt anew."""
    kept = [()] * len(state.hands)
    if isinstance(move, Play):
        kept[move.seat] = move.cards
    if watcher is not None:
        kept[watcher] = state.hands[watcher]
    loose = [without(hand, keep) for hand, keep in zip(state.hands, kept, strict=True)]
    # What the watcher is about to draw is not hidden from them.
    hidden = list(sum(loose, () if watcher_draws else state.stock))
    rng.shuffle(hidden)
    deck = iter(hidden)
    hands = tuple(keep + tuple(islice(deck, len(n))) for keep, n in zip(kept, loose, strict=True))
    if watcher_draws:
        return replace(state, hands=hands)
    return replace(state, hands=hands, stock=tuple(deck), seed="another")


def course(state, events):
    """What anyone at the table notices of a move, told without the view under test."""
    happened = [(event.kind, getattr(event, "seat", None)) for event in events]
    return happened, state.phase, state.turn.seat, list(map(len, state.hands))


def test_hidden_cards_change_neither_a_seats_view_nor_its_events(games, steps):
    rng = Random(0)
    compared = Counter()
    rare = [step for step in steps if isinstance(step[1], Catch)]
    for before, move, after, events in sample(games, 60) + rare:
        if before.showdown or after.showdown:
            continue  # the hands lie open
        watcher = rng.choice([None, *before.seats])
        draws = any(isinstance(event, Drew) and event.seat == watcher for event in events)
        other = swapped(before, watcher, move, draws, rng)
        assert other.view(watcher) == before.view(watcher)
        result = attempt(other, move)
        if result and course(*result) == course(after, events):
            assert result[0].view(watcher) == after.view(watcher)
            assert seen_by(watcher, result[1]) == seen_by(watcher, events)
            compared[type(move)] += 1
    assert all(compared[kind] >= 20 for kind in (Play, Draw, Pass, Call, Catch, Leave)), compared


def test_a_seat_sees_the_cards_it_drew(steps):
    for *_, events in steps:
        for event in events:
            if isinstance(event, Drew):
                assert seen_by(event.seat, [event]) == (event,)


def test_printing_a_state_shows_no_card_and_no_seed():
    state, _ = new_game(PRESETS["classic"], 2, "secret")
    assert "secret" not in repr(state)
    assert repr(state.stock[0]) not in repr(state)
