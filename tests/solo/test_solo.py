"""`/eights solo`, played by commands and clicks."""

import re
from dataclasses import replace

import pytest

from data.core import games
from data.stored import rules_code
from engine.presets import CLASSIC, PRESETS
from engine.rules import LastCard, Length
from tests import reading
from tests.engine.positions import IDLE, giving, house, position
from tests.replays.helpers import verify
from tests.rules.helpers import busy
from tests.simulated_server import sign
from tests.solo.helpers import play_out, solo_position

pytestmark = pytest.mark.usefixtures("quick_days")

DAY = 86400
ROUND = replace(CLASSIC, length=Length.ROUND)


async def in_dm(member, command, **options):
    await member.server.wait(0.11)
    return member._answer(await member.user.slash(command, **options))


def wins_and_games(server, member):
    return server.sql("SELECT wins, games FROM standings WHERE user_id = ?", member.id)


@pytest.mark.parametrize("dm", [False, True], ids=["in a server", "in the bot's DM"])
async def test_one_private_message_is_the_whole_game_also_across_a_restart(server, dm):
    ann, since = server.member(), len(server.calls())
    game = await (in_dm(ann, "eights solo") if dm else ann.command("eights solo"))
    assert (len(game.cards), len(re.findall(r"🤖.* · \d cards", game.text))) == (5, 2)
    assert game.message.ephemeral != dm
    await play_out(ann, game, until=lambda: "You played" in game.text)
    await server.restart(downtime=3600)
    await ann.press(game, "Refresh")
    await play_out(ann, game)

    assert [seen.id for seen in ann.dms + ann.private + server.messages()] == [game.id]
    assert not [call for call in server.calls(since) if "/channels" in call]
    assert ("Play with friends" in game.labels) != dm
    assert "Ann" in (await ann.press(game, "Replay")).text
    board = in_dm(ann, "leaderboard") if dm else ann.command("leaderboard", board="computer")
    assert "Ann" in (await board).text.partition("\n")[2]
    assert server.sql("SELECT guild_id < 0 FROM standings") == [(dm,)]


async def test_it_has_no_clock_takes_no_channel_and_resumes_anywhere(server):
    ann, bob = server.people(2)
    game = await solo_position(ann, position(ROUND, "2C KH KD", IDLE))
    assert "<t:" not in game.text
    await bob.command("eights solo")
    assert "Join" in (await bob.command("eights start")).labels
    await server.wait(6 * DAY)

    resumed = await in_dm(ann, "eights solo")
    assert (resumed.cards, "Your turn" in resumed.text) == (game.cards, True)
    again = await ann.command("eights hand")
    assert again.cards == game.cards
    assert "moved to a newer message" in resumed.text


async def test_it_takes_the_usual_options(server):
    ann = server.member()
    options = {"rules": "Mau Mau", "length": "match", "computers": 3, "difficulty": "hard"}
    game = await ann.command("eights solo", **options)
    assert re.search("Solo, hard · Mau.* · match", game.text)
    assert len(re.findall(r"🤖 · \d cards", game.text)) == 3
    await play_out(ann, game, until=lambda: "Next round" in game.labels)
    await server.wait(DAY)
    assert "<t:" not in game.text
    await ann.press(game, "Next round")
    assert "Round 2" in game.text
    assert "Round 2" in (await ann.command("eights solo", **options)).text


async def test_countdown_is_played_only_when_it_is_named(server):
    ann, bob = server.member(manage_guild=True), server.member()
    await ann.command("houserules default", name="countdown")
    assert "Classic" in (await ann.command("eights solo")).text
    refused = await bob.command("eights solo", rules="countdown", length="round")
    assert "leave out `length`" in refused.text
    assert "level 8" in (await bob.command("eights solo", rules="countdown")).text


