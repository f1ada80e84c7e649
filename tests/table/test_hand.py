import json
import logging
import re

import pytest

from bot.screens.kit.art import EMOJI_NAMES
from bot.screens.kit.card_words import card_name
from bot.screens.kit.translator import ENGLISH
from engine.cards import Card
from engine.presets import CLASSIC
from tests import reading
from tests.engine.positions import IDLE, house, position
from tests.simulated_server import sign


def signs(notation):
    return [sign(card) for card in notation.split()]


async def test_cards_are_sorted_and_lit_only_when_playable_on_turn(server):
    ann, bob = await server.deal_position(position(CLASSIC, "KH 9D 2C 8S AC", "9H 3C 4D"))
    assert ann.hand.cards == signs("AC 2C 9D 8S KH")
    assert ann.hand.lit == [*signs("AC 2C 9D 8S"), "Draw", "Rules", "Refresh", "Take a break"]
    assert f"Playable: `{' '.join(signs('AC 2C 9D'))}` · Wild: `{sign('8S')}`" in ann.hand.text
    assert bob.hand.lit == ["Rules", "Refresh", "Take a break"]
    for words in ("Ann to play", "9 of clubs", "[#cards]", "5 cards", "draw pile 30"):
        assert words in bob.hand.text


async def test_one_click_plays_a_card_and_everyone_sees_it(server):
    ann, bob = await server.deal_position(position(CLASSIC, "2C KH KD", "2H 4D 5D"))
    await ann.tap("2C")
    assert f"Ann: played `{sign('2C')}`" in server.table.text
    assert "Ann · 2 cards\n" in server.table.text
    assert sign("2H") in bob.hand.lit


async def test_an_eight_asks_for_its_suit_with_a_way_back(server):
    ann, _ = await server.deal_position(position(CLASSIC, "8S KH 4H", IDLE))
    await ann.tap("8S")
    assert ann.hand.lit == ["Clubs (0)", "Diamonds (0)", "Spades (0)", "Hearts (2)", "Back"]
    await ann.tap("Back")
    assert server.stored().moves == ""
    await ann.tap("8S", "Hearts (2)")
    assert server.stored().moves == "0:8S>H "
    assert re.search(r"Follow \*\*\S+ hearts\*\*", server.table.text)


@pytest.mark.parametrize(
    ("hand", "stock", "moves"),
    [
        ("KH KD", "2H 3C 4H 5H", "0:draw 0:draw "),
        ("KH KD", "2H 3H 4C 5H", "0:draw 0:draw 0:draw "),
        ("KH KD", "2H 3H 4H 5C", "0:draw 0:draw 0:draw 0:pass "),
        ("KC KD", "2H 3H 4H 5H", "0:draw "),
    ],
)
async def test_one_draw_goes_on_until_there_is_something_to_decide(server, hand, stock, moves):
    ann, _ = await server.deal_position(position(CLASSIC, hand, IDLE, stock=stock))
    await ann.tap("Draw")
    assert server.stored().moves == moves
    assert ("Pass" in ann.hand.lit) == (moves == "0:draw 0:draw 0:draw ")


async def test_the_call_can_come_before_the_play(server):
    ann, bob = await server.deal_position(position(CLASSIC, "2C KH", "3C 4D 5D"))
    assert ann.hand.lit[0] == "Last card!"
    await ann.tap("Last card!", "2C")
    await bob.tap("3C")
    assert ann.hand.cards == signs("KH")


async def test_a_late_call_does_not_spoil_the_next_players_click(server):
    ann, bob = await server.deal_position(position(CLASSIC, "2C KH", "8C 4D 5D"))
    await ann.tap("2C")
    await bob.tap("8C")
    suit = bob.hand.id_of("Clubs (0)")
    await ann.tap("Last card!")
    assert bob.hand.id_of("Clubs (0)") == suit
    await bob.tap("Clubs (0)")
    assert ann.hand.cards == signs("KH")


