"""Counts, melees, jokers and knock-outs, as hands and the table show them."""

import re

import pytest

from data.stored.rules_code import write
from tests.engine.positions import IDLE, house, position
from tests.simulated_chat import Chat
from tests.simulated_server import sign

CREIGHTS = house("creights", last_card="no-call")
LAST_ONE = house("last-one", last_card="no-call")


async def test_a_count_must_be_added_to_and_outlasts_whoever_goes_out_on_it(server):
    ann, bob, cy = await server.deal_position(position(CREIGHTS, "2C", "AH 9S", IDLE))
    await ann.tap("2C")
    assert "The count is **2**. To pass it on: aces or twos." in server.table.text
    assert "Draw 2" not in bob.hand.lit
    await bob.tap("AH")
    await cy.tap("Draw 3")
    assert "Ann wins round 1" in server.table.text


async def test_all_who_went_out_on_one_count_are_named(server):
    ann, bob, cy = await server.deal_position(position(CREIGHTS, "2C", "AH", IDLE))
    await ann.tap("2C")
    await bob.tap("AH")
    await cy.tap("Draw 3")
    assert f"Ann went out with `{sign('2C')}`." in server.table.text
    assert f"Bob went out with `{sign('AH')}`." in server.table.text


async def test_a_nine_offers_the_two_suits_of_its_colour(server):
    ann, _ = await server.deal_position(position(CREIGHTS, "9H 6D KD", IDLE))
    await ann.tap("9H")
    assert set(ann.hand.lit) == {"Diamonds (2)", "Hearts (0)", "Back"}


async def test_a_hand_of_threes_takes_points_off(server):
    ann, _ = await server.deal_position(position(CREIGHTS, "KC", "3S 3C"))
    await ann.tap("KC")
    assert "**Bob** · -100 · score **-100**" in server.table.text


async def test_the_charge_for_the_last_card_of_the_draw_pile_is_told(server):
    ann, bob = await server.deal_position(position(CREIGHTS, IDLE, IDLE, pile="KH KC", stock="6D"))
    await ann.tap("Draw")
    assert "Emptying the draw pile cost you 5." in ann.hand.text
    assert "emptied the draw pile (+5)" in bob.hand.text
    assert "score 5" in server.table.text


async def test_a_charge_does_not_show_a_draw_that_the_table_has_yet_to_see(server):
    rules = house(stock_charge=True)
    ann, _ = await server.deal_position(position(rules, IDLE, IDLE, pile="KH KC", stock="6C"))
    before = server.table.text
    await ann.tap("Draw")
    await server.wait(3)
    assert server.table.text == before


async def test_a_melee_asks_each_in_turn_and_outlasts_a_restart(server):
    ann, bob, cy = await server.deal_position(position(LAST_ONE, f"4C {IDLE}", IDLE, f"5C {IDLE}"))
    await ann.tap("4C")
    assert "Who lays **the 5 of clubs**? If nobody does, Bob draws **4**." in server.table.text
    assert "If nobody does, you draw **4**." in bob.hand.text
    await server.wait(20)
    assert server.on_turn() is bob, "to pass for him would show that he cannot answer"
    await bob.tap("Pass")
    await server.restart()
    await cy.tap("5C")
    assert "If nobody does, Ann draws **5**." in server.table.text
    await ann.tap("Pass")
    await bob.tap("Pass")
    assert "for losing the melee" in ann.hand.text
    assert "Ann: drew 5 (melee)" in server.table.text
    assert server.on_turn() is bob


async def test_a_slow_game_does_not_pass_for_a_player_in_a_melee(server):
    state = position(LAST_ONE, f"4C {IDLE}", IDLE, IDLE)
    ann, bob, _ = await server.deal_position(state, pace="slow")
    await ann.tap("4C")
    await server.wait(60)
    assert server.on_turn() is bob


async def test_a_three_is_covered_by_any_card_or_left(server):
    ann, bob = await server.deal_position(position(LAST_ONE, "3C 3H KS QD", IDLE))
    await ann.tap("3C")
    assert "You may lay any one card on it." in ann.hand.text
    assert "Ann may lay any one card on it." in bob.hand.text
    await ann.tap("3H", "Pass")
    assert server.on_turn() is bob
    assert "I moved for you" not in ann.hand.text


async def test_a_joker_is_named_by_a_button_or_from_the_menu(server):
    ann, bob = await server.deal_position(position(LAST_ONE, "XX XX 5S 6S", "KH 7D 7S"))
    await ann.tap("Joker ×2")
    await ann.choose(ann.hand, "King of clubs")
    assert "Top card: **king of clubs** (joker)" in server.table.text
    assert f"played `Joker` as `{sign('KC')}`" in server.table.text
    await bob.tap("KH")
    await ann.tap("Joker", "8S", "Diamonds (0)")
    assert re.search(r"\(joker\), wild\nFollow .* diamonds", server.table.text)


async def test_a_wild_chosen_from_the_jokers_menu_goes_on_to_its_suit(server):
    ann, _ = await server.deal_position(position(LAST_ONE, "XX 5S 6S", IDLE))
    await ann.tap("Joker")
    await ann.choose(ann.hand, "8 of hearts")
    await ann.tap("Spades (2)")
    assert server.stored().moves == "0:XX=8H>S "


