"""The real bot process against what live Discord is known to do."""

import asyncio
import socket
import time

import aiohttp
import pytest

from tests import reading
from tests.standin.checks import all_messages_catch_up, play_for, query, stored
from tests.standin.messages import UNDO_SECONDS
from tests.standin.models import (
    CONNECT,
    EPHEMERAL,
    EVERYTHING,
    MANAGE_THREADS,
    PRIVATE_THREAD,
    PUBLIC_THREAD,
    VOICE,
)
from tests.standin.players import Players
from tests.standin.process import Bot, until
from tests.standin.server import Discord

ORDINARY = int(EVERYTHING) & ~MANAGE_THREADS & ~CONNECT


@pytest.fixture
async def discord():
    async with Discord(route_calls=1000) as discord:
        yield discord


async def move(group):
    return await group.click(*await until(group.next_press))


async def finish_turn(bot, group):
    turn = stored(bot, group).state.turn.number
    while stored(bot, group).state.turn.number == turn:
        await move(group)


def hands_in_channel(group):
    return [each for each in group.channel.messages.values() if each.flags & EPHEMERAL]


async def test_a_hand_whose_edit_is_undone_is_lit_again(discord, tmp_path):
    group = Players(discord, discord.guild(), size=2)
    async with Bot(discord, tmp_path) as bot:
        await group.deal(rules="kids")
        on_turn, *_ = await until(group.next_press)
        [following] = set(group.people) - {on_turn}
        following.dm.edits_to_undo = 100
        await finish_turn(bot, group)
        await until(group.next_press)
        following.dm.edits_to_undo = 0
        await asyncio.sleep(2 * UNDO_SECONDS)
        assert not reading.next_press(group.hand(following).components)
        assert (await until(group.next_press, 12))[0] is following, "well before the reminder"


async def test_a_block_stops_every_call_and_every_clock(discord, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as unused:
        port = unused.getsockname()[1]

    async def metrics():
        async with aiohttp.request("GET", f"http://127.0.0.1:{port}/metrics") as response:
            return await response.text()

    first, second, idle = groups = [Players(discord, discord.guild(), size=2) for _ in range(3)]
    async with Bot(discord, tmp_path, EIGHTS_METRICS_PORT=str(port)) as bot:
        await asyncio.gather(*(group.deal(rules="kids") for group in groups))
        deadline = stored(bot, idle).table.clock.deadline
        discord.block.start(8)
        await move(first)  # which takes three seconds to fail
        calls = discord.block.calls_while_blocked
        assert "eights_calls_paused 1.0" in await metrics()
        await move(second)

        await all_messages_catch_up(bot, groups)
        assert discord.block.calls_while_blocked == calls <= 4, "only those already in flight"
        assert f"eights_invalid_responses {calls}.0" in await metrics()
        await until(lambda: stored(bot, idle).table.clock.deadline > deadline + 5)
        await all_messages_catch_up(bot, groups)


async def test_dms_stop_being_opened_when_discord_objects_and_are_remembered(discord, tmp_path):
    group = Players(discord, discord.guild(), size=3)
    later = Players(discord, discord.guild(), size=2)
    discord.dm_opens.per_ten_seconds = 2
    async with Bot(discord, tmp_path) as bot:
        await group.start(rules="kids")
        await until(lambda: hands_in_channel(group))
        await later.start(rules="kids")
        await until(lambda: len(hands_in_channel(later)) == 2)
        assert len(discord.dm_opens.tried_at) == 3

        await until(lambda: len(query(bot, "SELECT * FROM dm_channels")) == 2)
        again = Players(discord, group.channel.guild_id, size=0)
        again.people = [person for person in group.people if group.hand(person)]
        for person in set(group.people + later.people) - set(again.people):
            await until(lambda p=person: any(has_row(bot, p)))
        await bot.kill()
        await bot.start()
        await again.deal(rules="kids")
        assert len(discord.dm_opens.tried_at) == 3


def has_row(bot, person):
    return query(bot, "SELECT 1 FROM messages WHERE user_id = ?", person.id)


async def test_a_game_is_refused_where_its_table_would_freeze(discord, tmp_path):
    guild_id, ann = discord.guild(), discord.user("Ann")
    private = discord.channel(guild_id, kind=PRIVATE_THREAD, bot_permissions=ORDINARY)
    locked = discord.channel(guild_id, kind=PUBLIC_THREAD, bot_permissions=ORDINARY, locked=True)
    voice = discord.channel(guild_id, kind=VOICE, bot_permissions=ORDINARY)

    async def start(channel):
        started = await discord.command(ann, channel, "eights start")
        return reading.words(await until(lambda: started.original.components))

    async with Bot(discord, tmp_path) as bot:
        await until(lambda: "Ready on" in bot.log)
        assert "mention me" in await start(private)
        assert "unlock" in await start(locked)
        assert "Connect" in await start(voice)
        assert query(bot, "SELECT id FROM games") == []

        await discord.add_bot_to(private)
        locked.locked, voice.bot_permissions = False, ORDINARY | CONNECT
        managed = discord.channel(guild_id, kind=PRIVATE_THREAD, locked=True)
        for channel in (private, locked, voice, managed):
            await start(channel)
        assert len(query(bot, "SELECT id FROM games")) == 4


async def test_a_game_goes_on_in_a_thread_that_is_then_locked(discord, tmp_path):
    group = Players(discord, discord.guild(), 2, kind=PUBLIC_THREAD, bot_permissions=ORDINARY)

    def all_are_told():
        hands = [reading.words(group.hand(person).components) for person in group.people]
        return all("can't update the table" in hand for hand in hands)

    async with Bot(discord, tmp_path) as bot:
        await group.deal(rules="kids")
        group.channel.locked = True
        await finish_turn(bot, group)
        await until(all_are_told, 15)
        await finish_turn(bot, group)
        assert discord.refusals[403, 160005] == 2, "once by its token, and once by the channel"


async def test_an_old_table_is_edited_no_faster_than_discord_allows(discord, tmp_path):
    group = Players(discord, discord.guild(), size=3)
    async with Bot(discord, tmp_path) as bot:
        await group.deal(rules="classic", length="match")
        group.table.made_at -= 3601
        edits = []
        group.channel.watcher = lambda _: edits.append(time.monotonic())
        await play_for(15, [group], pause=0.4)

        await all_messages_catch_up(bot, [group])
        assert len(edits) > 5
        assert discord.refusals[429, 30046] == 1


async def test_a_result_goes_below_the_chat_only_if_there_is_some(discord, tmp_path):
    chatty, quiet = groups = [Players(discord, discord.guild(), size=2) for _ in range(2)]
    async with Bot(discord, tmp_path) as bot:
        await asyncio.gather(*(group.deal(rules="kids") for group in groups))
        quiet_table = quiet.table
        chatty.channel.chat()
        chat_id = chatty.channel.last_message_id
        await play_for(120, groups, pause=0.11)

        await until(lambda: query(bot, "SELECT * FROM messages") == [])
        await all_messages_catch_up(bot, groups)
        assert chatty.table.id > chat_id
        assert quiet.table is quiet_table
