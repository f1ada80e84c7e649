from engine.presets import CLASSIC
from tests.engine.positions import IDLE, position

CLUBS = position(CLASSIC, "2C 3C 4C KH", "5C 6C 7C KD")


async def test_a_vote_made_in_the_break_lasts_into_the_next_round(server):
    ann, bob = await server.deal_position(position(CLASSIC, "2C", "6C 7C"))
    await ann.tap("2C")
    await ann.command("eights stop")
    await server.wait(31)
    assert "Round 2" in server.table.text
    await bob.tap("Agree to stop")
    assert "Game stopped" in server.table.text


async def test_a_hand_keeps_its_other_buttons_during_a_vote(server):
    ann, bob = await server.deal_position(position(CLASSIC, "2C KH KD", IDLE, IDLE), computers=1)
    await bob.command("eights stop")
    assert {"Hint", "Rules", "Refresh", "Agree to stop"} <= set(ann.hand.lit)


async def test_a_vote_is_announced_once(server):
    ann, bob, _ = await server.deal_position(position(CLASSIC, IDLE, IDLE, IDLE))
    answers = [await player.command("eights stop") for player in (ann, ann, bob)]
    assert [answer.message.ephemeral for answer in answers] == [False, True, True]
    assert "1 of 3 agree" in answers[1].text
    assert "2 of 3 agree" in answers[2].text


async def test_a_slow_games_players_are_notified_but_not_over_and_over(server):
    ann, bob = await server.deal_position(CLUBS, pace="slow")
    assert (await ann.command("eights stop")).text.startswith(f"<@{bob.id}>\n")
    callback = [call for call in server.env.http_requests if "callback" in call.path][-1]
    assert callback.json["data"]["allowed_mentions"]["users"] == [str(bob.id)]
    await bob.tap("Keep playing")
    assert "<@" not in (await ann.command("eights stop")).text


async def test_a_slow_games_vote_outlasts_moves_for_two_days(server):
    ann, bob = await server.deal_position(CLUBS, pace="slow")
    await ann.command("eights stop")
    for player, card in ((ann, "2C"), (bob, "5C")):
        await server.wait(23 * 3600)
        await player.tap(card)
    assert "Agree to stop" in bob.hand.lit
    await server.wait(3 * 3600)
    await ann.tap("3C")
    assert "asked to stop" not in server.table.text
