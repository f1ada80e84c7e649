"""The boards, sharing, and the daily post."""

import re

import discord
import pytest

from bot.delivery.daily import POSTS_PER_SECOND
from data.core import servers
from data.model.daily import Period, day_at
from tests.daily.helpers import board, figures, finish, on_turn, wait_until
from tests.monkey.hidden_cards import cards_in
from tests.simulated_chat import Chat


def today(server):
    return day_at(server.env.now().timestamp())


def record(server, name, score, stars=1, day=None, user_id=None, guild=None):
    """A try that was finished."""
    day, guild_id = day or today(server), (guild or server.guild).id
    user_id = user_id or int.from_bytes(name.encode())
    for table, *values in (
        ("servers (guild_id)", guild_id),
        ("seasons (guild_id, number, name, started_at)", guild_id, 1, "", 0),
        ("members (guild_id, user_id, name)", guild_id, user_id, name),
        ("daily_deals", day, "fixed-0", 7),
        ("daily_tries", user_id, day, "gone", 1, score, stars),
        ("daily_entries", guild_id, day, user_id),
    ):
        marks = ", ".join("?" * len(values))
        server.sql(f"INSERT INTO {table} VALUES ({marks}) ON CONFLICT DO NOTHING", *values)


def listed(seen):
    return re.findall(r"(\d+)\w\w \*\*(\w+)\*\*(?: 👈)? · (.*)", seen.text)


def posts(server, channel=None):
    return [seen for seen in server.messages(channel) if "Yesterday's best" in seen.text]


@pytest.mark.both_databases
async def test_today_goes_by_score_and_the_month_by_stars(server):
    ann = server.member(manage_guild=True)
    await server.restart(downtime=2 * 24 * 3600)
    first = Period.MONTH.days(today(server)).start
    assert first < today(server)
    record(server, "Ann", -5, 1, user_id=ann.id)
    record(server, "Ann", -90, 3, first, user_id=ann.id)
    record(server, "Bob", 40, 3)
    record(server, "Cy", 40, 3)
    record(server, "Dee", 99, 3, first - 1)
    shown = await board(ann)
    assert listed(shown) == [("1", "Cy", "+40"), ("1", "Bob", "+40"), ("3", "Ann", "\u22125")]
    month = await ann.choose(shown, "Daily deal: this month")
    assert listed(month)[:2] == [("1", "Ann", "4 ⭐ · 2 days"), ("2", "Cy", "3 ⭐ · 1 day")]
    await ann.choose(month, "Daily deal: last month")
    assert listed(month) == [("1", "Dee", "3 ⭐ · 1 day")]
    await ann.choose(month, "All time")
    await ann.choose(month, "Daily deal: today")
    assert listed(month) == listed(shown)

    await ann.command("league hide", player="Ann", reason="scouting")
    shown = await board(ann, "daily-month")
    assert [name for _, name, _ in listed(shown)] == ["Cy", "Bob"]
    assert "keeps Ann off the boards" in shown.text


async def test_a_long_board_has_pages_and_ones_own_line(server):
    ann = server.member()
    for number in range(12):
        record(server, f"P{number}", number)
    record(server, "Ann", -1, user_id=ann.id)
    shown = await board(ann)
    assert [rank for rank, *_ in listed(shown)] == [*map(str, range(1, 11)), "13"]
    assert [name for _, name, _ in listed(await ann.press(shown, "Next"))] == ["P1", "P0", "Ann"]


async def test_a_try_is_on_the_boards_where_its_owner_brings_it(server):
    ann, bob = server.people(2)
    chat = Chat(server, None, channel=server.guild.create_text_channel("chat"))
    score, _ = figures(await finish(ann, chat.channel))
    shown = await board(ann)
    assert listed(shown) == []
    assert "streak" not in (await bob.command("stats", player=ann.actor)).text
    assert figures(await ann.press(shown, "Play"))[0] == score
    assert listed(await board(ann)) == listed(await board(bob, channel=chat.channel)) != []
    assert "Daily streak: 1 day" in (await bob.command("stats", player=ann.actor)).text
    chat.check_calls(alone=False)


async def test_a_try_outlasts_its_servers_data(server):
    ann = server.member()
    result = figures(await finish(ann))
    await servers.delete(server.env.bot.context.db, server.guild.id)
    assert not server.sql("SELECT 1 FROM daily_entries")
    assert figures(await ann.command("eights daily")) == result


@pytest.mark.both_databases
async def test_a_result_is_shared_once_with_no_card_and_a_way_to_play(server):
    ann, bob = server.people(2)
    result = await finish(ann)
    shared = await ann.press(result, "Share")
    assert not shared.message.ephemeral
    assert figures(shared) == figures(result)
    assert "Daily streak: 1 day" in shared.text
    assert not cards_in(shared)
    await server.restart()
    again = await ann.press(await ann.command("eights daily"), "Share")
    assert "already shared" in again.text
    hand = await bob.press(shared, "Play")
    assert hand.message.ephemeral
    assert "one try" in hand.text
    assert [seen.text for seen in server.messages()] == [shared.text]


