"""Running processes, while PostgreSQL is replaced by a replica or by a base backup."""

import asyncio
import shutil
import signal

import pytest

from tests.postgres import running_postgres
from tests.standin.players import Players
from tests.standin.process import until
from tests.standin.processes import running_processes
from tests.standin.server import Discord

CLOSED = "restored from a backup"


@pytest.fixture
def own_postgres(postgres):
    """The other tests' server is left as it is."""
    with running_postgres() as server:
        yield server


def take_base_backup(server):
    admin = server.url("postgres", "admin").with_password
    server.run("pg_basebackup", "-d", admin, "-D", "copy", "--checkpoint=fast", "--no-sync")


def switch_to_copy(server, promoted):
    server.control("stop")
    shutil.rmtree(server.folder / "data")
    (server.folder / "copy").rename(server.folder / "data")
    if promoted:
        (server.folder / "data" / "standby.signal").touch()
    server.control("start")
    if promoted:
        server.control("promote")


@pytest.mark.parametrize("promoted", [True, False], ids=["replica", "base backup as it is"])
async def test_only_the_games_that_went_back_are_closed(tmp_path, own_postgres, promoted):
    url = own_postgres.url("league")
    async with Discord() as discord:
        whole, moved, ended = groups = [Players(discord, discord.guild(), size=2) for _ in range(3)]
        async with running_processes(discord, tmp_path, url, 1) as bots:
            await bots.standby()
            for group in groups:
                await group.deal(rules="kids")
            await asyncio.to_thread(take_base_backup, own_postgres)
            await moved.click(*await until(moved.next_press))
            await discord.command(ended.people[0], ended.channel, "eights leave")
            await until(lambda: ended.over)

            await asyncio.to_thread(switch_to_copy, own_postgres, promoted)
            await until(lambda: bots.log.count("Ready on") == 2)
            assert len(bots.games("status = 'open'")) == 1
            await until(lambda: CLOSED in moved.words and CLOSED in ended.words)
            await asyncio.wait_for(whole.play(), 60)
            assert len(bots.games("id IN (SELECT game_id FROM results)")) == 1
            assert CLOSED not in whole.words


async def test_a_process_that_was_cut_off_does_not_reopen_what_a_standby_played(
    tmp_path, own_postgres
):
    url = own_postgres.url("league")
    async with Discord() as discord:
        group = Players(discord, discord.guild(), size=2)
        async with running_processes(discord, tmp_path, url, 1) as bots:
            first, standby = bots.started[0], await bots.standby()
            await group.deal(rules="kids")
            await until(group.next_press)
            first.process.send_signal(signal.SIGSTOP)
            await asyncio.to_thread(take_base_backup, own_postgres)
            await until(lambda: "Ready on" in standby.log, 60)
            await asyncio.wait_for(group.play(), 60)
            standby.process.kill()

            await asyncio.to_thread(switch_to_copy, own_postgres, promoted=True)
            first.process.send_signal(signal.SIGCONT)
            await until(lambda: first.log.count("Ready on") == 2, 60)
            assert not bots.games("status = 'open'")
