import re
from dataclasses import replace

import pytest

from bot.screens.kit.actions import parse
from bot.screens.kit.translator import ENGLISH
from bot.screens.rules.editor import editor_screen
from bot.screens.rules.settings import TOPICS, choice_words
from bot.services.rules.refusals import SAVED_RULE_SETS
from data.stored.rules_code import write
from engine.cards import Card
from engine.conflicts import conflict
from engine.house_rules import SETTINGS, choices, chosen, current
from engine.presets import CLASSIC, PRESETS
from engine.rules import Penalties
from tests import reading
from tests.engine.positions import IDLE, giving, house, position
from tests.rules.helpers import editing
from tests.simulated_server import sign
from tests.table.games import dealt


async def test_every_choice_of_every_setting_can_be_made_from_the_menus(server):
    ann, editor = await editing(server, rules="advanced")
    made, preset = set(), PRESETS["advanced"]
    lengths = {"rounds": "a number of rounds", "play_on": "one round", "knock_out": "match"}
    for topic, settings in TOPICS.items():
        if topic != "Game":
            await ann.press(editor, topic)
            assert len(editor.parts(3)) + len(editor.labels) <= 7, "it must fit a phone"
        for setting in (each for each in settings if each != "target"):
            if setting in lengths:
                await ann.choose(editor, f"Game: {lengths[setting]}")
            own = current(preset, setting)
            for choice in (*choices(preset, setting), own):
                words = choice_words(ENGLISH, setting, choice)
                await ann.choose(editor, words)
                assert current(server.stored().table.rules, setting) == choice
                in_title = setting in ("length", "rounds", "knock_out")
                assert (words in server.table.text) == (choice != own and not in_title)
            made.add(setting)
        if topic != "Game":
            await ann.press(editor, "Back")
    assert made == set(SETTINGS) - {"target"}


@pytest.mark.parametrize(
    ("typed", "target"), [(" 250 ", 250), ("24", 100), ("ten", 100), ("²", 100)]
)
async def test_the_target_is_typed_in_a_form(server, typed, target):
    ann, editor = await editing(server)
    await ann.press(editor, "Target: 100")
    answer = await ann.actor.submit_modal(ann.last, {"value": typed})
    assert f"match to {target}" in server.table.text
    assert ("from 25 to 500" in str(answer.response.components)) == (target == 100)


def offered(editor):
    return [each["label"] for menu in editor.parts(3) for each in menu["options"]]


async def test_an_impossible_combination_is_not_offered_and_an_older_menu_says_why(server):
    ann, older = await editing(server, computers=5)
    editor = await ann.host_option(server.table, "House rules")
    await ann.choose(editor, "Start from: mau-mau")
    assert not {"Game: Countdown", "Deal: 9 cards"} & set(offered(editor))
    await ann.choose(older, "Game: Countdown")
    assert "needs twos to sixes" in older.text
    assert server.stored().table.rules == PRESETS["mau-mau"]
    await ann.choose(editor, "Deal: 8 cards")
    assert "under 10 cards" in (await server.member().press(server.table, "Join")).text


@pytest.mark.parametrize("preset", PRESETS)
def test_no_menu_offers_what_it_would_refuse_or_what_would_change_nothing(preset):
    table = replace(dealt(CLASSIC, 7, "seed").table, rules=PRESETS[preset])
    for page in range(len(TOPICS)):
        parts = reading.walk(editor_screen(ENGLISH, table, [], page).components)
        for menu in (each for each in parts if each.get("custom_id", "").startswith("set_rule")):
            setting = parse(menu["custom_id"]).setting
            for each in menu["options"]:
                choice = choices(table.rules, setting)[int(each["value"])]
                rules = chosen(table.rules, setting, choice)
                assert not conflict(rules, 8 if rules.partners else 7)
                assert rules.plays_like(table.rules) == each["default"], each["label"]


async def test_a_shorter_deck_keeps_the_jobs_of_its_missing_cards(server):
    ann, editor = await editing(server, rules="makao")
    await ann.press(editor, "Deck")
    await ann.choose(editor, "Deck: 32 cards, 7 to ace")
    assert re.findall("(?m)^- (.*:.*)", server.table.text) == ["Deck: 32 cards, 7 to ace"]
    assert "Twos" not in (await ann.press(server.table, "Rules")).text
    await ann.choose(editor, "Deck: 52 cards")
    assert server.stored().table.rules == PRESETS["makao"]