async def test_a_second_game_takes_giving_up_the_first(server):
    ann = server.member()
    await ann.command("eights solo")
    assert "no rules of that name" in (await ann.command("eights solo", rules="snap")).text
    refusal = await ann.command("eights solo", difficulty="hard", rules="kids")
    assert "one solo game at a time" in refusal.text
    await ann.press(refusal, "Resume")
    assert "Solo, easy" in refusal.text
    assert wins_and_games(server, ann) == []

    refusal = await ann.command("eights solo", difficulty="hard", rules="kids")
    afresh = ann.start_press(refusal, "Give up and start")
    await afresh()
    await afresh()
    assert "Solo, hard · Kids" in refusal.text
    assert wins_and_games(server, ann) == [(0, 1)]


@pytest.mark.parametrize("way", ["button", "eights leave", "eights stop", "walking away"])
async def test_every_way_out_is_a_loss_on_the_computer_board(server, way):
    ann = server.member()
    game = await solo_position(ann, position(ROUND, "2C KH KD", "3C"))
    if way == "walking away":
        await server.wait(7 * DAY + 60)
        await ann.press(game, "Refresh")
    else:
        if way == "button":
            await ann.press(game, "Give up")
        else:
            game = await ann.command(way)
        assert "counts as a loss" in game.text
        assert wins_and_games(server, ann) == []
        await ann.press(game, "Give up")
    assert wins_and_games(server, ann) == [(0, 1)]
    assert "Try medium" not in game.labels
    await ann.press(game, "Play again")
    assert len(game.cards) == 7


@pytest.mark.parametrize(("beaten", "harder"), [("easy", "medium"), ("medium", "hard")])
async def test_a_win_offers_the_next_difficulty(server, beaten, harder):
    ann = server.member()
    game = await solo_position(ann, position(ROUND, "2C", IDLE), difficulty=beaten)
    await ann.press(game, sign("2C"))
    assert "You win!" in game.text
    lobby = await ann.press(game, "Play with friends")
    assert ("Join" in lobby.labels, lobby.message.ephemeral) == (True, False)
    again = ann.start_press(game, f"Try {harder}")
    await again()
    await again()
    assert f"Solo, {harder}" in game.text
    assert wins_and_games(server, ann) == [(1, 1)]


async def test_each_rule_is_taught_once_as_it_comes_up(server):
    ann = server.member()
    rules = giving(ROUND, "Q", again=True)
    game = await solo_position(ann, position(rules, "QC QH 8S QS 4D 5D", IDLE))
    assert "💡 Your aim is to empty your hand. Tap the queen of clubs" in game.text
    await ann.press(game, sign("QC"))
    assert "is wild: you can play it on any suit, and you name the next one" in game.text
    await ann.press(game, sign("QH"))
    assert "is special: play again" in game.text
    await ann.press(game, "Give up")
    await ann.press(game, "Give up")

    game = await solo_position(ann, position(rules, "2C KH KD", IDLE))
    assert "💡" not in game.text
    await server.deal(*server.people(2))
    assert "💡" not in server.on_turn().hand.text


@pytest.mark.parametrize("rule", [LastCard.AUTOMATIC, LastCard.IF_CAUGHT])
async def test_only_the_first_missed_call_is_free(server, rule):
    ann = server.member()
    state = position(house(length=Length.ROUND, last_card=rule), "2C KH", "3C 4C 5C")
    for is_first in (True, False):
        game = await solo_position(ann, state)
        assert ("💡 Nearly there" in game.text) == is_first
        await ann.press(game, sign("2C"))
        await server.wait(8)
        assert ("for you, this once" in game.text) == is_first
        assert ("for not calling" in game.text) != is_first
        await ann.press(await ann.command("eights leave"), "Give up")


async def test_the_replay_of_a_game_with_a_forgiven_call_verifies(server, tmp_path):
    ann = server.member()
    game = await ann.command("eights solo")
    for _ in range(10):
        lessons = await play_out(ann, game, calls=False)
        if any("this once" in lesson for lesson in lessons):
            break
        await ann.press(game, "Play again")
    else:
        raise AssertionError("Ann never came down to one card")
    assert len(lessons) == len(set(lessons))
    replay = await ann.press(game, "Replay")
    name, content = await (await ann.press(replay, "Get the file")).file()
    assert b"0:call" in content
    assert verify(tmp_path / name, content).exit_code == 0
    assert "no finished game" in (await ann.command("eights replay")).text


