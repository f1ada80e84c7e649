"""What `/eights forget-me` does to the league's log, and what it says about that."""

import pytest

from bot.services.core.refusals import REASON_LENGTH
from tests.league.helpers import finish

pytestmark = pytest.mark.both_databases


async def forget(member):
    confirmation = await member.command("eights forget-me")
    asked = confirmation.text
    answer = await member.press(confirmation, "Forget me")
    return asked, answer.text


@pytest.mark.parametrize("nickname", ["Will", "we will replay it", "player"])
async def test_no_nickname_alters_a_reason(server, nickname):
    boss, gone = server.member(manage_guild=True), server.member(nickname)
    own = await finish(server, [gone, server.member()], "KH")
    other = await finish(server, server.people(2), "KH")
    for game_id in (own, other):
        await boss.command("league void", game=game_id, reason="A player says we will replay it")
    await forget(gone)
    assert (await boss.command("league log")).text.count("A player says we will replay it") == 2


async def test_the_reason_for_removing_them_goes_and_so_does_each_mention(server):
    boss, eve, others = server.member(manage_guild=True), server.member("Eve"), server.people(3)
    await server.deal(eve, *others)
    await boss.command("eights remove", player=eve.actor, reason="Evie was rude")
    reason = f"Helped <@{eve.id}>, id {eve.id}, not {eve.id}0"
    await boss.command("eights remove", player=others[0].actor, reason=reason)
    await forget(eve)
    log = (await boss.command("league log")).text
    assert "removed **Former player**" in log
    assert "rude" not in log
    assert f"Helped Former player, id Former player, not {eve.id}0" in log
    assert server.sql("SELECT * FROM league_log WHERE reason LIKE '%Former%'") == []
    assert server.sql("SELECT name FROM members WHERE user_id < 0") == [("",)]


async def test_a_name_that_a_moderator_typed_stays_and_the_answer_says_so(server):
    boss, eve = server.member(manage_guild=True), server.member("Eve")
    game_id = await finish(server, server.people(2), "KH")
    await boss.command("league void", game=game_id, reason="Eve was coaching")
    asked, answered = await forget(eve)
    assert "Eve was coaching" in (await boss.command("league log")).text
    assert "leaving a ranked game is **a loss**" in asked
    for words in (asked, answered):
        assert "your name wherever someone typed it, as in a moderator's reason" in words


async def test_a_page_of_overgrown_reasons_still_fits_a_message(server):
    boss = server.member(manage_guild=True)
    game_id = await finish(server, server.people(2), "KH")
    for command in ("league void", "league restore") * 3:
        await boss.command(command, game=game_id, reason="Why not")
    server.sql("UPDATE league_log SET reason = ?", "<@0>*" * 2000)
    log = (await boss.command("league log")).text
    assert log.count("…") == 6
    assert len(log) < 6 * (2 * REASON_LENGTH + 100)
