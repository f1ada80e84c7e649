"""What results, hands and records say where several features meet."""

import re

import pytest

from tests.engine.positions import IDLE, house, position
from tests.simulated_chat import Chat
from tests.simulated_server import sign
from tests.solo.helpers import play_out, solo_position

PLACES = house("kids", play_on=True)
ONE_ROUND = house(length="round")
WINNERS = "SELECT user_id FROM places WHERE won = 1 AND points > 0"


async def test_the_losers_cannot_idle_away_a_game_whose_winner_has_left(server):
    ann, bob, cy = await server.deal_position(position(PLACES, "2C", "3C 4C", "5C 7C"))
    await ann.tap("2C")
    await ann.command("eights leave")
    for each in (bob, cy):
        await each.command("eights away")
    await server.wait(330)
    assert server.sql(WINNERS) == [(ann.id,)]


async def test_a_first_place_that_is_no_win_is_not_called_one(server):
    ann, bob = await server.deal_position(position(ONE_ROUND, "2C 3C 4C 5C", "7C 9C JC"))
    await ann.command("eights away")
    await server.wait(2.1)
    await bob.tap("7C")
    await bob.command("eights leave")
    assert "Game closed\nThe others left, and the last player had missed" in server.table.text
    assert not re.search("🏆|🥇|Placed behind", server.table.text)
    assert server.sql(WINNERS) == []


@pytest.mark.parametrize("computers", [0, 1])
async def test_a_stand_in_who_goes_out_wins_nothing(server, computers):
    hands = ("2C", *["KH QH JH 8H"] * computers, IDLE)
    ann, bob = await server.deal_position(position(ONE_ROUND, *hands), computers=computers)
    await ann.command("eights away")
    await server.wait(2.1)
    assert "Bob wins!" in ann.hand.text
    assert "Placed behind the others" in ann.hand.text
    assert server.sql(WINNERS) == [(bob.id,)]


async def test_the_winners_hand_tells_their_last_card_once(server):
    ann, bob = await server.deal_position(position(ONE_ROUND, "2C", IDLE))
    await ann.tap("2C")
    for seen in (ann.hand, bob.hand, server.table):
        assert seen.text.count(sign("2C")) == 1


async def test_a_solo_result_leaves_the_seal_and_seed_to_its_replay(server):
    ann = server.member()
    game = await ann.command("eights solo")
    await play_out(ann, game)
    replay = await ann.press(game, "Replay")
    details = await ann.press(replay, "Details")
    for proof in ("Fingerprint", "Seal", "Seed"):
        assert proof in details.text
        assert proof not in game.text + replay.text
    assert "For a solo game, give its id" in (await ann.command("eights replay")).text


async def test_leaving_a_solo_game_after_going_out_is_a_win(server):
    ann = server.member()
    game = await solo_position(ann, position(PLACES, "2C", "3C 4C", "5C 7C"))
    await ann.press(game, sign("2C"))
    question = await ann.command("eights leave")
    await ann.press(question, "Leave")
    assert "gave up" not in question.text
    assert "Play again" in question.labels
    assert server.sql(WINNERS) == [(ann.id,)]


async def test_a_countdown_hand_names_only_its_own_wild_rank(server):
    ann, _ = await server.deal_position(position(house("countdown"), "2C 3C", IDLE))
    assert "Bob · 3 cards\n" in ann.hand.text
    assert "**Your 2 cards** · level 8, wild 8" in ann.hand.text


async def test_a_chat_is_not_called_a_server(server):
    ann, bob = server.people(2)
    Chat(server, ann)
    for _ in range(5):
        await server.deal_position(position(ONE_ROUND, "2C", IDLE), players=[ann, bob])
        await ann.press(await ann.command("eights hand"), sign("2C"))
    assert " by rating" in (await ann.command("stats")).text
    assert "no such game here" in (await ann.command("eights replay", game="zzzzzz")).text