async def test_help_leads_with_it_and_links_to_adding_the_bot(server):
    ann = server.member()
    helped = await in_dm(ann, "eights help")
    assert re.findall(r"`(/[\w ]+)`", helped.text)[0] == "/eights solo"
    [link] = [button["url"] for button in helped.parts(2) if "url" in button]
    assert "scope=bot" in link
    assert len((await ann.press(helped, "Play solo")).cards) == 5
    assert "`/eights solo`" in (await in_dm(ann, "eights start")).text


async def test_forget_me_leaves_nothing_of_games_in_the_bots_dm(server):
    ann = server.member()
    await play_out(ann, await in_dm(ann, "eights solo"))
    await in_dm(ann, "eights solo")
    await ann.press(await in_dm(ann, "eights forget-me"), "Forget me")
    for table in ("servers", "games", "members", "results", "lessons_taught", "messages"):
        assert server.sql(f"SELECT * FROM {table}") == []


async def test_the_fullest_hand_fits_one_message(server):
    rules = house(length=Length.ROUND, several=True, last_card=LastCard.IF_CAUGHT)
    hand = " ".join(rank + suit for rank in "234567" for suit in "CDH")
    game = await solo_position(server.member(), position(rules, hand, "KD"))
    assert {"Play several", "Catch", "More cards (1/2)", "Give up"} <= set(game.labels)
    assert not reading.limit_problems(game.components)


async def test_after_a_restart_refresh_shows_what_the_computers_did(server):
    ann = server.member()
    game = await solo_position(ann, position(ROUND, "2C KH KD", "3C 4D 5D"))
    await ann.press(game, sign("2C"))
    await server.restart()
    await server.wait(5)
    await ann.press(game, "Refresh")
    assert f"played `{sign('3C')}`" in game.text


CODE = "C8-101J-3617-31KC-T"


def open_rules(server):
    [(snapshot,)] = server.sql("SELECT snapshot FROM games WHERE status = 'open'")
    return games.parse(snapshot).table.rules


@pytest.mark.parametrize("typed", [CODE, f"our rules are {CODE} " + "!" * 80, "preset:makao"])
async def test_rules_reach_the_new_game_through_giving_up_and_then_a_table(server, typed):
    ann = server.member()
    wanted = rules_code.read(typed) or PRESETS["makao"]
    await ann.command("eights solo")
    game = await ann.command("eights solo", rules=typed)
    await ann.press(game, "Give up and start")
    assert open_rules(server) == wanted
    await play_out(ann, game)
    await ann.press(game, "Play with friends")
    assert open_rules(server) == wanted


async def test_a_code_that_no_button_can_hold_is_never_dealt_as_other_rules(server):
    ann, code = server.member(), rules_code.write(busy(20))
    await ann.command("eights solo")
    question = await ann.command("eights solo", rules=code)
    assert question.labels == ["Resume", "Give up"]
    assert "give the command again" in question.text
    await ann.press(question, "Give up")
    await ann.command("eights solo", rules=code)
    assert open_rules(server) == busy(20)


async def test_the_rules_command_explains_ones_solo_game_where_no_table_is(server):
    ann, bob = server.people(2)
    await ann.command("eights solo")
    rules = await ann.command("eights rules")
    assert "Classic · one round" in rules.text
    assert "your solo game" in rules.text
    assert "match to 100" in (await bob.command("eights rules")).text


@pytest.mark.parametrize("preset", ["advanced", "countdown"])
async def test_friends_get_the_seasons_ranked_rules_after_a_plain_solo_game(server, preset):
    boss = server.member(manage_guild=True)
    await boss.command("league rules", rules=preset)
    game = await boss.command("eights solo")
    await play_out(boss, game)
    await boss.press(game, "Play with friends")
    assert open_rules(server) == PRESETS[preset]
