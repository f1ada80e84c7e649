"""However many rows a card table has, nothing that explains it is cut."""

import re
from dataclasses import replace

import pytest

from bot.screens.kit.art import TEXT_ONLY
from bot.screens.kit.card_words import SUIT_SIGNS, card_sign, rank_sign
from bot.screens.kit.translator import ENGLISH
from bot.screens.lobby.waiting import lobby_screen
from bot.screens.rules.card_editor import card_editor_screen
from bot.screens.rules.card_jobs import each_job
from bot.screens.rules.explanation import brief, rules_pages, table_rules_screen
from bot.screens.rules.settings import WORDS, choice_words
from data.stored.rules_code import read
from engine.cards import JOKER
from engine.dealing import new_game
from engine.house_rules import SETTINGS
from engine.presets import CLASSIC, PRESETS
from tests import reading
from tests.rules.helpers import busy
from tests.table.games import game_at


def table_with(rules):
    table = game_at(*new_game(CLASSIC, 10, "seed")).table
    players = tuple(replace(player, name="*" * 32) for player in table.players)
    return replace(table, players=players, rules=rules, rules_name="*" * 32)


@pytest.mark.parametrize("rows", [0, 1, 2, 3, 5, 8, 20, 48])
def test_no_screen_is_shortened(rows):
    table = table_with(busy(rows))
    pages = rules_pages(ENGLISH, table.rules_name, table.rules)
    screens = [
        *pages,
        table_rules_screen(ENGLISH, table),
        lobby_screen(ENGLISH, table, TEXT_ONLY),
        *(card_editor_screen(ENGLISH, table, card) for card in table.rules.deck[:13]),
    ]
    for screen in screens:
        assert not reading.limit_problems(screen.components)
        assert not re.search("(?m)…$", reading.words(screen.components))
    assert ("Card jobs" in reading.lit(screens[len(pages)].components)) == (len(pages) == 2)
    assert read(reading.words(pages[-1].components).partition("Code: ")[2]) == table.rules


def named_in(spans, card):
    for first, *rest in map(str.split, re.findall("`([^`]+)`", spans)):
        if first in SUIT_SIGNS.values():
            if first == SUIT_SIGNS.get(card.suit) and rank_sign(card.rank) in rest:
                return True
        elif {card_sign(ENGLISH, card), rank_sign(card.rank)} & {first, *rest}:
            return True
    return False


def test_the_second_page_gives_every_card_exactly_its_jobs_and_its_cost():
    rules = busy(48)
    words = reading.words(rules_pages(ENGLISH, "ours", rules)[1].components)
    lines = re.findall(r"(?m)^- (\w.*): (`.*)$", words)
    costs = re.findall(r"(`[^,]+`) (\d+)", words.split("**Costs**")[1])
    for card in {*rules.deck, JOKER}:
        told = {job.lower() for job, spans in lines if named_in(spans, card)}
        assert told == set(each_job(ENGLISH, replace(rules.jobs(card), cost=None)))
        assert [int(cost) for spans, cost in costs if named_in(spans, card)] == [rules.cost(card)]


@pytest.mark.parametrize("preset", PRESETS)
def test_a_preset_takes_two_lines_of_the_lobby_and_one_page_of_rules(preset):
    assert len(re.sub("[`\ufe0e]", "", brief(ENGLISH, PRESETS[preset]))) <= 70
    assert len(rules_pages(ENGLISH, preset, PRESETS[preset])) == 1


def test_a_closed_menu_on_a_phone_shows_enough_to_tell_its_choices_apart():
    for setting in set(WORDS) - {"target"}:
        labels = [choice_words(ENGLISH, setting, each) for each in SETTINGS[setting].choices]
        assert len({label[:23] for label in labels}) == len(labels), labels
