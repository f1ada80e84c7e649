"""Each language fits Discord's limits, and all of them can sit at one table."""

import re
from dataclasses import replace
from random import Random

import pytest

from bot.screens.kit import catalogues, components
from bot.screens.kit.words import medal
from bot.screens.layout.hand import hand_screen
from bot.screens.layout.table import table_screen
from bot.screens.lobby.waiting import host_options_screen, lobby_screen
from bot.screens.nights.board import board_screen, standings_screen
from bot.screens.rules.card_editor import card_editor_screen, cost_form
from bot.screens.rules.editor import code_form, target_form
from bot.screens.rules.explanation import rules_pages
from bot.screens.table.actions import HandMode
from bot.services.table.visible_game import visible_to
from engine.presets import PRESETS
from scripts.screens import discord_locale
from tests import reading
from tests.engine.random_games import random_game
from tests.languages import tour
from tests.languages.tour import LANGUAGES
from tests.nights.values import full_night, play_round
from tests.rules.helpers import busy
from tests.table.games import ART, worst_case

each_language = pytest.mark.parametrize("language", catalogues.languages())


@pytest.fixture(scope="module")
def worst_games():
    games = []
    for seed in range(6):
        course = list(random_game(Random(seed)))
        events = [event for *_, happened in course[-30:] for event in happened]
        games += [worst_case(state, events[-30:]) for *_, state, _ in course[:-60:-6]]
    return games


def assert_fit(screens):
    for screen in screens:
        assert not reading.limit_problems(screen.components), screen


@each_language
def test_the_worst_tables_hands_and_nights_fit(language, worst_games):
    t = catalogues.translator(language)
    for game in worst_games:
        assert_fit([table_screen(t, visible_to(game, None), ART, set(game.table.people))])
        visible = visible_to(game, game.table.players[game.state.turn.seat].user_id)
        modes = HandMode(), HandMode(reading=True), HandMode(leaving=True)
        assert_fit(hand_screen(t, visible, ART, mode, ephemeral=True) for mode in modes)
    played = play_round(full_night(), lambda user_ids: ((1, 1, 3, 4, 5), ()))
    assert_fit([board_screen(t, full_night()), board_screen(t, played)])
    assert_fit([standings_screen(t, played, 1, 0)])


@each_language
def test_rules_and_their_editors_fit_with_nothing_cut(language, worst_games, monkeypatch):
    monkeypatch.setattr(components, "_shorten_to_fit", lambda texts: None)
    t, rng = catalogues.translator(language), Random(0)
    for rules in (*PRESETS.values(), *map(busy, (0, 1, 3, 8, 48))):
        table = replace(worst_games[0].table, rules=rules, closing=None)
        assert_fit(rules_pages(t, rules.preset, rules))
        assert_fit([lobby_screen(t, table, ART), host_options_screen(t, table)])
        assert_fit(card_editor_screen(t, table, card) for card in rng.sample(rules.deck, 2))
    forms = [code_form(t, table), target_form(t, table)]
    for form in (*forms, *(cost_form(t, table, card) for card in rules.deck)):
        assert max(len(form["title"]), len(form["components"][0]["label"])) <= 45


@each_language
async def test_the_menus_fit(language, server):
    """The `server` fixture checks every message that was sent."""
    seen = []

    async def look(name, member, message):
        seen.append(message.text)

    visit = tour.Tour(server, discord_locale(language), look)
    await visit.lobby()
    await visit.league()
    assert catalogues.translator(language)("Your preferences") in "".join(seen)


async def test_ten_players_play_one_game_in_ten_languages(server):
    players = {language: server.member() for language in ("en", *sorted(LANGUAGES))}
    for language, member in players.items():
        member.locale = discord_locale(language)
    host, *guests = players.values()
    await server.deal(host, *guests, rules="kids")
    await server.wait(3)
    seen = {member: set() for member in players.values()}

    async def note_hands(*_):
        for member in players.values():
            seen[member].update(label for each in member.dms for label in each.labels)

    await tour.play(server, list(players.values()), note_hands)
    assert server.over
    words = {each: catalogues.translator(each)("Refresh") for each in players}
    for language, member in players.items():
        assert seen[member] & set(words.values()) == {words[language]}
    assert len(set(words.values())) > 5


@pytest.mark.parametrize("language", catalogues.FILES)
def test_a_place_at_the_start_of_a_line_does_not_begin_a_list(language):
    line = medal(catalogues.translator(language), 4) + " Ann"
    assert line.startswith("4")
    assert not re.match(r"\d+[.)] ", line)
