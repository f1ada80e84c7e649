"""`crazy-eights` as a host meets it."""

import asyncio
import signal
import sys

import aiohttp
import pytest

from tests import reading
from tests.hosting.commands import cli, free_port
from tests.standin.players import Players
from tests.standin.process import Bot, until


@pytest.mark.parametrize("command", ["run", "doctor"])
@pytest.mark.parametrize(
    ("setting", "value", "words"),
    [
        ("DISCORD_TOKEN", "", "Copy .env.example"),
        ("DISCORD_TOKEN", "wrong", "Reset Token"),
        ("DISCORD_API_URL", "http://127.0.0.1:{port}", "Discord cannot be reached"),
        ("DISCORD_GATEWAY_URL", "ws://127.0.0.1:{port}", "gateway cannot be reached"),
        ("EIGHTS_DATABASE", "notes.txt/eights.db", "EIGHTS_DATABASE must name"),
        ("EIGHTS_DATABASE", "notes.txt", "not a database"),
        ("EIGHTS_DATABASE", ".", "it is a folder"),
    ],
)
async def test_a_failed_start_says_what_to_do(discord, tmp_path, command, setting, value, words):
    (tmp_path / "notes.txt").write_text("Not a database at all. " * 20)
    code, output = await cli(
        discord, tmp_path, command, **{setting: value.format(port=free_port())}
    )
    assert (code, words in output) == (1, True), output
    assert len(output.splitlines()) <= (8 if command == "doctor" else 2)  # a line for each check


async def test_doctor_passes_a_healthy_setup_and_changes_nothing(discord, tmp_path):
    code, output = await cli(discord, tmp_path, "doctor")
    assert (code, output.count("ok  ")) == (0, 7)
    assert "permissions=309237664768" in output
    assert (list(tmp_path.iterdir()), discord.commands, discord.gateway.identifies) == ([], [], 0)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send a process these signals")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
async def test_it_logs_its_invite_and_closes_cleanly(discord, tmp_path, stop):
    group = Players(discord, discord.guild())
    async with Bot(discord, tmp_path) as bot:
        await group.deal()
        bot.process.send_signal(stop)
        assert await asyncio.wait_for(bot.process.wait(), 20) == 0
    assert "https://discord.com/oauth2/authorize" in bot.log
    assert bot.log.endswith("Stopped\n")
    assert "ERROR" not in bot.log
    assert not (tmp_path / "eights.db-wal").exists()


async def test_a_second_copy_on_the_same_database_refuses_to_start(discord, tmp_path):
    async with Bot(discord, tmp_path):
        code, output = await cli(discord, tmp_path, "run")
    assert (code, "Another copy" in output, discord.gateway.identifies) == (1, True, 1)


async def test_a_backup_made_during_play_restores_without_the_game_that_was_under_way(
    discord, tmp_path
):
    group, copy = Players(discord, discord.guild(), size=2), tmp_path / "copy.db"
    assert "no database" in (await cli(discord, tmp_path, "backup", str(copy)))[1]
    async with Bot(discord, tmp_path) as bot:
        await group.deal(rules="kids")
        await group.click(*group.next_press())
        assert (await cli(discord, tmp_path, "backup", str(copy)))[0] == 0
        assert "already exists" in (await cli(discord, tmp_path, "backup", str(copy)))[1]
        assert "Stop it first" in (await cli(discord, tmp_path, "restore", str(copy)))[1]
        await bot.kill()

        assert (await cli(discord, tmp_path, "restore", str(copy)))[0] == 0
        await bot.start()
        await until(lambda: "restored from a backup" in group.words)
        await group.deal(rules="kids")
        await asyncio.wait_for(group.play(), 60)
        board = await discord.command(group.people[0], group.channel, "leaderboard")
    assert "1 win in 1 game" in reading.words(board.answer)


async def test_metrics_are_served_and_one_game_can_be_followed_in_the_log(discord, tmp_path):
    group, port = Players(discord, discord.guild()), free_port()
    async with Bot(
        discord, tmp_path, EIGHTS_METRICS_PORT=str(port), EIGHTS_LOG_LEVEL="debug"
    ) as bot:
        await group.deal()
        game_id = group.next_press()[2].split(":")[1]
        async with aiohttp.request("GET", f"http://127.0.0.1:{port}/metrics") as response:
            lines = (await response.text()).splitlines()
        await discord.command(group.people[1], group.channel, "eights leave")
        await until(lambda: f"game {game_id}: 1:leave" in bot.log)
    values = {line.split()[0]: float(line.split()[1]) for line in lines if line[0] != "#"}
    assert values["eights_open_tables"] == 1
    assert values["eights_answer_seconds_count"] >= 4
    assert values["eights_counted_calls_total"] >= 8
    assert values["eights_rate_limited_total"] == values["eights_delivery_backlog"] == 0
    assert f"game {game_id}: dealt classic to 4" in bot.log
