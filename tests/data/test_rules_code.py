"""Rules codes are a released format: those pinned here must be read alike for ever."""

from dataclasses import fields, replace
from itertools import product
from random import Random

import pytest

from data.stored import code_slots, rules_code
from data.stored.rules_code import DamagedCode, NewerCode, read, sealed, write
from engine.card_table import Jobs
from engine.house_rules import COSTS, PENALTY_SIZES, SETTINGS, with_jobs
from engine.presets import PRESETS
from engine.rules import Rules
from tests.data.pinned_codes import PINNED, facts
from tests.engine.positions import giving, house
from tests.engine.random_games import random_jobs, random_rules

CODE = "C8-1C76-SAQR-TN10-0T0"
OURS = giving(house("makao", deal=6), "7H", skip=True, cost=20)


@pytest.mark.parametrize("code", PINNED)
def test_a_released_code_means_what_it_meant(code):
    meant = set(PINNED[code].split())
    assert meant <= facts(read(code))
    assert {fact for fact in facts(read(code)) if ":" in fact} <= meant, "a row too many"


def test_rules_come_back_from_their_code():
    rng = Random(1)
    for rules in [*PRESETS.values(), *(random_rules(rng) for _ in range(200))]:
        assert read(write(rules)) == rules


def test_every_setting_choice_job_and_preset_has_its_place():
    assert {*code_slots.SETTINGS, "preset", "cards"} == {each.name for each in fields(Rules)}
    for name, values in code_slots.SETTINGS.items():
        assert set(SETTINGS[name].choices) <= set(values)
    assert set(code_slots.JOBS) == {each.name for each in fields(Jobs)}
    assert set(PENALTY_SIZES) <= set(code_slots.JOBS["draw"])
    assert set(COSTS) <= set(code_slots.JOBS["cost"])
    assert set(PRESETS) <= set(code_slots.BASES)


def test_a_code_is_short_and_the_longest_is_still_read():
    assert write(OURS) == CODE
    rng, rules = Random(2), house(jokers=True)
    for card in rules.deck:
        rules = with_jobs(rules, card, replace(random_jobs(rng), cost=rng.randrange(60, 100)))
    assert read(write(rules)) == rules
    assert len(write(rules)) < rules_code.LONGEST * 0.6


@pytest.mark.parametrize(
    "typed",
    [
        f"  {CODE}\n",
        CODE.lower(),
        f"`{CODE}`",
        f"```\n{CODE}\n```",
        f"“{CODE}”.",
        f"**{CODE}**",
        f"__{CODE}__",
        f"Code: {CODE} Keep it, and give it as rules: on any server",
        f"/eights start rules:{CODE} pace:slow",
        f"our C8 rules are {CODE}, have fun",
        CODE.replace("-", ""),
        CODE.replace("-", " "),
        CODE.replace("-", "–"),
        CODE.replace("-", "\\-"),
        CODE.replace("-", "-\u200b"),
        CODE.replace("SAQR", "SA\nQR"),
        CODE.replace("0", "O").replace("1", "l"),
        "".join(chr(ord(letter) + 0xFEE0) for letter in CODE),  # from a Japanese keyboard
    ],
)
def test_a_code_survives_the_ways_people_copy_it(typed):
    assert read(typed) == read(CODE)
    assert read(typed).deal == 6


def test_any_one_slip_is_noticed():
    body = CODE[3:].replace("-", "")
    slips = {body[:cut] for cut in range(1, len(body))}
    for at, digit in product(range(len(body)), "0123456789ABCDEFGHJKMNPQRSTUVWXYZ"):
        slips |= {body[:at] + digit + body[at + 1 :], body[:at] + digit + body[at:]}
        slips |= {body[:at] + body[at + 1 :]}
        slips |= {body[:at] + body[at : at + 2][::-1] + body[at + 2 :]}
    for typed in [*(f"C8-{slip}" for slip in slips - {body}), CODE[1:], CODE[3:]]:
        with pytest.raises(DamagedCode):
            read(typed)


@pytest.mark.parametrize(
    "numbers", [[2, 0], [2, 0, 5], [1, 99], [1, 0, 100, 1], [1, 0, 0, 9], [1, 0, 128, 10**9]]
)
def test_a_whole_code_that_this_release_cannot_read_is_told_from_a_damaged_one(numbers):
    with pytest.raises(NewerCode):
        read(sealed(numbers))


@pytest.mark.parametrize("name", ["", "makao", "Crazy 8s", "8 américain", "huit-americain", "C8"])
def test_a_name_is_no_code(name):
    assert read(name) is None
