"""Over random games: a hand explains its every change, and shows nothing of the others'."""

import re
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from bot.screens.kit.art import TEXT_ONLY
from bot.screens.kit.card_words import card_sign
from bot.screens.kit.translator import ENGLISH
from bot.screens.layout.hand import hand_screen
from bot.screens.layout.table import table_screen
from bot.screens.table.actions import DEFAULT_MODE
from bot.services.table import automatic_moves, playing, steps
from bot.services.table.visible_game import visible_to
from engine.computers.difficulty import Difficulty
from engine.conflicts import conflict
from engine.dealing import new_game
from engine.legality import allowed, legal_moves, playable
from engine.moves import Deal, Draw, Leave, Play
from engine.view import Phase
from tests import reading
from tests.engine.random_games import random_rules
from tests.table.games import game_at

STEPS = 150


def dealt(rng):
    rules = random_rules(rng)
    players = rng.choice([size for size in range(2, 11) if not conflict(rules, size)])
    return game_at(*new_game(rules, players, str(rng.random())))


def as_dealt(state):
    """Without a penalty that came with the deal."""
    return [hand[: state.rules.hand_size(len(state.seats))] for hand in state.hands]


def hand_of(game, seat):
    visible = visible_to(game, game.table.players[seat].user_id)
    return hand_screen(ENGLISH, visible, TEXT_ONLY, DEFAULT_MODE, ephemeral=False).components


def what_others_get(game, seat):
    others = [hand_of(game, other) for other in game.state.seats if other != seat]
    return [table_screen(ENGLISH, visible_to(game, None), TEXT_ONLY).components, *others]


def random_click(rng, game):
    """Mostly by the player on turn, who mostly plays if they can."""
    state = game.state
    seat = state.turn.seat if rng.random() < 0.9 else rng.choice(state.seats)
    moves = [move for move in legal_moves(state.view(seat)) if not isinstance(move, Leave)]
    plays = [move for move in moves if isinstance(move, Play)]
    return rng.choice(plays if plays and rng.random() < 0.8 else moves) if moves else None


def cards_in(pattern, words):
    """The signs in those sentences, whether card by card or suit by suit."""
    found = Counter()
    for spans in re.findall(rf"(?:{pattern}) ((?:`[^`]+` ?)+)", words):
        for span in re.findall("`([^`]+)`", spans):
            first, *rest = span.split()
            found.update([rank + first for rank in rest] if first[0] in "♣♦♠♥" else [first, *rest])
    return found


@pytest.mark.parametrize("seed", range(25))
def test_every_change_in_a_hand_is_explained(seed):
    rng = Random(seed)
    game = dealt(rng)
    last_seen = as_dealt(game.state)
    explained = 0
    for _ in range(STEPS):
        state = game.state
        if game.table.ending:
            break
        if state.phase is Phase.BETWEEN_ROUNDS:
            game = steps.move(game, Deal(), 0)
            last_seen = as_dealt(game.state)
        elif rng.random() < 0.3:  # a time-out, which the player does not see happen
            game = automatic_moves.play_turn(game, Difficulty.MEDIUM, 0)
        elif move := random_click(rng, game):
            before, game = game, playing.clicked(game, move, 0)
            if (game.state.phase, game.state.turn.number) != (state.phase, state.turn.number):
                last_seen[move.seat] = before.state.hands[move.seat]
        for seat in {state.turn.seat, game.state.turn.seat, rng.choice(state.seats)}:
            words = reading.words(hand_of(game, seat))
            gained = cards_in("You drew a new hand:|You drew", words)
            lost = cards_in("You played", words)
            then, now = (
                Counter(card_sign(ENGLISH, card) for card in each)
                for each in (last_seen[seat], game.state.hands[seat])
            )
            assert then + gained == now + lost, words
            explained += bool(gained or lost)
    assert explained


@pytest.mark.parametrize("seed", range(25))
def test_a_players_own_moves_are_never_told_as_made_for_them(seed):
    rng = Random(seed)
    game = dealt(rng)
    for _ in range(STEPS):
        if game.state.phase is not Phase.PLAYING:
            break
        if move := random_click(rng, game):
            game = playing.clicked(game, move, 0)
            for seat in {move.seat, game.state.turn.seat}:
                assert "I moved for you" not in reading.words(hand_of(game, seat))


@pytest.mark.parametrize("seed", range(25))
def test_others_get_the_same_messages_whatever_a_player_holds_or_has_drawn(seed):
    rng = Random(seed)
    game = dealt(rng)
    for _ in range(STEPS // 3):
        if game.state.phase is not Phase.PLAYING:
            break
        seat, view = game.state.turn.seat, game.state.view(game.state.turn.seat)
        hidden = [*game.state.hands[seat], *game.state.stock]
        rng.shuffle(hidden)
        held = len(view.hand)
        hands = tuple(
            tuple(hidden[:held]) if s == seat else h for s, h in enumerate(game.state.hands)
        )
        swapped = replace(game, state=replace(game.state, hands=hands, stock=tuple(hidden[held:])))
        assert what_others_get(swapped, seat) == what_others_get(game, seat)

        if allowed(view, Draw(seat)) and not playable(view) and not view.penalty:
            # One click, against the first draw alone as someone might choose to make it.
            at_once, by_choice = (
                playing.clicked(game, Draw(seat), 0),
                steps.move(game, Draw(seat), 0),
            )
            if (
                at_once.state.turn.number == view.turn.number
                and at_once.state.phase is Phase.PLAYING
            ):
                assert what_others_get(at_once, seat) == what_others_get(by_choice, seat)
        game = playing.clicked(game, random_click(rng, game) or Leave(seat), 0)
