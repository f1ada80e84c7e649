"""`crazy-eights` as a host meets it."""

import asyncio
import signal
import socket
import sys

import aiohttp
import pytest

from bot.settings import Trouble, load_settings
from tests import reading
from tests.standin.party import Party
from tests.standin.process import COMMAND, Bot, environment, until
from tests.standin.server import Discord


@pytest.fixture
async def discord():
    async with Discord(route_calls=1000) as discord:
        yield discord


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


async def cli(discord, folder, *words, **settings):
    process = await asyncio.create_subprocess_exec(
        *COMMAND,
        *words,
        env=environment(folder, **discord.environment() | settings),
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )
    output, _ = await asyncio.wait_for(process.communicate(), 60)
    assert b"Traceback" not in output
    return process.returncode, output.decode()


@pytest.mark.parametrize(
    "content",
    [
        "DISCORD_TOKEN=a.b-c",
        '\ufeffDISCORD_TOKEN = "a.b-c" \r\n\r\nEIGHTS_DATABASE=\r\n',
        "# mine\r\n discord_token=' Bot a.b-c ' # here\r\nOTHER=1\r\n",
    ],
)
def test_a_dotenv_file_works_as_people_save_it(tmp_path, content):
    (tmp_path / ".env").write_bytes(content.encode())
    assert load_settings().token() == "a.b-c"
    assert load_settings().eights_database.is_absolute()


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("DISCORD_TOKEN=hush".encode("utf-16"), "not UTF-8"),
        ("DISCORD_TOKEN=“hush”".encode(), "curly quote"),
        (b"DISCORD_TOKEN=hush\nEIGHTS_METRICS_PORT=yes", "EIGHTS_METRICS_PORT"),
        (b'DISCORD_TOKEN=hush\nEIGHTS_DATABASE="C:\\new\\eights.db"', "leave the quotes out"),
    ],
)
def test_a_bad_setting_is_named_and_the_token_is_not(tmp_path, content, words):
    (tmp_path / ".env").write_bytes(content)
    with pytest.raises(Trouble, match=words) as caught:
        load_settings().token()
    assert "hush" not in str(caught.value)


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
    ],
)
async def test_a_failed_start_says_what_to_do(discord, tmp_path, command, setting, value, words):
    (tmp_path / "notes.txt").write_text("Not a database at all. " * 20)
    code, output = await cli(
        discord, tmp_path, command, **{setting: value.format(port=free_port())}
    )
    assert (code, words in output) == (1, True), output
    assert len(output.splitlines()) <= 5


async def test_doctor_passes_a_healthy_setup_and_changes_nothing(discord, tmp_path):
    code, output = await cli(discord, tmp_path, "doctor")
    assert (code, output.count("ok  ")) == (0, 4)
    assert "permissions=274877926400" in output
    assert (list(tmp_path.iterdir()), discord.commands, discord.gateway.identifies) == ([], [], 0)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send a process these signals")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
async def test_it_logs_its_invite_and_closes_cleanly(discord, tmp_path, stop):
    party = Party(discord, discord.guild())
    async with Bot(discord, tmp_path) as bot:
        await party.deal()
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


async def test_a_backup_made_during_play_restores_and_plays_on(discord, tmp_path):
    party, copy = Party(discord, discord.guild(), size=2), tmp_path / "copy.db"
    assert "no database" in (await cli(discord, tmp_path, "backup", str(copy)))[1]
    async with Bot(discord, tmp_path) as bot:
        await party.deal(rules="kids")
        await party.click(*party.next_press())
        assert (await cli(discord, tmp_path, "backup", str(copy)))[0] == 0
        assert "already exists" in (await cli(discord, tmp_path, "backup", str(copy)))[1]
        await bot.kill()

        for file in tmp_path.glob("eights.db*"):  # as docs/hosting.md says
            file.unlink()
        copy.rename(bot.database)
        await bot.start()
        await asyncio.wait_for(party.play(), 60)
        board = await discord.command(party.people[0], party.channel, "leaderboard")
    assert "1 win in 1 game" in reading.words(board.answer)


async def test_metrics_are_served_and_one_game_can_be_followed_in_the_log(discord, tmp_path):
    party, port = Party(discord, discord.guild()), free_port()
    async with Bot(
        discord, tmp_path, EIGHTS_METRICS_PORT=str(port), EIGHTS_LOG_LEVEL="debug"
    ) as bot:
        await party.deal()
        game_id = party.next_press()[2].split(":")[1]
        async with aiohttp.request("GET", f"http://127.0.0.1:{port}/metrics") as response:
            lines = (await response.text()).splitlines()
        await discord.command(party.people[1], party.channel, "eights leave")
        await until(lambda: f"game {game_id}: 1:leave" in bot.log)
    values = {line.split()[0]: float(line.split()[1]) for line in lines if line[0] != "#"}
    assert values["eights_open_tables"] == 1
    assert values["eights_answer_seconds_count"] >= 4
    assert values["eights_counted_calls_total"] >= 8
    assert values["eights_rate_limited_total"] == values["eights_delivery_backlog"] == 0
    assert f"game {game_id}: dealt classic to 4" in bot.log
