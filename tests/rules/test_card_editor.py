"""Giving cards jobs from the menus."""

import re
from dataclasses import fields

import pytest

from data.stored.rules_code import write
from engine.card_table import Jobs
from engine.cards import Card, Rank
from engine.presets import PRESETS
from tests.engine.positions import giving, house
from tests.rules.helpers import editing


async def editing_card(server, *picks, **options):
    host, editor = await editing(server, **options)
    await host.press(editor, "Cards")
    await host.press(editor, "Edit a card")
    for pick in picks:
        await host.choose(editor, pick)
    return host, editor


async def tick(member, editor, *labels):
    [menu] = [each for each in editor.parts(3) if each.get("min_values") == 0]
    values = [each["value"] for each in menu["options"] if each["label"] in labels]
    assert len(values) == len(labels)
    await member.server.wait(0.11)
    await member.actor.select(editor.message, values, custom_id=menu["custom_id"])


def marked(editor):
    return [
        each["label"] for menu in editor.parts(3) for each in menu["options"] if each["default"]
    ]


def jobs(server, target):
    return server.stored().table.rules.cards.jobs(target)


async def test_a_rank_is_given_jobs_which_the_lobby_shows_and_rules_explains(server):
    ann, editor = await editing_card(server, "Sevens")
    assert "Sevens: no job" in editor.text
    await ann.choose(editor, "Previous player draws 3")
    await tick(ann, editor, "Reverse play", "Cannot be your last card")
    await ann.choose(editor, "Costs 20")
    assert marked(editor) == [
        *("Sevens", "In every suit", "Played as usual", "Previous player draws 3"),
        *("Reverse play", "Cannot be your last card", "Costs 20"),
    ]
    line = "Sevens: previous player draws 3, reverse play, cannot be your last card, cost 20"
    assert line in server.table.text
    explained = (await ann.press(server.table, "Rules")).text
    for words in ("sevens 20", "cannot go out on these: sevens", "is drawn at once"):
        assert words in explained

    await tick(ann, editor)
    assert jobs(server, Rank.SEVEN) == Jobs(draw=3, backwards=True, cost=20)
    await ann.press(editor, "Reset")
    assert server.stored().table.rules == PRESETS["classic"]
    assert "Reset" not in editor.lit


async def test_every_job_can_be_given(server):
    ann, editor = await editing_card(server, "Nines")
    given = []
    for menu in editor.parts(3)[2:4]:
        for each in menu["options"]:
            await ann.choose(editor, each["label"])
            assert each["label"] in marked(editor)
            given.append(jobs(server, Rank.NINE))
    assert len({(each.wild, each.names, each.own_colour) for each in given}) == 7
    assert len({(each.draw, each.backwards) for each in given}) == 21
    for each in editor.parts(3)[4]["options"]:
        await tick(ann, editor, each["label"])
        given.append(jobs(server, Rank.NINE))
    await ann.choose(editor, "Costs 20")
    await ann.choose(editor, "Jokers")
    await ann.press(editor, "Add jokers")
    await ann.choose(editor, "Stands for any card")
    assert "Jokers: stand for any card that could be played\n" in server.table.text
    given += [jobs(server, Rank.NINE), jobs(server, Rank.JOKER)]
    assert all(any(getattr(each, job.name) for each in given) for job in fields(Jobs))


async def test_a_card_cannot_both_play_again_and_start_a_melee(server):
    ann, editor = await editing_card(server, "Nines")
    await tick(ann, editor, "Play again", "Start a melee")
    assert "only one of those" in editor.text
    assert server.stored().table.rules == PRESETS["classic"]


async def test_one_card_keeps_its_own_jobs_when_its_rank_changes(server):
    ann, editor = await editing_card(server, "Kings", "Only the king of hearts")
    await ann.choose(editor, "Next player draws 5")
    await ann.choose(editor, "In every suit")
    assert "These keep jobs of their own: king of hearts." in editor.text
    await tick(ann, editor, "Skip the next player")
    assert jobs(server, Card("KH")) == Jobs(draw=5)
    assert (
        "- Kings: skip the next player\n- King of hearts: next player draws 5" in server.table.text
    )


