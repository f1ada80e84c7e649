import pytest

from bot.screens.lobby import TOPICS
from bot.screens.rules import choice_words
from bot.services.limits import SAVED_RULE_SETS
from engine.house_rules import SETTINGS, choices
from engine.presets import PRESETS
from engine.rules import Penalties
from tests.club import sign
from tests.engine.positions import IDLE, house, position


async def editing(club, host=None, **options):
    host = host or club.member()
    return host, await host.press(await club.lobby(host, **options), "House rules")


async def test_every_choice_of_every_setting_can_be_made_from_the_menus(club):
    ann, editor = await editing(club)
    made = set()
    for topic, settings in TOPICS.items():
        if topic in editor.lit:
            await ann.press(editor, topic)
        for setting in settings:
            own = getattr(PRESETS["classic"], setting)
            for choice in (*choices(PRESETS["classic"], setting), own):
                await ann.choose(editor, choice_words(setting, choice))
                assert getattr(club.stored().table.rules, setting) == choice
                listed = choice_words(setting, choice) in club.table.text
                assert listed == (choice != own and setting != "length")
            made.add(setting)
    assert made == set(SETTINGS) - {"target"}


@pytest.mark.parametrize(
    ("typed", "target"), [(" 250 ", 250), ("24", 100), ("ten", 100), ("²", 100)]
)
async def test_the_target_is_typed_in_a_form(club, typed, target):
    ann, editor = await editing(club)
    await ann.press(editor, "Target: 100")
    answer = await ann.actor.submit_modal(ann.last, {"value": typed})
    assert f"match to {target}" in club.table.text
    assert ("from 25 to 500" in str(answer.response.components)) == (target == 100)


async def test_an_impossible_combination_is_refused_with_its_reason(club):
    ann, editor = await editing(club, rules="mau-mau", computers=5)
    await ann.choose(editor, "Game: Countdown")
    assert "needs twos to sixes" in editor.text
    await ann.choose(editor, "Deal: 12 cards")
    assert "under 10 cards in the stock" in editor.text
    assert club.stored().table.rules == PRESETS["mau-mau"]
    await ann.choose(editor, "Deal: 8 cards")
    assert "under 10 cards" in (await club.member().press(club.table, "Join")).text


async def test_a_presets_own_choice_stays_on_offer(club):
    ann, editor = await editing(club, rules="switch")
    await ann.press(editor, "Cards")
    await ann.choose(editor, "Skip: queens")
    await ann.choose(editor, "Skip: eights")
    assert club.stored().table.rules == PRESETS["switch"]


async def test_a_game_keeps_the_rules_that_it_was_dealt_with(club):
    ann, editor = await editing(club, computers=1)
    await ann.press(club.table, "Start")
    assert "already dealt" in (await ann.choose(editor, "Deal: 3 cards")).text
    assert club.stored().table.rules == PRESETS["classic"]


async def test_length_overrides_a_preset_but_countdown_refuses_one(club):
    ann = club.member()
    assert (
        "leave out `length`"
        in (await ann.say("eights start", rules="countdown", length="round")).text
    )
    assert "classic, advanced" in (await ann.say("eights start", rules="poker")).text
    assert (
        "Mau\\-mau · match to 100" in (await club.lobby(ann, rules=" Mau Mau", length="match")).text
    )


async def test_saving_using_and_deleting_a_rule_set(club):
    boss, editor = await editing(club, club.member(manage_guild=True), rules="kids")
    await boss.choose(editor, "Deal: 9 cards")
    assert "Saved **Gran's way**" in (await boss.say("houserules save", name=" Gran's  way ")).text
    await boss.say("houserules default", name="GRAN'S WAY")
    await boss.say("eights stop")
    assert await boss.suggestions("eights start", "rules") == ["Gran's way", *PRESETS]
    assert await boss.suggestions("eights start", "rules", "gran") == ["Gran's way"]
    assert await boss.suggestions("houserules delete", "name") == ["Gran's way"]

    seen = await club.lobby(boss)
    assert "Gran's way" in seen.text
    assert "Deal: 9 cards" in seen.text
    await boss.say("houserules delete", name="gran's way")
    assert club.stored().table.rules.deal == 9
    await boss.say("eights stop")
    assert "Classic" in (await club.lobby(boss)).text


async def test_saved_sets_have_limits(club):
    boss = club.member(manage_guild=True)

    async def save(name):
        return (await boss.say("houserules save", name=name)).text

    assert "it has none" in await save("ours")
    await club.lobby(boss)
    assert "built in" in await save("Classic")
    assert "1 to 32 characters" in await save("x" * 33)
    for number in range(SAVED_RULE_SETS):
        assert "Saved" in await save(f"{number:032}")
    assert "can save 15" in await save("one more")
    assert "Replaced" in await save(f"{0:032}")
    await boss.say("league rules", rules="kids")
    assert len((await boss.press(club.table, "House rules")).parts(3)[0]["options"]) == 24


