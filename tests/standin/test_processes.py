"""Several processes on PostgreSQL, through a kill, a freeze and a restart of the database."""

import asyncio
import signal
import time
from itertools import pairwise

from tests import reading
from tests.postgres import PASSWORD
from tests.standin.checks import (
    accepted_moves,
    all_messages_catch_up,
    assert_each_result_is_stored_once,
    assert_no_answered_move_is_lost,
    play_for,
    stored,
)
from tests.standin.players import Players
from tests.standin.process import until
from tests.standin.processes import running_processes
from tests.standin.server import Discord

TAKE_OVER_SECONDS = 30


def has_moved(group, since):
    answers = (click.answer for click in group.clicks if click.made_at > since)
    return group.over or any(answer and "⚠️" not in reading.words(answer) for answer in answers)


async def test_three_processes_finish_every_game_whatever_befalls_them(tmp_path, postgres, url):
    async with Discord(shards=3, round_trip=0.02) as discord:
        groups = [Players(discord, discord.guild(shard), size=5) for shard in (0, 1, 2) * 2]
        gateway = discord.gateway

        async def mishap(strike, after):
            """Strikes that long into play, which goes on until every table has moved again."""
            playing = [asyncio.create_task(group.play(pause=1.5)) for group in groups if after]
            await asyncio.sleep(after)
            began = time.monotonic()
            await asyncio.to_thread(strike)
            struck = time.monotonic()
            playing = playing or [asyncio.create_task(group.play(pause=1.5)) for group in groups]
            for shard in range(3):
                assert not all(group.over for group in groups[shard::3]), "nothing is at stake"
            await until(lambda: all(has_moved(group, struck) for group in groups), 90)
            assert time.monotonic() - began < TAKE_OVER_SECONDS
            for task in playing:
                task.cancel()
            for group in groups:
                assert_no_answered_move_is_lost(bots, group)

        async with running_processes(discord, tmp_path, url, 3) as bots:
            await bots.standby()
            options = {"rules": "classic", "length": "round", "pace": "fast"}
            await asyncio.gather(*(group.deal(60, **options) for group in groups))

            # The others' players lose their way in too, as every click in a DM comes through it.
            # Turns would run out before the take-over.
            frozen = bots.owner(0)
            await asyncio.sleep(
                min(g.table.clock.deadline for g in bots.games()) - 10 - time.time()
            )
            await mishap(lambda: frozen.process.send_signal(signal.SIGSTOP), after=0)
            frozen.process.send_signal(signal.SIGCONT)
            await until(lambda: "Standing by" in frozen.log)
            await all_messages_catch_up(bots, groups)

            await mishap(bots.owner(1).process.kill, after=1.5)
            assert frozen.part == 1
            await mishap(lambda: postgres.control("restart"), after=1.5)

            await play_for(150, groups)
            await all_messages_catch_up(bots, groups)
            for group in groups:
                assert_no_answered_move_is_lost(bots, group)
                assert len(list(accepted_moves(group))) > 5
                table = stored(bots, group).table
                assert table.ending == "finished"
                assert [player.turns_missed for player in table.players] == [0] * 5
            assert_each_result_is_stored_once(bots, groups)
            assert discord.refusals[429, 0] == 0
            for all_at_once in (gateway.identified_at[:3], gateway.identified_at[-3:]):
                assert all(b - a > 4.5 for a, b in pairwise(all_at_once))
            assert PASSWORD not in bots.log and "secret-" not in bots.log
