"""The record against each difficulty, and posting it or a solo result in the channel."""

import re

import discord
import pytest

from bot import simcord_internals
from tests.engine.positions import house, position
from tests.people.test_forgetting import forget
from tests.simulated_chat import Chat
from tests.simulated_server import ShownMessage
from tests.solo.helpers import play_out, solo_position


async def win(member, difficulty="easy", **changes):
    state = position(house("kids", **changes), "2C", "KH")
    game = await solo_position(member, state, rules="kids", difficulty=difficulty)
    await member.press(game, game.cards[0])
    return game


def id_of(result):
    return result.id_of("Share").partition(":")[2]


@pytest.mark.both_databases
async def test_stats_has_each_difficulty_that_was_played_less_void_games(server):
    boss = server.member(manage_guild=True)
    void, *_ = [await win(boss, level) for level in ("medium", "hard", "easy")]
    await boss.command("eights solo", difficulty="hard")
    await boss.press(await boss.command("eights leave"), "Give up")
    await boss.command("league void", game=id_of(void), reason="Coached")
    assert (
        "Against computers: 2 wins in 3 games\n-# Easy computer: 1 win in 1 game\n"
        "-# Hard computer: 1 win in 2 games"
    ) in (await boss.command("stats")).text
    assert "no longer counts" in (await boss.press(void, "Share")).text


@pytest.mark.both_databases
async def test_a_result_is_posted_once_with_no_card_and_no_ping(server):
    ann = server.member("@everyone")
    first, second = await win(ann, "hard"), await win(ann, draws=7)
    await ann.press(first, "Share")
    [posted] = server.messages()
    assert posted.text.startswith("**@\u200beveryone** · 🥇 1st of 2\n-# Solo, hard · Kids")
    assert not re.search("[♣♦♠♥]", posted.text)
    assert posted.labels == ["Play solo"]
    await server.restart()
    assert "already shared" in (await ann.press(first, "Share")).text
    await ann.press(second, "Share")
    assert ["House rules" in seen.text for seen in server.messages()] == [False, True]
    await forget(ann)
    assert server.sql("SELECT * FROM shares") == []


async def test_only_ones_own_record_is_shared_and_again_only_after_another_game(server):
    ann, bob = server.people(2)
    assert "Share" not in (await ann.command("stats")).labels
    await win(ann)
    assert "Share" not in (await bob.command("stats", player=ann.actor)).labels
    stats = await ann.command("stats")
    assert "1 win in 1 game" in (await ann.press(stats, "Share")).text
    assert "already shared" in (await ann.press(stats, "Share")).text
    await win(ann)
    await ann.press(stats, "Share")
    assert "2 wins in 2 games" in server.messages()[-1].text


async def test_a_result_and_then_the_record_can_be_shared(server):
    ann = server.member()
    await ann.press(await win(ann), "Share")
    await ann.press(await ann.command("stats"), "Share")
    assert len(server.messages()) == 2


async def test_someone_kept_off_the_boards_cannot_post_their_record(server):
    boss, ann = server.member(manage_guild=True), server.member()
    await win(ann)
    earlier = await ann.command("stats")
    await boss.command("league hide", player=str(ann.id), reason="Two accounts")
    assert "Share" not in (await ann.command("stats")).labels
    assert "cannot be shared" in (await ann.press(earlier, "Share")).text


@pytest.mark.parametrize("lacks", ["send_messages", "use_external_apps"])
async def test_nothing_is_posted_for_someone_who_may_not_post(server, lacks):
    ann = server.member()

    def mute(payload):
        granted = discord.Permissions(int(payload["member"]["permissions"]))
        granted.send_messages = False
        payload["member"]["permissions"] = str(granted.value)

    if lacks == "send_messages":
        simcord_internals.rewrite_interactions(server.env, mute)
    else:
        Chat(server, ann, in_server=True).bar(ann)
    assert "your permissions here" in (await ann.press(await win(ann), "Share")).text
    assert "Share" not in (await ann.command("stats")).labels
    assert server.messages() == []


async def test_what_automod_blocks_does_not_count_as_shared(server):
    ann = server.member()
    Chat(server, ann, in_server=True)
    result = await win(ann)
    server.env.inject_error("POST", "/interactions/*", status=400, code=200000, times=1)
    assert "AutoMod blocked that" in (await ann.press(result, "Share")).text
    await ann.press(result, "Share")
    assert len(server.messages()) == 1


async def test_the_bots_dm_has_nobody_to_share_with(server):
    ann = server.member()
    game = ShownMessage((await ann.user.slash("eights solo", rules="kids")).response)
    await play_out(ann, game)
    stats = ShownMessage((await ann.user.slash("stats")).response)
    assert "Against computers" in stats.text
    assert "Share" not in game.labels + stats.labels
