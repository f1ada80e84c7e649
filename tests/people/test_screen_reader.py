"""A hand in words only."""

import re
from dataclasses import replace
from random import Random

import pytest

from bot.screens.kit import catalogues
from bot.screens.kit.card_words import card_name
from bot.screens.layout.hand import hand_screen
from bot.screens.table.actions import DEFAULT_MODE
from bot.services.table.visible_game import visible_to
from data.model.people import HandStyle, Preferences
from engine.presets import CLASSIC
from engine.view import Phase
from tests import reading
from tests.engine.positions import IDLE, position
from tests.engine.random_games import random_game
from tests.table.games import ART, worst_case

NOT_WORDS = re.compile("<:|[\u2190-\u2bff\U0001f000-\U0001ffff]")


async def test_the_preference_takes_effect_at_once_and_only_on_ones_own_hand(server):
    ann, bob = await server.deal_position(position(CLASSIC, "QC 8H KD", IDLE))
    preferences = await ann.command("eights preferences")
    await ann.choose(preferences, "My cards: in words, for a screen reader")
    await server.restart()
    await ann.tap("8 of hearts", "Clubs (1)")
    assert "You played the 8 of hearts." in ann.hand.text
    assert "queen of clubs and king of diamonds" in ann.hand.text
    assert "♥" in bob.hand.text


@pytest.mark.parametrize(("seed", "language"), list(enumerate(catalogues.languages())))
def test_every_card_is_named_and_there_is_no_sign_or_emoji(seed, language):
    t, events = catalogues.translator(language), []
    for _, _, state, happened in list(random_game(Random(seed)))[-100:]:
        events += happened
        game, seat = worst_case(state, events[-30:]), state.seats[0]
        words = Preferences(cards=HandStyle.WORDS)
        players = tuple(replace(each, preferences=words) for each in game.table.players)
        game = replace(game, table=replace(game.table, players=players))
        visible = visible_to(game, players[seat].user_id)
        hand = hand_screen(t, visible, ART, DEFAULT_MODE, ephemeral=False).components
        assert not reading.limit_problems(hand)
        assert not [each for each in reading.buttons(hand) if "emoji" in each]
        said = reading.words(hand) + " ".join(each["label"] for each in reading.buttons(hand))
        assert not NOT_WORDS.search(said)
        if state.phase is Phase.PLAYING:
            assert all(card_name(t, card) in reading.words(hand) for card in state.hands[seat])
