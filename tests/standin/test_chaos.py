"""The real bot process under crashes, races and failing calls."""

import asyncio
import random

import pytest

from tests import reading
from tests.standin.checks import (
    accepted_moves,
    all_messages_catch_up,
    assert_each_result_is_stored_once,
    assert_no_answered_move_is_lost,
    play_for,
    stored,
)
from tests.standin.players import Players
from tests.standin.process import Bot, until
from tests.standin.server import Discord

STALE = "that click changed nothing"


@pytest.fixture
def options():
    return {"rules": "classic", "length": "round"}


async def test_kill_9_loses_no_answered_move_and_doubles_no_result(tmp_path, options):
    rng = random.Random(4)
    async with Discord(round_trip=0.02, per_second=200) as discord:
        groups = [Players(discord, discord.guild(), size=3) for _ in range(6)]
        async with Bot(discord, tmp_path) as bot:
            await asyncio.gather(*(group.deal(**options) for group in groups))
            for _ in range(4):
                await play_for(rng.uniform(0.3, 1.5), groups)
                await bot.kill()
                for group in groups:
                    assert_no_answered_move_is_lost(bot, group)
                await bot.start()
            await all_messages_catch_up(bot, groups)
            await play_for(120, groups)
            await bot.kill()
            await bot.start()

            await all_messages_catch_up(bot, groups)
            assert all(len(list(accepted_moves(group))) > 5 for group in groups)
            assert_each_result_is_stored_once(bot, groups)
            assert "Traceback" not in bot.log


async def test_a_crash_while_hands_are_being_sent_leaves_one_hand_each(tmp_path, options):
    async with Discord(round_trip=0.2) as discord:
        group = Players(discord, discord.guild())
        async with Bot(discord, tmp_path) as bot:
            # Discord has the message, but the bot never learns its id.
            group.people[0].dm.watcher = lambda _: bot.process.kill()
            dealing = asyncio.create_task(group.deal(**options))
            await bot.process.wait()
            group.people[0].dm.watcher = None
            await bot.start()
            await dealing
            await all_messages_catch_up(bot, [group])


async def test_simultaneous_and_doubled_clicks_make_one_move_each(tmp_path, options):
    async with Discord(round_trip=0.02) as discord:
        discord.jitter = 0.04
        groups = [Players(discord, discord.guild(), size=3) for _ in range(3)]

        async def mash(group):
            async def press(person, hand, custom_id):
                others = [b["custom_id"] for b in reading.lit(hand.components).values()]
                rival = next((each for each in reversed(others) if "move" in each), custom_id)
                bystander = next(each for each in group.people if each is not person)
                refresh = reading.lit(group.hand(bystander).components).get("Refresh")
                await asyncio.gather(
                    *(group.click(person, hand, each) for each in (custom_id, custom_id, rival)),
                    *(
                        [group.click(bystander, group.hand(bystander), refresh["custom_id"])]
                        if refresh
                        else []
                    ),
                )

            await play_for(8, [group], press=press, pause=0.35)

        async with Bot(discord, tmp_path) as bot:
            await asyncio.gather(*(group.deal(**options) for group in groups))
            await asyncio.gather(*map(mash, groups))

            await all_messages_catch_up(bot, groups)
            for group in groups:
                assert all(click.answered_at for click in group.clicks)
                assert any(STALE in reading.words(click.answer) for click in group.clicks)
                assert len(list(accepted_moves(group))) > 3
                assert_no_answered_move_is_lost(bot, group)
            assert "Traceback" not in bot.log


async def test_games_go_on_with_a_tenth_of_edits_failing(tmp_path):
    async with Discord(round_trip=0.02) as discord:
        groups = [Players(discord, discord.guild(), size=3) for _ in range(6)]
        async with Bot(discord, tmp_path, EIGHTS_LOG_LEVEL="debug") as bot:
            await asyncio.gather(*(group.deal(rules="kids") for group in groups))
            discord.failing_edits, discord.jitter = 0.1, 0.03
            await play_for(4, groups, pause=0.05)
            await all_messages_catch_up(bot, groups)
            await play_for(120, groups, pause=0.05)

            await all_messages_catch_up(bot, groups)
            assert_each_result_is_stored_once(bot, groups)
            assert {500, 503, "dropped"} <= {status for status, _ in discord.refusals}
            assert all(click.answered_at for group in groups for click in group.clicks)
            for secret in ("secret-", "stand.in.token", "Traceback", "components"):
                assert secret not in bot.log
            assert not any(stored(bot, group).seed in bot.log for group in groups)


async def test_two_shards_and_a_gateway_reconnect(tmp_path):
    async with Discord(shards=2, round_trip=0.02) as discord:
        groups = [Players(discord, discord.guild(shard), size=2) for shard in (0, 1)]
        async with Bot(discord, tmp_path) as bot:
            await asyncio.gather(*(group.deal(rules="kids") for group in groups))
            await play_for(0.3, groups)
            await discord.gateway.drop()
            await until(lambda: discord.gateway.resumes == 2)
            await play_for(120, groups)

            await all_messages_catch_up(bot, groups)
            assert_each_result_is_stored_once(bot, groups)
            assert discord.gateway.identifies == 2


async def test_counted_calls_are_paced_under_the_global_limit(tmp_path, options):
    async with Discord(round_trip=0.02) as discord:
        groups = [Players(discord, discord.guild()) for _ in range(15)]
        async with Bot(discord, tmp_path) as bot:
            await asyncio.sleep(1)  # the library's own calls at start-up are not paced
            await asyncio.gather(*(group.deal(**options) for group in groups))
            for interaction in discord.interactions.values():
                interaction.expired = True
            await play_for(2, groups, pause=0.5)

            await all_messages_catch_up(bot, groups)
            calls = discord.calls.total()
            assert discord.calls["PATCH", "counted"] > 50
            assert discord.refusals[429, 0] <= calls // 20  # a busy machine bunches a few
            assert discord.refusals[401, 50027] == len(groups), "each dead token is tried once"


async def test_a_429_is_waited_out(tmp_path, options):
    async with Discord(per_second=8) as discord:
        groups = [Players(discord, discord.guild(), size=3) for _ in range(2)]
        async with Bot(discord, tmp_path, DISCORD_REQUESTS_PER_SECOND="500") as bot:
            await asyncio.gather(*(group.deal(**options) for group in groups))
            await all_messages_catch_up(bot, groups)
            assert discord.refusals[429, 0]
