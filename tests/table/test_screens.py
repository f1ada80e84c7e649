"""Every screen, in every position of random games, fits Discord's limits."""

import io
from dataclasses import replace
from itertools import product
from random import Random

import pytest
from PIL import Image

from bot.screens.kit import card_images, refusals
from bot.screens.kit.actions import parse
from bot.screens.kit.translator import ENGLISH
from bot.screens.layout.hand import hand_screen
from bot.screens.layout.table import table_screen
from bot.screens.lobby.waiting import lobby_screen
from bot.screens.replays import replay_screen
from bot.screens.rules.explanation import rules_pages, table_rules_screen
from bot.screens.table import hints
from bot.screens.table.actions import ChooseSuit, HandMode, MakeMove, PickCards
from bot.services.table.visible_game import visible_to
from data.model.results import Frame
from engine.cards import JOKER, Card
from engine.computers.hints import Reason
from engine.conflicts import Conflict, conflict
from engine.events import Skipped
from engine.house_rules import SETTINGS, choices, chosen, matters, with_jobs
from engine.legality import Illegal, legal_moves, namings
from engine.moves import Leave, Play, read_action
from engine.presets import PRESETS
from engine.scoring import places
from tests import reading
from tests.engine.positions import IDLE, after, events_of, house, position
from tests.engine.random_games import random_game, random_jobs
from tests.table.games import ART, game_at, worst_case


def reachable_moves(game, seat):
    """Every move that a hand's buttons lead to, through its pickers."""
    visible = visible_to(game, game.table.players[seat].user_id)
    modes, seen, moves = [HandMode(page=page) for page in range(4)], set(), set()
    while modes:
        screen = hand_screen(ENGLISH, visible, ART, modes.pop(), ephemeral=True)
        assert not reading.limit_problems(screen.components)
        for action in {
            each["custom_id"] for each in reading.lit(screen.components).values()
        } - seen:
            seen.add(action)
            match parse(action):
                case MakeMove(notation=notation):
                    moves.add(read_action(seat, notation))
                case PickCards(cards=cards, page=page):
                    modes.append(HandMode(page, picked=cards))
                case ChooseSuit(cards=cards, faces=faces):
                    modes.append(HandMode(naming=cards, stands_for=faces[0] if faces else None))
        for menu in (each for each in reading.walk(screen.components) if "options" in each):
            for face in (Card(each["value"]) for each in menu["options"]):
                if namings(visible.view, (face,)) == [(None, None, None)]:
                    moves.add(Play(seat, (JOKER,), stands_for=face))
                else:
                    modes.append(HandMode(naming=(JOKER,), stands_for=face))
    return moves


@pytest.mark.parametrize("seed", range(40))
def test_screens_fit_and_buttons_offer_exactly_the_legal_moves(seed):
    events = []
    course = list(random_game(Random(seed)))[-150:]
    for _, _, state, happened in course:
        events += happened
        game = worst_case(state, events[-30:])
        frame = Frame(
            game.table, state.view(None), state.hands, happened, 1, 2, places(state), True
        )
        no_dm = set(game.table.people)
        for screen in (
            table_screen(ENGLISH, visible_to(game, None), ART, no_dm),
            replay_screen(ENGLISH, frame, ART),
        ):
            assert not reading.limit_problems(screen.components)
        for seat in {state.turn.seat, state.seats[0]}:
            catch = read_action(seat, "catch")  # on offer whether or not it would succeed
            legal = set(legal_moves(state.view(seat))) - {Leave(seat)}
            offered = reachable_moves(game, seat)
            assert legal <= offered <= legal | {catch}
    assert not reading.limit_problems(
        lobby_screen(ENGLISH, replace(game.table, closing=None), ART).components
    )


@pytest.mark.parametrize("preset", PRESETS)
def test_every_house_rule_changes_the_explanation(preset):
    base = house(preset, jokers=True, last_card="automatic")
    for setting, length in product(SETTINGS, ("match", "round", "rounds")):
        rules = chosen(base, "length", length)
        offered = {chosen(rules, setting, each) for each in list(choices(rules, setting))[:12]}
        offered = [each for each in offered if matters(each, setting) and not conflict(each)]
        explained = {
            explanation(each).split("**Different")[0].split("Code: ")[0] for each in offered
        }
        assert len(explained) == len(offered), setting


def explanation(rules):
    return reading.words(rules_pages(ENGLISH, "ours", rules)[0].components)


def test_the_explanation_says_what_is_easily_missed():
    assert "the cheapest hand wins" in explanation(house("kids", reshuffle=False))
    assert "You do not draw again" in explanation(house("family"))
    assert "Its rank does not count" in explanation(house())
    assert "call" not in explanation(house(last_card="no-call", last_card_penalty=5)).replace(
        "no call", ""
    )


@pytest.mark.parametrize("seed", range(3))
def test_a_table_with_a_row_for_every_card_is_explained_within_the_limits(seed):
    rng, rules = Random(seed), house("makao", jokers=True, runs=True, draws=7, reshuffle=False)
    for card in rules.deck:
        rules = with_jobs(rules, card, random_jobs(rng))
    table = replace(game_at(next(random_game(rng))[0], ()).table, rules=rules)
    for screen in (table_rules_screen(ENGLISH, table), lobby_screen(ENGLISH, table, ART)):
        assert not reading.limit_problems(screen.components)


def test_every_refusal_and_hint_has_words():
    assert set(refusals.WORDS) == {*Illegal, *Conflict}
    assert len(refusals.WORDS) == len(Illegal) + len(Conflict)
    assert set(hints.REASONS) == set(Reason)


def test_the_deck_is_58_distinct_emojis_and_suits_differ_without_colour():
    pictures = {name: paint() for name, paint in card_images.painters().items()}
    assert len(set(pictures.values())) == 58
    assert all(len(png) < 256 * 1024 for png in pictures.values())
    suits = [Image.open(io.BytesIO(png)) for name, png in pictures.items() if "suit_" in name]
    assert {image.size for image in suits} == {(128, 128)}
    assert len({image.getpixel((64, 64)) for image in suits}) == 4
    shapes = [
        [shade < 170 for shade in each.resize((22, 22)).convert("L").tobytes()] for each in suits
    ]
    for index, shape in enumerate(shapes):
        for other in shapes[:index]:
            assert sum(a != b for a, b in zip(shape, other, strict=True)) > 20


def test_the_explanation_agrees_with_the_engine_on_two_skips_and_on_a_drawn_card():
    two_eights = position(house("black-jack"), "8C 8H KD KD", IDLE)
    assert events_of(two_eights, "0:8C+8H").count(Skipped(1)) == 1
    assert "no player loses more than one turn" in explanation(house("black-jack"))
    assert after(position(house("prsi"), "KH KD", IDLE, stock="7C 8D"), "0:draw").turn.seat == 1
    assert "Drawing ends your turn" in explanation(house("prsi"))
    assert "may pass" not in explanation(house("prsi"))