async def test_whoever_is_knocked_out_is_not_waited_for_and_keeps_their_place(server):
    state = position(LAST_ONE, "KC", "KD", "AD", totals=(0, 95, 0))
    ann, bob, cy = await server.deal_position(state)
    await ann.tap("KC")
    assert "**Bob** · +10 · score **105** · knocked out" in server.table.text
    assert "Waiting for: Ann and Cy." in server.table.text
    await ann.tap("Next round")
    await cy.tap("Next round")
    assert "Bob · knocked out" in server.table.text
    await bob.tap("Leave")
    assert "You keep your place" in bob.hand.text
    await bob.tap("Leave")
    await cy.command("eights leave")
    assert server.sql("SELECT place, left_early FROM places ORDER BY place") == [
        (1, 0),
        (2, 0),
        (3, 1),
    ]


async def with_bob_knocked_out(server):
    ann, bob, cy = await server.deal_position(
        position(LAST_ONE, "KC", "KD", "AD", totals=(0, 95, 0)), pace="slow"
    )
    await ann.tap("KC", "Next round")
    await cy.tap("Next round")
    return ann, bob, cy


async def test_whoever_is_knocked_out_has_no_say_in_a_pause(server):
    ann, bob, cy = await with_bob_knocked_out(server)
    assert "You are knocked out" in (await bob.command("eights pause", days=2)).text
    await ann.command("eights pause", days=2)
    await bob.press(server.table, "No pause")
    await cy.tap("Agree to pause")
    await bob.press(server.table, "Resume")
    assert server.stored().table.clock.pause
    assert "alone" not in server.table.text


async def test_a_stop_takes_only_those_still_in_and_counts_for_nobody(server):
    ann, bob, cy = await with_bob_knocked_out(server)
    await ann.command("eights stop")
    assert "1 of 2 agree" in server.table.text
    await bob.press(server.table, "Keep playing")
    await cy.tap("Agree to stop")
    assert server.stored().table.ending == "stopped"
    assert server.sql("SELECT * FROM places") == []


async def test_the_table_waits_for_those_still_in_when_they_all_step_away(server):
    ann, _, cy = await with_bob_knocked_out(server)
    for player in (ann, cy):
        await player.command("eights away")
    moves = server.stored().moves
    await server.wait(3600)
    assert server.stored().moves == moves


async def test_whoever_was_knocked_out_hears_of_the_rematch(server):
    ann, bob, cy = await with_bob_knocked_out(server)
    await cy.command("eights leave")
    await ann.press(server.table, "Rematch")
    assert bob.id in [notice.user_id for notice in server.stored().table.notices]


async def test_a_turn_played_for_someone_includes_covering_a_three(server):
    state = position(LAST_ONE, "3C KH KD QD", IDLE)
    _, bob = await server.deal_position(state)
    await server.wait(65)
    assert server.on_turn() is bob
    assert server.stored().table.players[0].missed == 1


async def test_pairs_that_go_out_on_one_count_share_one_round(server):
    rules = house("creights", length="round", partners=True)
    ann, bob, cy, _ = await server.deal_position(position(rules, "2C", "AH", IDLE, "KS"))
    await ann.tap("2C")
    await bob.tap("AH")
    await cy.tap("Draw 3")
    assert "share the win" in server.table.text


async def test_partners_stay_on_when_the_host_picks_another_preset(server):
    ann = server.member()
    lobby = await server.lobby(ann, partners=True)
    editor = await ann.host_option(lobby, "House rules")
    await ann.choose(editor, "Start from: creights")
    assert server.stored().table.rules == house("creights", partners=True)
    assert "About 69 minutes" in lobby.text, "for the four that it needs"
    await ann.choose(editor, "Start from: countdown")
    assert server.stored().table.rules == house("countdown")


async def test_a_solo_match_of_creights_has_its_fifteen_rounds(server):
    hand = await server.member().command("eights solo", rules="creights", length="match")
    assert "Round 1 of 15" in hand.text


async def test_a_game_ends_once_only_computers_are_left_in(server):
    state = position(LAST_ONE, "KD KS", "KC", "AD", totals=(95, 0, 0))
    [ann] = await server.deal_position(state, computers=2)
    await ann.tap("Draw")
    await server.wait(5)
    assert server.over
    assert "Only computers are left in" in server.table.text
    assert "limit" not in server.table.text


@pytest.mark.parametrize("preset", ["creights", "last-one"])
@pytest.mark.parametrize("in_chat", [False, True])
async def test_a_short_match_is_played_to_its_end_by_clicks(server, preset, in_chat):
    players = server.people(3)
    if in_chat:
        Chat(server, players[0])
    rules = house(preset, rounds=2, target=25, deal=3)
    await server.deal(*players, rules=write(rules))
    await server.play(players)
    assert "🏆" in server.table.text


async def test_a_long_games_lobby_says_how_long_and_the_host_can_shorten_it(server):
    ann, bob = server.people(2)
    lobby = await server.lobby(ann, bob, rules="creights", pace="slow")
    assert "The host can shorten it" in lobby.text
    long = lobby.text
    await ann.choose(await ann.host_option(lobby, "House rules"), "Rounds: 3")
    assert "shorten" not in lobby.text
    [before], [after] = (re.findall(r"About (\d+) turns", text) for text in (long, lobby.text))
    assert int(after) < int(before) / 3