async def test_the_skip_menu_keeps_a_skip_that_was_given_by_hand(server):
    ann, editor = await editing(server, rules=write(giving(CLASSIC, "7", skip=True)))
    await ann.press(editor, "Cards")
    assert "Skip: jacks" not in offered(editor)
    await ann.choose(editor, "Skip: sevens and jacks")
    assert server.stored().table.rules == giving(CLASSIC, "7 J", skip=True)
    await ann.choose(editor, "Skip: sevens")
    assert server.stored().table.rules == giving(CLASSIC, "7", skip=True)


async def test_the_queen_of_spades_menu_keeps_her_other_jobs(server):
    ann, editor = await editing(server, rules=write(giving(CLASSIC, "QS", reverse=True, cost=30)))
    await ann.press(editor, "Cards")
    await ann.choose(editor, "Queen of spades: draw 5")
    assert server.stored().table.rules == giving(CLASSIC, "QS", reverse=True, cost=30, draw=5)


async def test_a_presets_own_choice_stays_on_offer(server):
    ann, editor = await editing(server, rules="switch")
    await ann.press(editor, "Cards")
    await ann.choose(editor, "Skip: queens")
    await ann.choose(editor, "Skip: eights")
    assert server.stored().table.rules == PRESETS["switch"]


async def test_a_game_keeps_the_rules_that_it_was_dealt_with(server):
    ann, editor = await editing(server, computers=1)
    await ann.press(server.table, "Start")
    assert "already dealt" in (await ann.choose(editor, "Deal: 3 cards")).text
    assert server.stored().table.rules == PRESETS["classic"]


async def test_length_overrides_a_preset_but_countdown_refuses_one(server):
    ann = server.member()
    assert (
        "leave out `length`"
        in (await ann.command("eights start", rules="countdown", length="round")).text
    )
    assert "classic, advanced" in (await ann.command("eights start", rules="poker")).text
    assert (
        "Mau\\-Mau · match to 100"
        in (await server.lobby(ann, rules=" Mau Mau", length="match")).text
    )


async def test_saving_using_and_deleting_a_rule_set(server):
    boss, editor = await editing(server, server.member(manage_guild=True), rules="kids")
    await boss.choose(editor, "Deal: 9 cards")
    assert (
        "Saved **Gran's way**" in (await boss.command("houserules save", name=" Gran's  way ")).text
    )
    await boss.command("houserules default", name="GRAN'S WAY")
    await boss.command("eights stop")
    assert await boss.suggestions("eights start", "rules") == ["Gran's way", *PRESETS]
    assert await boss.suggestions("eights start", "rules", "gran") == ["Gran's way"]
    assert await boss.suggestions("houserules delete", "name") == ["Gran's way"]

    seen = await server.lobby(boss)
    assert "Gran's way" in seen.text
    assert "Deal: 9 cards" in seen.text
    await boss.command("houserules delete", name="gran's way")
    assert server.stored().table.rules.deal == 9
    await boss.command("eights stop")
    assert "Classic" in (await server.lobby(boss)).text


async def test_saved_sets_have_limits(server):
    boss = server.member(manage_guild=True)

    async def save(name):
        return (await boss.command("houserules save", name=name)).text

    assert "it has none" in await save("ours")
    await server.lobby(boss)
    assert "built in" in await save("Classic")
    assert "1 to 32 characters" in await save("x" * 33)
    for number in range(SAVED_RULE_SETS):
        assert "Saved" in await save(f"{number:032}")
    assert "can save 15" in await save("one more")
    assert "Replaced" in await save(f"{0:032}")
    await boss.command("league rules", rules="kids")
    menus = (await boss.host_option(server.table, "House rules")).parts(3)
    assert [len(menu["options"]) for menu in menus[:2]] == [16, len(PRESETS)]


async def test_the_rules_are_explained_as_they_stand(server):
    ann, editor = await editing(server)
    assert "draws 2" not in (await ann.command("eights rules")).text
    await ann.press(editor, "Cards")
    await ann.choose(editor, "Twos: draw 2")
    assert "Twos: next player draws 2" in (await ann.press(server.table, "Rules")).text
    assert "level 8" in (await ann.command("eights rules", rules="countdown")).text


async def test_a_pending_penalty_shows_with_its_answers(server):
    ann, bob, cy = await server.deal_position(
        position(house("advanced"), "2C 5H 5D", "2H 3C 3D", IDLE)
    )
    await ann.tap("2C")
    assert "Bob must draw **2**. To pass it on: twos." in server.table.text
    assert bob.hand.lit[:2] == [sign("2H"), "Draw 2"]
    await bob.tap("2H")
    await cy.tap("Draw 4")
    assert "Cy: drew 4 (penalty)" in server.table.text


