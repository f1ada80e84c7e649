"""Every screen, in every position of random games, fits Discord's limits."""

import io
from dataclasses import replace
from random import Random

import pytest
from PIL import Image

from bot.screens import deck, hints, refusals
from bot.screens.art import Art
from bot.screens.hand import Pose, hand_screen
from bot.screens.lobby import lobby_screen
from bot.screens.replay import replay_screen
from bot.screens.rules import rules_screen
from bot.screens.table import table_screen
from bot.services import steps
from bot.services.refusals import No
from bot.services.replays import Frame
from bot.services.scene import scene_for
from data.tables import Departure, Ending, Gain, Pace, Player
from engine.computers.hints import Reason
from engine.house_rules import SETTINGS, Conflict, choices, chosen
from engine.legality import Refusal, legal_moves
from engine.moves import Leave, read_action
from engine.presets import PRESETS
from engine.view import Phase, Showdown
from tests import reading
from tests.data.test_stored_form import game_at
from tests.engine.positions import house
from tests.engine.random_games import random_game

ART = Art(dict.fromkeys(deck.painters(), 2**63))


def worst_case(state, events):
    """The longest names, with everything that a screen can add."""
    game = game_at(state, events)
    players = tuple(
        Player(
            p.user_id,
            "*" * 32,
            missed=1,
            departure=Departure.REMOVED if seat in state.leavers else None,
        )
        for seat, p in enumerate(game.table.players)
    )
    last = Showdown(None, (), (999,) * len(players))
    table = replace(game.table, players=players, casual=True, channel_name="x" * 100)
    table = replace(table, pace=Pace.SLOW, last_showdown=last)
    gains = tuple(Gain(p.user_id, 12345, 1234, -123, True) for p in players)
    game = replace(game, table=replace(table, stop_votes=tuple(table.people)[1:], gains=gains))
    return steps.close(game, Ending.FINISHED) if state.phase is Phase.OVER else game


def reachable_moves(game, seat):
    """Every move that a hand's buttons lead to, through its pickers."""
    scene = scene_for(game, game.table.players[seat].user_id)
    poses, seen, moves = [Pose(page=page) for page in range(4)], set(), set()
    while poses:
        screen = hand_screen(scene, ART, poses.pop(), ephemeral=True)
        assert not reading.limit_problems(screen.components)
        for action in {
            each["custom_id"] for each in reading.lit(screen.components).values()
        } - seen:
            seen.add(action)
            verb, *_, detail = action.split(":")
            if verb == "move":
                moves.add(read_action(seat, detail))
            elif verb in ("pick", "name_suit"):
                cards = read_action(seat, detail).cards if detail else ()
                poses.append(Pose(picked=cards) if verb == "pick" else Pose(naming=cards))
    return moves


@pytest.mark.parametrize("seed", range(40))
def test_screens_fit_and_buttons_offer_exactly_the_legal_moves(seed):
    events = []
    course = list(random_game(Random(seed)))[-150:]
    for _, _, state, happened in course:
        events += happened
        game = worst_case(state, events[-30:])
        frame = Frame(game.table, state.view(None), state.hands, happened, 1, 2)
        no_dm = set(game.table.people)
        for screen in (table_screen(scene_for(game, None), ART, no_dm), replay_screen(frame, ART)):
            assert not reading.limit_problems(screen.components)
        for seat in {state.turn.seat, state.seats[0]}:
            catch = read_action(seat, "catch")  # on offer whether or not it would succeed
            legal = set(legal_moves(state.view(seat))) - {Leave(seat)}
            offered = reachable_moves(game, seat)
            assert legal <= offered <= legal | {catch}
    assert not reading.limit_problems(
        lobby_screen(replace(game.table, ending=None), ART).components
    )


@pytest.mark.parametrize("preset", PRESETS)
def test_every_house_rule_changes_the_explanation(preset):
    base = replace(house(preset), jokers=True, spade_queen=True)
    base = chosen(chosen(base, "last_card", "automatic"), "length", "match")
    for setting in SETTINGS:
        offered = list(choices(base, setting))[:12]
        screens = [rules_screen("ours", chosen(base, setting, each)) for each in offered]
        explained = {reading.words(each.components).split("**Different")[0] for each in screens}
        assert len(explained) == len(offered) or (setting, preset) == ("twos", "mau-mau"), setting


def test_every_refusal_and_hint_has_words():
    assert set(refusals.WORDS) == {*No, *Refusal, *Conflict}
    assert len(refusals.WORDS) == len(No) + len(Refusal) + len(Conflict)
    assert set(hints.REASONS) == set(Reason)


def test_the_deck_is_58_distinct_emojis_and_suits_differ_without_colour():
    pictures = {name: paint() for name, paint in deck.painters().items()}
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