async def test_nobody_shares_where_they_may_not_post(server):
    ann = server.member()
    record(server, "Ann", 3, user_id=ann.id)
    chat = Chat(server, None, in_server=True, channel=server.guild.create_text_channel("chat"))
    chat.bar(ann)
    closed = {server.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    for channel in (chat.channel, server.guild.create_text_channel("news", overwrites=closed)):
        result = await ann.command("eights daily", channel)
        assert "do not allow it" in (await ann.press(result, "Share")).text
        assert not server.messages(channel)


@pytest.mark.both_databases
async def test_the_daily_post_comes_once_and_only_after_a_day_of_play(server):
    boss, bob = server.member(manage_guild=True), server.member()
    news = server.guild.create_text_channel("news")
    record(server, "Early", 1, day=today(server) - 1)
    assert f"<#{news.id}>" in (await name(boss, news)).text
    record(server, "Cy", 12)
    await wait_until(server, 0.9)
    assert not posts(server, news)
    await server.restart(downtime=1800)
    await server.wait(5)
    [post] = posts(server, news)
    assert listed(post) == [("1", "Cy", "+12")]
    assert "par +7" in post.text
    await server.restart(downtime=1800)
    assert (await bob.press(post, "Play")).message.ephemeral
    await wait_until(server, 1.5)  # Bob never finished
    assert len(posts(server, news)) == 1
    record(server, "Cy", 12)
    await boss.command("league daily", on=False)
    await wait_until(server, 1.2)
    assert (len(posts(server, news)), posts(server)) == (1, [])


async def name(member, channel):
    await member.server.wait(0.11)
    slash = member.actor.slash(member.server.channel, "league daily", on=True, channel=channel)
    return member._answer(await slash)


async def test_the_manager_and_the_bot_must_both_be_able_to_post(server):
    boss, guild = server.member(manage_guild=True), server.guild
    closed, opened = (discord.PermissionOverwrite(send_messages=may) for may in (False, True))
    for overwrites, words in (
        ({boss.actor: closed}, "do not allow it"),
        ({guild.default_role: closed, boss.actor: opened}, "I need these permissions"),
    ):
        channel = guild.create_text_channel("news", overwrites=overwrites)
        assert words in (await name(boss, channel)).text
    assert not server.sql("SELECT 1 FROM daily_channels")


@pytest.mark.parametrize(
    ("status", "code", "posted", "kept"), [(503, 0, 1, 1), (403, 50013, 0, 1), (404, 10003, 0, 0)]
)
async def test_a_post_that_fails(server, status, code, posted, kept):
    await server.member(manage_guild=True).command("league daily", on=True)
    record(server, "Cy", 12)
    path = f"/channels/{server.channel.id}/messages"
    server.env.inject_error("POST", path, status=status, code=code, times=1)
    await wait_until(server, 3.5)
    assert len(posts(server)) == posted
    assert len(server.sql("SELECT 1 FROM daily_channels")) == kept


async def test_midnight_costs_no_call_and_the_posts_are_spread_out(server):
    await on_turn(server.member())
    guilds = [server.env.create_guild(f"Club {number}") for number in range(30)]
    for guild in guilds:
        record(server, "Cy", 12, guild=guild)
        channel = guild.create_text_channel("news")
        server.sql(
            "INSERT INTO daily_channels VALUES (?, ?, ?)", guild.id, channel.id, today(server)
        )
    await wait_until(server, 23.9)
    start = len(server.calls())
    await wait_until(server, 1 - 0.5 / 3600)
    assert not [call for call in server.calls(start) if not call.startswith("GET")]
    each_second = []
    for _ in range(12):
        start = len(server.calls())
        await server.wait(1)
        each_second.append(len(server.calls(start)))
    assert max(each_second) <= POSTS_PER_SECOND
    assert sum(each_second) == len(guilds)


async def test_a_share_that_automod_blocks_says_so_and_can_be_tried_again(server):
    ann = server.member()
    record(server, "Ann", 3, user_id=ann.id)
    Chat(server, ann, in_server=True)
    result = await ann.command("eights daily")
    server.env.inject_error("POST", "/interactions/*", status=400, code=200000, times=1)
    assert "so it was not shared" in (await ann.press(result, "Share")).text
    await ann.press(result, "Share")
    assert len(server.messages()) == 1


async def test_a_result_can_be_shared_in_a_second_place(server):
    ann = server.member()
    record(server, "Ann", 3, user_id=ann.id)
    chat = Chat(server, None, channel=server.guild.create_text_channel("chat"))
    for channel in (server.channel, chat.channel):
        await ann.press(await ann.command("eights daily", channel), "Share")
        assert len(server.messages(channel)) == 1
        await server.wait(600)