async def test_the_jokers_are_added_and_then_given_jobs(server):
    ann, editor = await editing_card(server, "Jokers")
    await ann.press(editor, "Add jokers")
    await ann.choose(editor, "No penalty")
    assert "Jokers: two a deck\n- Jokers: wild, name the next suit\n" in server.table.text


@pytest.mark.parametrize(("typed", "cost"), [(" 37 ", 37), ("0", 0), ("101", 5), ("-1", 5)])
async def test_any_cost_can_be_typed(server, typed, cost):
    ann, editor = await editing_card(server, "Fives")
    await ann.press(editor, "Other cost")
    answer = await ann.actor.submit_modal(ann.last, {"value": typed})
    assert f"Costs {cost}" in marked(editor)
    assert ("from 0 to 100" in str(answer.response.components)) == (cost == 5)


@pytest.mark.parametrize(
    ("others", "pick", "reason"),
    [
        ({"no_going_out": True}, "Cannot be your last card", "Nobody could ever go out"),
        ({"skip": True}, "Wild, and names a suit", "No card could start the pile"),
        ({"cost": 0}, "Costs 0", "could never end"),
    ],
)
async def test_cards_that_make_the_game_impossible_are_refused_with_the_reason(
    server, others, pick, reason
):
    rules = giving(house(deck_size=32), "7 8 9 T J Q K", **others)
    _, editor = await editing_card(server, "Aces", pick, rules=write(rules))
    assert reason in editor.text
    assert pick not in marked(editor)
    assert server.stored().table.rules == rules


async def test_a_menu_drawn_for_a_longer_deck_says_that_its_card_is_gone(server):
    ann, editor = await editing_card(server, "Twos")
    await ann.choose(await ann.host_option(server.table, "House rules"), "Start from: prsi")
    await ann.choose(editor, "Next player draws 2")
    assert "does not have that card" in editor.text
    assert server.stored().table.rules == PRESETS["prsi"]


async def test_countdown_offers_no_wild_and_no_cost(server):
    _, editor = await editing_card(server, "Eights", rules="countdown")
    assert "Eights: no job" in editor.text
    offered = [each["label"] for menu in editor.parts(3) for each in menu["options"]]
    assert not [label for label in offered if label.startswith(("Wild", "Costs"))]


async def test_cards_stay_as_they_were_dealt(server):
    ann, editor = await editing_card(server, "Twos", computers=1)
    await ann.press(server.table, "Start")
    assert "already dealt" in (await ann.choose(editor, "Next player draws 2")).text
    assert server.stored().table.rules == PRESETS["classic"]


async def test_a_ranks_cost_reaches_its_card_that_has_a_job(server):
    ann, editor = await editing_card(server, "Queens", "Costs 20", rules="family")
    assert (jobs(server, Card("QS")).draw, server.stored().table.rules.cost(Card("QS"))) == (5, 20)
    assert re.findall("(?m)^- (.*:.*)", server.table.text) == ["Queens: cost 20"]
    await ann.choose(editor, "Costs 10")
    assert server.stored().table.rules == PRESETS["family"]


async def test_a_card_keeps_a_cost_of_its_own_until_it_is_reset(server):
    picks = "Queens", "Only the queen of spades", "Costs 40", "In every suit", "Costs 20"
    ann, editor = await editing_card(server, *picks, rules="family")
    assert jobs(server, Card("QS")) == Jobs(draw=5, cost=40)
    await ann.choose(editor, "Only the queen of spades")
    await ann.press(editor, "Reset")
    assert jobs(server, Card("QS")) == Jobs(draw=5, cost=20)


async def test_a_released_code_keeps_its_cheaper_queen_of_spades_and_says_so(server):
    lobby = await server.lobby(server.member(), rules="C8-12V8-HRTN-119Q-W")
    rules = server.stored().table.rules
    assert (rules.cost(Card("QH")), rules.cost(Card("QS"))) == (20, 10)
    assert "Queen of spades: next player draws 5, cost 10" in lobby.text
