"""What the table, the hands and the result say of sides."""

import pytest

from data.stored import rules_code
from engine.rules import LastCard
from tests.engine.positions import house, position
from tests.languages.tour import prefer_words
from tests.partners.helpers import MATCH, ROUND, deal, first_pair_wins
from tests.simulated_server import sign
from tests.solo.helpers import play_out, solo_position


def line_of(seen, words):
    return next(line for line in seen.text.split("\n") if words in line)


async def test_sides_show_and_a_partners_cards_do_not(server):
    ann, bob, _, _ = players = server.people(4)
    await deal(
        server, players, "2C 7S", "3H 4H", "KD QS", "5H 6H", rules=MATCH, totals=(10, 53) * 2
    )
    table = server.table.text
    assert "**Ann** · 2 cards\n🔶 Bob · 2 cards\n🔵 Cy · 2 cards\n🔶 Dee · 2 cards" in table
    assert "🔵 Ann and Cy · score **10**\n-# 🔶 Bob and Dee · score **53**" in table
    assert line_of(ann.hand, "your partner") == "-# 🔵 Cy · 2 cards · **your partner**"
    assert "Dee" in line_of(bob.hand, "your partner")
    assert "Scores: **you and Cy\xa010**, Bob and Dee\xa053" in ann.hand.text
    assert not any(sign(card) in ann.hand.text + str(ann.hand.labels) for card in ("KD", "QS"))


async def test_a_screen_reader_is_told_the_sides_in_words(server):
    players = server.people(6)
    await prefer_words(players[0])
    await deal(server, players, *["2C 7S"] * 6)
    hand = players[0].hand
    assert "Bob · 2 cards · partner: Eve" in hand.text
    assert "Dee · 2 cards · **your partner**" in hand.text
    assert not set("🔵🔶🟩") & set(hand.text)


async def test_nobody_is_offered_a_catch_of_their_partner_alone(server):
    ann, bob, cy, dee = players = server.people(4)
    rules = house("classic", partners=True, last_card=LastCard.IF_CAUGHT)
    await deal(server, players, "2C 7S", "3H 4H", "KD QS", "5H 6H", rules=rules)
    await ann.tap("2C")
    await server.wait(2)
    assert ["Catch" in each.hand.labels for each in (ann, bob, cy, dee)] == [
        False,
        True,
        False,
        True,
    ]
    assert "cannot catch your own partner" in (await cy.press(server.table, "Catch")).text
    assert len(server.stored().state.hands[0]) == 1


async def test_a_round_charges_each_pair_both_hands(server):
    ann, bob, cy, _ = players = server.people(4)
    await deal(server, players, "2C", "8C", "KD", "3H", rules=MATCH)
    await ann.tap("2C")
    await server.wait(2)
    table = server.table.text
    assert "Ann and Cy win round 1" in table and "Your pair wins round 1" in cy.hand.text
    assert "🔵 **Ann and Cy**\n+10 · score **10**\n-# Ann: went out\n-# Cy: " in table
    assert "🔶 **Bob and Dee**\n+53 · score **53**" in table
    await server.wait(31)
    assert "Your pair won round 1. It cost your pair 10." in ann.hand.text
    assert "Ann and Cy won round 1. It cost your pair 53." in bob.hand.text


async def test_the_result_and_the_replay_place_pairs(server):
    _, bob, cy, _ = players = server.people(4)
    await first_pair_wins(server, players)
    await server.wait(2)
    result = server.table
    assert "🏆 Ann and Cy win!" in result.text and "Your pair wins!" in cy.hand.text
    assert "1st 🔵 **Ann and Cy**\nWent out" in result.text
    assert "2nd 🔶 **Bob and Dee**\n3 cards" in result.text
    assert "Each · Ahead of 2 and won: +3 points" in result.text
    replay = await bob.press(result, "Replay")
    assert "Result: 1st 🔵 **Ann and Cy** · 2nd 🔶 **Bob and Dee**" in replay.text
    assert "🔶 **Dee**" in replay.text


async def test_a_latecomer_waits_for_the_next_game(server):
    *players, eve = server.people(5)
    await server.deal(*players[:3], partners=True, computers=1)
    await eve.press(server.table, "Join")
    assert "queue for the next game" in eve.private[-1].text


@pytest.mark.parametrize(
    ("options", "seats"),
    [
        ({"partners": True}, 4),
        ({"partners": True, "computers": 4}, 6),
        ({"rules": rules_code.write(ROUND)}, 4),
    ],
)
async def test_a_solo_game_makes_up_the_pairs_and_is_remembered(server, options, seats):
    ann = server.member()
    game = await ann.command("eights solo", **options)
    assert "your partner" in game.text
    await play_out(ann, game)
    assert f" of {seats // 2} pairs" in (await ann.press(game, "Share")).text
    again = await ann.command("eights solo")
    assert "your partner" in again.text


async def test_giving_up_one_solo_game_for_one_with_partners(server):
    ann = server.member()
    await ann.command("eights solo")
    question = await ann.command("eights solo", partners=True)
    await ann.press(question, "Give up and start")
    assert "your partner" in question.text


async def test_a_computer_that_goes_out_wins_for_its_partner(server):
    ann = server.member()
    game = await solo_position(
        ann, position(ROUND, "2C 7S 7S", "TD TD", "3C", "TD TD"), partners=True
    )
    await ann.press(game, sign("2C"))
    await server.wait(10)
    assert "Your pair wins!" in game.text and "Counts as a win against easy" in game.text
    shared = await ann.press(game, "Share")
    assert "**Ann and " in shared.text and "1st of 2 pairs" in shared.text


async def test_countdown_is_refused_with_the_reason(server):
    ann = server.member()
    for command in ("eights start", "eights solo"):
        answer = await ann.command(command, rules="countdown", partners=True)
        assert "Countdown" in answer.text and "artners" in answer.text and not answer.labels