async def test_a_missed_call_costs_two_cards(server):
    ann, bob = await server.deal_position(position(CLASSIC, "2C KH", "3C 4D 5D"))
    await ann.tap("2C")
    await bob.tap("3C")
    assert re.search(r"Ann: .* drew 2 \(no call\)", server.table.text)


async def test_a_draw_that_a_missed_call_dropped_draws_no_more(server):
    ann, _ = await server.deal_position(position(house("advanced"), "QC KH", IDLE))
    await ann.tap("QC", "Draw")
    assert "Your 3 cards" in ann.hand.text
    assert "Draw" in ann.hand.lit


async def test_a_hand_of_100_cards_stays_usable(server):
    rules = house("pesten", several=True)
    held = [card for card in rules.deck * 2 if card != "9C"][:100]
    ann, _ = await server.deal_position(position(rules, " ".join(held), "TD"))
    assert all(label in ann.hand.lit for label in ann.hand.cards), "playable cards come first"
    seen = []
    for page in range(1, 5):
        seen += ann.hand.cards
        await ann.tap(f"More cards ({page}/4)")
    assert sum(int(label.partition("×")[2] or 1) for label in seen) == 100
    await ann.tap("Play several")
    first = ann.hand.cards
    await ann.tap("More cards (1/2)")
    assert len({*first, *ann.hand.cards}) > 15


async def test_a_button_that_this_release_does_not_know_says_so(server):
    ann, _ = await server.deal_position(position(CLASSIC, IDLE, IDLE))
    reading.lit(ann.hand.components)["Rules"]["custom_id"] = "dance:1"
    assert "do not know that button" in (await ann.press(ann.hand, "Rules")).text


async def test_clicks_that_change_nothing_say_why(server):
    ann, _ = await server.deal_position(position(CLASSIC, "2C 3C KH", "4C 5C 4D"))
    second_tap = ann.start_press(ann.hand, sign("2C"))
    await ann.tap("2C")
    again = await second_tap()
    assert "changed nothing" in again.text
    assert again.cards == signs("3C KH")
    assert "not at this table" in (await server.member().press(server.table, "My hand")).text
    assert server.stored().moves == "0:2C "


async def test_the_hand_last_used_is_the_live_one(server):
    ann, bob = await server.deal_position(position(CLASSIC, "2C 3C 4C KH", "5C 6C 4D"))
    [dm] = ann.dms
    here = await ann.command("eights hand")
    assert "has moved to a newer message in [#cards]" in dm.text
    await ann.tap("2C")
    await bob.tap("5C")
    assert sign("3C") in here.lit

    await ann.press(dm, "Play here instead")
    assert sign("3C") in dm.lit
    assert "your DMs" in here.text


async def test_a_rounds_end_shows_the_hands_and_waits_for_everyone(server):
    ann, bob = await server.deal_position(position(CLASSIC, "2C", "8C KD AS 7H", totals=(5, 10)))
    await ann.tap("2C")
    for seen in (server.table, bob.hand):
        assert "**Bob** · +68 · score **78**" in seen.text
        assert " ".join(signs("8C KD AS 7H")) in seen.text
    await ann.tap("Next round")
    for seen in (server.table, ann.hand):
        assert "Waiting for: Bob." in seen.text
    await bob.press(server.table, "Next round")
    assert "Round 2" in server.table.text
    assert len(ann.hand.cards) == 7


async def test_the_next_round_comes_by_itself(server):
    ann, _ = await server.deal_position(position(CLASSIC, "2C", IDLE))
    await ann.tap("2C")
    await server.wait(31)
    assert "Round 2" in server.table.text


