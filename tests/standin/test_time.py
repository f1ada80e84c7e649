"""The real bot process on a connection that dies silently, and on a machine with the wrong time."""

import asyncio
import sqlite3
import time
from contextlib import closing

import pytest

from data.db import schema
from tests.standin.checks import query, stored
from tests.standin.players import Players
from tests.standin.process import Bot, until
from tests.standin.server import Discord

DAY = 24 * 3600


async def test_no_turn_is_lost_to_a_gateway_that_has_died_silently(tmp_path):
    async with Discord(round_trip=0.02) as discord:
        group = Players(discord, discord.guild(), size=2)
        async with Bot(discord, tmp_path) as bot:
            await group.deal(pace="fast")
            dealt = stored(bot, group)
            await asyncio.sleep(dealt.table.clock.deadline - 4 - time.time())
            discord.gateway.go_silent()
            left = dealt.table.clock.deadline - time.time()
            await asyncio.sleep(left + 4)
            assert stored(bot, group).moves == ""

            dropped_at = time.time()
            await discord.gateway.drop()
            await until(
                lambda: stored(bot, group).table.clock.deadline != dealt.table.clock.deadline
            )
            deadline = stored(bot, group).table.clock.deadline
            assert left <= deadline - dropped_at < left + 10

            await until(lambda: stored(bot, group).moves)
            assert 0 <= stored(bot, group).table.clock.moved_at - deadline < 1.5, (
                "a healthy one is prompt"
            )
            assert discord.gateway.heartbeats < 15
            assert "Traceback" not in bot.log


async def test_a_machine_that_starts_a_year_ahead_goes_by_discords_time(tmp_path):
    async with Discord() as discord:
        guild_id = discord.guild()
        group, now = Players(discord, guild_id, size=2), time.time()
        bot = Bot(discord, tmp_path, CLOCK_ERROR_SECONDS=str(400 * DAY))
        schema.prepare(bot.database)
        with closing(sqlite3.connect(bot.database)) as connection, connection:
            connection.executemany(
                "INSERT INTO servers (guild_id, monthly_channel, season_ends_at, removed_at)"
                " VALUES (?, ?, ?, ?)",
                [
                    (1, None, None, now - DAY),
                    (2, None, None, now - 31 * DAY),
                    (guild_id, group.channel.id, now + 600, None),
                ],
            )
        async with bot:
            await until(lambda: not query(bot, "SELECT 1 FROM servers WHERE guild_id = 2"))
            assert query(bot, "SELECT 1 FROM servers WHERE guild_id = 1")
            assert query(bot, "SELECT * FROM league_log") == []

            await discord.command(group.people[0], group.channel, "eights start")
            await until(lambda: group.table)
            assert stored(bot, group).table.clock.deadline == pytest.approx(
                time.time() + 600, abs=30
            )
