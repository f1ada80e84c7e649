"""Each tip is checked against what the engine does in the position that shows it."""

import re
from collections import Counter
from dataclasses import replace
from random import Random

from bot.screens.kit.art import TEXT_ONLY
from bot.screens.kit.card_words import card_name, card_sign, suit_name
from bot.screens.kit.translator import ENGLISH
from bot.screens.layout.hand import hand_screen
from bot.screens.table.actions import DEFAULT_MODE
from bot.services.table.visible_game import visible_to
from data.model.table import Pace
from data.model.table_parts import Lesson
from data.model.venue import Venue
from engine.cards import SUITS
from engine.computers.difficulty import Difficulty
from engine.events import Reversed
from engine.legality import legal_moves, playable
from engine.moves import Play
from engine.play import apply
from engine.rules import LastCard
from engine.view import Phase
from tests import reading
from tests.engine.positions import IDLE, house, position
from tests.engine.random_games import random_game
from tests.simulated_server import sign
from tests.solo.helpers import solo_position
from tests.table.games import game_at


def hand_teaching(lesson, state):
    game, seat = game_at(state, ()), state.turn.seat
    players = tuple(
        each if at == seat else replace(each, user_id=None, computer=Difficulty.EASY)
        for at, each in enumerate(game.table.players)
    )
    table = replace(
        game.table, players=players, venue=Venue.SOLO, pace=Pace.UNTIMED, lessons=(lesson,)
    )
    visible = visible_to(replace(game, table=table), players[seat].user_id)
    return hand_screen(ENGLISH, visible, TEXT_ONLY, DEFAULT_MODE, ephemeral=True).components


def check(lesson, tip, state, lit):
    view = state.view(state.turn.seat)
    plays = [move for move in legal_moves(view) if isinstance(move, Play)]
    card = next((c for c in view.hand if card_name(ENGLISH, c) in tip.lower()), None)
    alone = [play for play in plays if play.cards == (card,)]
    if card:
        assert alone
        assert card_sign(ENGLISH, card) in " ".join(lit) or "More cards" in " ".join(lit)
    if lesson is not Lesson.CATCH:  # whose button comes with the occasion
        assert set(re.findall(r"\*\*(.*?)\*\*", tip)) <= set(lit)
    match lesson:
        case Lesson.MATCH:
            assert card.suit is view.suit if "suit" in tip else card.rank is view.top.rank
        case Lesson.DRAW:
            assert not plays
        case Lesson.PENALTY:
            assert (f"Draw {view.penalty}" in lit) == ("draw it" in tip.lower())
            assert ("cannot" in tip) == (not plays)
        case Lesson.FOLLOW_WILD:
            assert view.wild_on_top
            assert tip.endswith(f": {suit_name(ENGLISH, view.suit)}.")
        case Lesson.WILD:
            assert all(card in playable(replace(view, suit=suit)) for suit in SUITS)
            assert ("you name" in tip or "name a suit" in tip) == bool(alone[0].suit)
        case Lesson.CARD_JOB:
            after, events = apply(replace(state, owes_call=None), alone[0])
            assert after.showdown is None or after.showdown.winner is None
            assert ("reverse" in tip) == (Reversed() in events)
        case Lesson.CATCH:
            assert view.rules.last_card is LastCard.IF_CAUGHT
        case Lesson.SCORE:
            assert view.rules.goal.has_totals


def test_every_tip_is_true_of_its_position():
    checked, lessons = Counter(), set(Lesson) - {Lesson.CALLED_FOR_YOU}
    for seed in range(60):
        course = [state for _, _, state, _ in random_game(Random(seed))]
        for state in course[:15] + course[-25:]:
            for lesson in lessons if state.phase is Phase.PLAYING else ():
                hand = hand_teaching(lesson, state)
                for tip in re.findall("💡 (.*)", reading.words(hand)):
                    check(lesson, tip, state, reading.lit(hand))
                    checked[lesson] += 1
    assert min(checked[lesson] for lesson in lessons) >= 20, checked


async def test_a_lone_wild_is_taught_as_a_wild_and_no_tip_stands_on_the_suit_choice(server):
    ann = server.member()
    game = await solo_position(ann, position(house(length="round"), "8C KH 4S", IDLE, pile="7D"))
    assert "💡 8 of clubs is wild" in game.text
    await ann.press(game, sign("8C"))
    assert "Name a suit" in game.text
    assert "💡" not in game.text