async def test_no_hidden_card_or_seed_reaches_anyone_else(server, caplog):
    caplog.set_level(logging.DEBUG, "bot")
    players = server.people(3)
    await server.deal(*players, rules="classic", length="round")
    looked = 0

    def check():
        nonlocal looked
        game = server.stored()
        state = game.state
        if state.shuffles > 1:  # cards that were played are hidden again, and still in the log
            return True
        for seat, seen in ((None, server.table), *enumerate(player.hand for player in players)):
            shown = json.dumps(seen.components, ensure_ascii=False)
            shown += caplog.text if seat is None else ""
            assert game.seed not in shown
            for card in set(Card) - {*state.pile, *(() if seat is None else state.hands[seat])}:
                forms = sign(card), card_name(ENGLISH, card), EMOJI_NAMES[card]
                assert not any(form in shown for form in forms)
                assert not re.search(rf"\d:{card}", shown)
                looked += 1
        return False

    await server.play(players, until=check)
    assert looked > 1000


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("@everyone", "@\u200beveryone"),
        ("**x** [a](b)", r"\*\*x\*\* \[a\]\(b\)"),
        ("<@1> `https://a.b`", "\\<@\u200b1\\> \\`https\\://a\\.b\\`"),
    ],
)
async def test_a_name_stays_plain_text_and_pings_nobody(server, name, shown):
    players = [server.member(name), server.member()]
    assert shown in (await server.lobby(*players, rules="kids")).text
    await players[0].press(server.table, "Start")
    await server.play(players)
    for command in ("leaderboard", "stats", "eights replay"):
        assert shown in (await players[0].command(command)).text
    for call in server.env.http_requests:
        body = call.json.get("data", call.json) if isinstance(call.json, dict) else {}
        if "components" in body:
            assert name not in json.dumps(body, ensure_ascii=False)
            assert body["allowed_mentions"] == {"parse": [], "users": []}


async def test_the_rules_open_in_the_hand_and_give_way_to_the_turn(server):
    ann, bob, cy = await server.deal_position(position(CLASSIC, "2C KH KD", "3C 4H 4D", "5C 6H 6D"))
    await cy.tap("Rules")
    await ann.tap("Rules", "Back to my cards", "2C")
    assert "Winning" in cy.dms[0].text
    await bob.tap("3C")
    assert sign("5C") in cy.hand.lit


@pytest.mark.parametrize(
    ("state", "words"),
    [
        (position(house("pesten"), "8C", IDLE), "cannot go out"),
        (position(house("mau-mau"), "JC 7H", IDLE, pile="JD", named="C"), "cannot go on another"),
        (position(house("advanced"), "8C 5C", IDLE, pile="2C", penalty=2), "can pass it on"),
    ],
)
async def test_a_card_that_looks_playable_and_is_not_gets_a_reason(server, state, words):
    ann, _ = await server.deal_position(state)
    assert words in ann.hand.text


async def test_a_click_that_was_not_played_leaves_no_card_in_the_log(server, caplog):
    ann, _ = await server.deal_position(position(house("advanced"), "QC 5C", IDLE))
    caplog.set_level("DEBUG", logger="bot")
    await ann.tap("QC", "5C")  # without the call, so she draws in place of going out
    assert sign("5C") in ann.hand.cards
    assert "QC" in caplog.text
    assert "5C" not in caplog.text


async def test_an_early_call_is_told_with_its_play(server):
    ann, bob = await server.deal_position(position(CLASSIC, "2C KH", IDLE))
    since = len(server.calls())
    await ann.tap("Last card!")
    assert "You have called last card" in ann.hand.text
    assert len(server.calls(since)) == 1
    await ann.tap("2C")
    assert re.search("Ann: called last card, played", bob.hand.text)


async def test_everyone_who_plays_in_the_channel_gets_a_hand_in_the_rematch(server):
    ann, bob = players = server.people(2)
    for player in players:
        await player.choose(await player.command("eights preferences"), "My hand: in the channel")
    await server.deal(*players, rules="kids")
    await server.play(players)
    ended = server.table
    for player in players:
        await player.press(ended, "Rematch")
    await ann.press(server.table, "Start")
    assert len(ann.hand.cards) == len(bob.hand.cards) == 7
