"""Rules by their other names, by a name that a preset has since taken, and by code."""

import pytest

from bot.services.rules import rule_sets
from data.model.table import Kind
from data.stored.rules_code import sealed, write
from engine.presets import PRESETS
from tests.engine.positions import giving, house
from tests.rules.helpers import busy, editing
from tests.simulated_chat import Chat

OURS = giving(house("makao", deal=6, length="rounds", rounds=2), "7H", skip=True)
CODE = write(OURS)


async def labels(member, typed):
    await member.server.wait(0.11)
    found = await member.actor.autocomplete(member.server.channel, "eights start", "rules", typed)
    return [choice["name"] for choice in found]


async def started_with(member, **options):
    await member.server.lobby(member, **options)
    table = member.server.stored().table
    await member.command("eights stop")
    return table


async def test_a_game_is_found_by_its_other_names_whether_picked_or_typed(server):
    ann = server.member()
    for typed, preset in {
        "Prší": "prsi",
        "PRS\u030cI\u0301": "prsi",
        "Macau": "makao",
        "Black Jack": "black-jack",
        "8 américain": "huit-americain",
        "8 americain": "huit-americain",
        "tschau_sepp": "tschau-sepp",
        "Crates": "creights",
        "craits": "creights",
        "Last One": "last-one",
        "Suits": "classic",
    }.items():
        assert (await ann.suggestions("eights start", "rules", typed))[0] == preset
        assert (await started_with(ann, rules=typed)).rules == PRESETS[preset]
    [label] = await labels(ann, "maca")
    assert label.startswith("makao · Macau")
    assert (await started_with(ann, rules=label)).rules == PRESETS["makao"]


@pytest.fixture
async def boss(server, monkeypatch):
    """Who saved "Makao", and made it the default, before there was such a preset."""
    boss = server.member(manage_guild=True)
    with monkeypatch.context() as earlier_release:
        earlier_release.setattr(rule_sets, "PRESETS", ["kids"])
        earlier_release.setattr(rule_sets, "_PRESETS", rule_sets._PRESETS[:5])
        await boss.command("houserules save", name="Makao", rules="kids")
        await boss.command("houserules default", name="Makao")
    return boss


async def test_a_saved_set_keeps_its_name_and_the_preset_stays_in_reach(server, boss):
    assert await boss.suggestions("eights start", "rules", "mak") == ["Makao", "preset:makao"]
    assert (await started_with(boss)).rules == PRESETS["kids"]
    assert (await started_with(boss, rules="makao")).rules == PRESETS["kids"]
    for name in ("preset:makao", "Macau"):
        assert (await started_with(boss, rules=name)).rules == PRESETS["makao"]
    _, editor = await editing(server, boss)
    await boss.choose(editor, "Start from: preset:makao")
    assert server.stored().table.rules == PRESETS["makao"]
    assert "Replaced" in (await boss.command("houserules save", name="makao")).text


async def test_such_a_set_can_be_deleted_but_the_preset_cannot(server, boss):
    await boss.command("houserules default", name="preset:makao")
    await boss.command("league rules", rules="preset:makao")
    assert await boss.suggestions("houserules delete", "name") == ["Makao"]
    assert "built in" in (await boss.command("houserules delete", name="preset:makao")).text
    assert "Deleted" in (await boss.command("houserules delete", name="makao")).text
    assert "built in" in (await boss.command("houserules delete", name="makao")).text
    assert (await started_with(boss, rules="makao")).rules == PRESETS["makao"]


async def test_a_season_fixed_to_such_a_set_does_not_change_the_preset(server, boss):
    await boss.command("league rules", rules="makao")
    assert (await started_with(boss, rules="makao")).kind is Kind.RANKED
    table = await started_with(boss, rules="preset:makao")
    assert (table.rules, table.kind) == (PRESETS["makao"], Kind.CASUAL)
    assert "This season ranks only" in (await boss.command("houserules delete", name="makao")).text


async def test_anyone_takes_a_tables_rules_away_as_a_code(server):
    ann, editor = await editing(server)
    bob = server.member()
    assert "Copy code" not in (await bob.press(server.table, "Rules")).labels
    await ann.choose(editor, "Deal: 9 cards")
    explained = await bob.press(server.table, "Rules")
    copied = await bob.press(explained, "Copy code")
    assert copied.message.ephemeral
    assert f"`{copied.message.content}`" in explained.text
    assert (await ann.press(editor, "Copy code")).text == copied.text
    await ann.command("eights stop")
    assert await bob.suggestions("eights start", "rules", copied.text.lower()) == [copied.text]
    assert (await started_with(bob, rules=copied.text)).rules == house(deal=9)
    assert "Deal: 9 cards" in (await bob.command("eights rules", rules=copied.text)).text


async def test_a_code_works_in_a_chat_and_can_be_pasted_into_its_lobby(server):
    ann = server.member()
    Chat(server, ann)
    _, editor = await editing(server, ann, rules=write(house(deal=9)))
    assert server.stored().table.rules == house(deal=9)
    for typed, shown in ((CODE[:-2], "is damaged"), (f"`{CODE}`", "Each change shows")):
        await ann.press(editor, "Paste code")
        await ann.actor.submit_modal(ann.last, {"value": typed})
        assert shown in editor.text
    assert server.stored().table.rules == OURS


async def test_a_solo_game_by_code_is_as_long_as_the_code_says(server):
    hand = await server.member().command("eights solo", rules=CODE)
    assert "Round 1 of 2" in hand.text


async def test_a_server_saves_a_code_or_makes_it_its_default_or_its_seasons_rules(server):
    boss = server.member(manage_guild=True)
    await boss.command("houserules save", name="Pub", rules=CODE)
    assert (await started_with(boss, rules="pub")).rules == OURS
    await boss.command("houserules default", name=CODE)
    assert (await started_with(boss)).rules == OURS
    await boss.command("league rules", rules=CODE)
    assert (await started_with(boss, rules=CODE)).kind is Kind.RANKED
    assert (await started_with(boss, rules="makao")).rules == PRESETS["makao"]


async def test_a_code_that_cannot_be_used_says_why(server):
    ann = server.member()
    for code, reason in {
        CODE[:-1]: "is damaged",
        CODE.replace("1", "2", 1): "is damaged",
        sealed([2, 0]): "newer version",
        write(house(deal=40)): "newer version",
        write(house("countdown", reshuffle=False)): "always reshuffles",
    }.items():
        assert reason in (await ann.command("eights start", rules=code)).text
        assert await ann.suggestions("eights start", "rules", code) == []


async def test_rules_too_long_for_one_message_come_in_two(server):
    ann, code = server.member(), write(busy(48))
    assert await ann.suggestions("eights start", "rules", code) == []
    await ann.command("eights rules", rules=code)
    first, second = ann.private
    assert "under **Card jobs**" in first.text
    assert "more changes to the cards" in (await server.lobby(ann, rules=code)).text
    explained = await ann.press(server.table, "Rules")
    assert (await ann.press(explained, "Card jobs")).text == second.text