async def test_the_rules_are_explained_as_they_stand(club):
    ann, editor = await editing(club)
    assert "draws 2" not in (await ann.say("eights rules")).text
    await ann.press(editor, "Penalties")
    await ann.choose(editor, "Twos: draw 2")
    assert "Twos: next player draws 2" in (await ann.press(club.table, "Rules")).text
    assert "level 8" in (await ann.say("eights rules", rules="countdown")).text


async def test_a_pending_penalty_shows_with_its_answers(club):
    ann, bob, cy = await club.rig(position(house("advanced"), "2C 5H 5D", "2H 3C 3D", IDLE))
    await ann.tap("2C")
    assert "Bob must draw **2**, or pass it on with a 2" in club.table.text
    assert bob.hand.lit[:2] == [sign("2H"), "Draw 2"]
    await bob.tap("2H")
    await cy.tap("Draw 4")
    assert "Cy drew 4 cards as a penalty" in club.table.text


async def test_skips_and_the_direction_show(club):
    ann, _, cy = await club.rig(position(house("advanced"), "QC 5H 5D", IDLE, "AC 3C 3D"))
    await ann.tap("QC")
    assert "Bob was skipped" in club.table.text
    assert "↓" in club.table.text
    await cy.tap("AC")
    assert "↑" in club.table.text
    assert club.on_turn().name == "Bob"


async def test_countdown_shows_each_level_and_wild_rank(club):
    ann, _ = await club.rig(position(house("countdown"), "8H", IDLE))
    await ann.tap("8H", "Spades")
    assert "Ann · 7 cards · level 7, wild 7" in club.table.text
    assert "3 cards · level 8, wild 8" in club.table.text


async def test_several_cards_are_chosen_in_order_and_one_stays_one_click(club):
    ann, _ = await club.rig(position(house("switch"), "3C 3H 3D 4C KS", IDLE))
    assert ann.hand.id_of(sign("3C")).startswith("move")
    await ann.tap("Play several")
    assert ann.hand.cards == [sign("3D"), sign("3H")], "the only possible first card is chosen"
    await ann.tap("3H")
    assert f"`{sign('3C')} {sign('3H')}`" in ann.hand.text
    assert ann.hand.id_of("Play 2 cards").endswith(":3C+3H")
    await ann.tap(f"Add {sign('3D')} and play")
    assert club.stored().moves == "0:3C+3H+3D "


async def test_several_wilds_name_one_suit_after_a_call(club):
    ann, _ = await club.rig(position(house("switch"), "AH AD KS", IDLE))
    await ann.tap("Play several", "AH", "Last card!", f"Add {sign('AD')} and play", "Spades (1)")
    assert club.stored().moves == "0:call 0:AH+AD>S "


@pytest.mark.parametrize("called", [True, False])
async def test_catch_does_not_give_the_answer_away(club, called):
    ann, bob, cy = await club.rig(position(house("family"), "3C KH", IDLE, IDLE))
    assert "Catch" not in club.table.labels
    await ann.tap(*["Last card!"] * called, "3C")
    assert all("Catch" in seen.lit for seen in (club.table, bob.hand, cy.hand))
    assert "Catch" not in ann.hand.labels

    catch = bob.hand.id_of("Catch")
    first = await cy.press(club.table, "Catch")
    assert ("Nobody to catch" in first.text) == called
    assert "Nobody to catch" in (await bob.press_old(bob.hand, catch)).text
    assert [len(hand) for hand in club.stored().state.hands] == [1 if called else 8, 3, 3]


async def test_a_penalty_names_only_answers_that_someone_could_hold(club):
    await club.rig(position(house("switch"), IDLE, IDLE, pile="JC", penalty=5))
    assert "pass it on with the 2 of clubs or the jack of spades. The jack of" in club.table.text


async def test_the_answers_to_a_penalty_include_a_countdown_wild(club):
    rules = house("countdown", penalties=Penalties.PASSED_ON)
    ann, _ = await club.rig(position(rules, "2H 5D", IDLE, pile="QS", penalty=5, levels=(2, 8)))
    assert sign("2H") in ann.hand.lit
    assert "pass it on with a 2." in ann.hand.text


@pytest.mark.parametrize("place", ["by DM", "in the channel"])
async def test_the_host_deals_from_the_menus_which_then_go(club, place):
    ann, bob = club.people(2)
    await ann.choose(await ann.say("eights preferences"), f"My hand: {place}")
    editor = await ann.press(await club.lobby(ann, bob), "House rules")
    await ann.press(editor, "Start")
    assert "to play" in club.table.text
    assert editor.parts(3) == []
    assert len(ann.hand.cards) == 7
    assert (ann.hand.id == editor.id) == (place == "in the channel")
    assert len(ann.private) == 2


async def test_a_host_with_closed_dms_who_deals_from_the_menus_gets_a_hand(club):
    ann, bob = club.people(2)
    ann.close_dms()
    lobby = await club.lobby(ann, bob, pace="slow")
    await club.wait(3600)
    await ann.press(await ann.press(lobby, "House rules"), "Start")
    assert len(ann.hand.cards) == 7
