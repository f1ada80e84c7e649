"""Each release plays and is killed, and this one starts on its file."""

import asyncio
import io
import subprocess
import sys
import zipfile

import pytest

from bot.services.replays import files as replay_files
from data.stored.codec import REPLAY
from tests import reading
from tests.data import corpus
from tests.standin.checks import play_for, query, stored
from tests.standin.players import Players
from tests.standin.process import ROOT, Bot, until
from tests.standin.server import Discord

RELEASES = {1: "cd13035", 2: "9869ce9"}  # by format


@pytest.fixture
def release(tmp_path, version):
    archive = subprocess.run(
        ["git", "archive", "--format=zip", RELEASES[version]],
        cwd=ROOT,
        capture_output=True,
        check=False,
    )
    assert archive.returncode == 0, f"This test needs the project's full history: {archive.stderr}"
    zipfile.ZipFile(io.BytesIO(archive.stdout)).extractall(tmp_path / "release")
    return tmp_path / "release"


async def play_some(group, presses):
    for _ in range(presses):
        await group.click(*await until(group.next_press))


async def leaderboard(group):
    answer = await group.discord.command(group.people[0], group.channel, "leaderboard")
    await until(lambda: "Player" in reading.words(answer.answer))
    return reading.words(answer.answer)


@pytest.mark.parametrize("version", RELEASES)
async def test_games_of_a_release_finish_in_this_one(tmp_path, release, version):
    async with Discord(route_calls=1000, per_second=1000) as discord:
        done = Players(discord, discord.guild(), size=2)
        options = [{"rules": rules, "length": "round"} for rules in ("family", "pesten", "switch")]
        groups = [Players(discord, discord.guild(), size=3) for _ in options]
        command = (sys.executable, "-m", "tests.standin.seeded", "run")
        async with Bot(discord, tmp_path, command, PYTHONPATH=str(release)) as old:
            await done.deal(rules="kids")
            await play_for(120, [done])
            for group, chosen in zip(groups, options, strict=True):
                await group.deal(**chosen)
            await asyncio.gather(*(play_some(group, 6) for group in groups))
        assert query(old, "PRAGMA user_version") == [(version,)]
        standings = corpus.standings(old.database)
        before = [stored(old, group) for group in groups]
        assert standings
        assert all(game.moves and not game.table.ending for game in before)

        async with Bot(discord, tmp_path) as bot:
            await play_for(120, groups)

            for group, earlier in zip(groups, before, strict=True):
                game = stored(bot, group)
                assert game.table.ending == "finished"
                assert game.moves.startswith(earlier.moves)
                assert replay_files.verify(REPLAY.parse(replay_files.as_file(game))) == []
                assert len([m for m in group.channel.messages.values() if not m.content]) == 1
            assert all(row in corpus.standings(bot.database) for row in standings)
            assert query(bot, "SELECT count(*) FROM results") == [(1 + len(groups),)]
            for group in (done, *groups):
                assert (await leaderboard(group)).count("in 1 game") == len(group.people)
            assert "Traceback" not in bot.log