async def test_skips_and_the_direction_show(server):
    ann, _, cy = await server.deal_position(
        position(house("advanced"), "QC 5H 5D", IDLE, "AC 3C 3D")
    )
    await ann.tap("QC")
    assert "Bob: lost a turn" in server.table.text
    assert "↓" in server.table.text
    await cy.tap("AC")
    assert "↑" in server.table.text
    assert server.on_turn().name == "Bob"


async def test_countdown_shows_each_level_and_wild_rank(server):
    ann, _ = await server.deal_position(position(house("countdown"), "8H", IDLE))
    await ann.tap("8H", "Spades")
    assert "Ann · 7 cards · level 7, wild 7" in server.table.text
    assert "3 cards · level 8, wild 8" in server.table.text


async def test_several_cards_are_chosen_in_order_and_one_stays_one_click(server):
    ann, _ = await server.deal_position(position(house("switch"), "3C 3H 3D 4C KS", IDLE))
    assert ann.hand.id_of(sign("3C")).startswith("move")
    await ann.tap("Play several")
    assert ann.hand.cards == [sign("3D"), sign("3H")], "the only possible first card is chosen"
    await ann.tap("3H")
    assert f"`{sign('3C')} {sign('3H')}`" in ann.hand.text
    assert ann.hand.id_of("Play 2 cards").endswith(":3C+3H")
    await ann.tap(f"Add {sign('3D')} and play")
    assert server.stored().moves == "0:3C+3H+3D "


async def test_several_wilds_name_one_suit_after_a_call(server):
    ann, _ = await server.deal_position(position(house("switch"), "AH AD KS", IDLE))
    await ann.tap("Play several", "AH", "Last card!", f"Add {sign('AD')} and play", "Spades (1)")
    assert server.stored().moves == "0:call 0:AH+AD>S "


@pytest.mark.parametrize("called", [True, False])
async def test_catch_does_not_give_the_answer_away(server, called):
    ann, bob, cy = await server.deal_position(position(house("family"), "3C KH", IDLE, IDLE))
    assert "Catch" not in server.table.labels
    await ann.tap(*["Last card!"] * called, "3C")
    assert all("Catch" in seen.lit for seen in (server.table, bob.hand, cy.hand))
    assert "Catch" not in ann.hand.labels

    catch = bob.start_press(bob.hand, "Catch")
    first = await cy.press(server.table, "Catch")
    assert ("Nobody to catch" in first.text) == called
    assert "Nobody to catch" in (await catch()).text
    assert [len(hand) for hand in server.stored().state.hands] == [1 if called else 8, 3, 3]


async def test_a_penalty_names_only_answers_that_someone_could_hold(server):
    await server.deal_position(position(house("switch"), IDLE, IDLE, pile="JC", penalty=5))
    assert "pass it on: 2 of clubs or jack of spades. To cancel it: jack of" in server.table.text


async def test_the_answers_to_a_penalty_include_a_countdown_wild(server):
    rules = house("countdown", penalties=Penalties.PASSED_ON)
    ann, _ = await server.deal_position(
        position(rules, "2H 5D", IDLE, pile="QS", penalty=5, levels=(2, 8))
    )
    assert sign("2H") in ann.hand.lit
    assert "To pass it on: twos." in ann.hand.text


@pytest.mark.parametrize("place", ["by DM", "in the channel"])
async def test_the_host_deals_from_the_menus_which_then_go(server, place):
    ann, bob = server.people(2)
    await ann.choose(await ann.command("eights preferences"), f"My hand: {place}")
    editor = await ann.host_option(await server.lobby(ann, bob), "House rules")
    await ann.press(editor, "Start")
    assert "to play" in server.table.text
    assert editor.parts(3) == []
    assert len(ann.hand.cards) == 7
    assert (ann.hand.id == editor.id) == (place == "in the channel")
    assert len(ann.private) == 2


async def test_a_host_with_closed_dms_who_deals_from_the_menus_gets_a_hand(server):
    ann, bob = server.people(2)
    ann.close_dms()
    lobby = await server.lobby(ann, bob, pace="slow")
    await server.wait(3600)
    await ann.press(await ann.host_option(lobby, "House rules"), "Start")
    assert len(ann.hand.cards) == 7


def test_a_queen_of_spades_that_draws_five_costs_what_the_wild_queens_do():
    rules = house("prsi", spade_queen=True)
    assert rules.cost(Card("QS")) == rules.cost(Card("QH")) == 50
    assert chosen(rules, "spade_queen", False) == PRESETS["prsi"]
