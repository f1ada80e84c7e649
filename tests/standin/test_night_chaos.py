"""A whole game night through crashes and failing calls."""

import asyncio
import random
import sys
from collections import Counter

from data import nights
from tests import reading
from tests.standin.checks import query
from tests.standin.guests import Guests, public
from tests.standin.process import Bot, until
from tests.standin.server import Discord

COMMAND = sys.executable, "-m", "tests.standin.short_breaks", "run"


def stored_night(bot):
    return nights.parse(*query(bot, "SELECT snapshot, board_id FROM nights")[0])


def assert_results_and_progress_agree(bot):
    games = dict(query(bot, "SELECT id, status FROM games"))
    sittings = stored_night(bot).sittings
    assert games == {each.game_id: "closed" if each.closed else "open" for each in sittings}
    assert query(bot, "SELECT count(*) FROM results") == [(sum(s.closed for s in sittings),)]


async def test_a_night_of_30_has_one_winner_and_nothing_twice_through_kills_and_failures(tmp_path):
    rng = random.Random(16)
    async with Discord(round_trip=0.02, per_second=500, route_calls=100, seed=16) as discord:
        guests = Guests(discord, 30)
        threads = guests.channel.threads

        def hands():
            return sum(len(guests.hands(person)) for person in guests.people)

        def tables_over():
            shown = (reading.words(m.components) for each in threads for m in public(each))
            return sum("🏆" in words for words in shown)

        # A random moment in each part of the night, so that none of them is spared by chance.
        moments = [
            (lambda: len(threads), rng.randint(1, 7)),
            (hands, rng.randint(1, 29)),
            (tables_over, rng.randint(1, 7)),
            (tables_over, 8),
            (lambda: len(threads), 9),
            (lambda: len(guests.announcements), 1),
        ]
        async with Bot(discord, tmp_path, COMMAND) as bot:
            await guests.sign_up(rounds=1)
            await guests.command("night start")
            discord.failing_calls = 0.1
            playing = [asyncio.create_task(guests.play(person)) for person in guests.people]
            try:
                for count, reached in moments:
                    await until(lambda count=count, reached=reached: count() >= reached, 300)
                    await bot.kill()
                    assert_results_and_progress_agree(bot)
                    await bot.start()
                await until(lambda: query(bot, "SELECT status FROM nights") == [("settled",)], 120)
                await until(lambda: not query(bot, "SELECT 1 FROM messages"), 120)
            finally:
                for task in playing:
                    task.cancel()
            night = stored_night(bot)
            assert_results_and_progress_agree(bot)
            assert query(bot, "SELECT user_id FROM night_places WHERE place = 1") == [
                (night.winner_id,)
            ]
            assert "Traceback" not in bot.log

    [winner] = [person for person in guests.people if person.id == night.winner_id]
    [announcement], [board] = guests.announcements, guests.boards
    assert f"**{winner.name} wins the night" in announcement
    assert f"**{winner.name} wins the night" in reading.words(board.components)
    assert len({each.name for each in threads}) == len(threads) == 9
    assert Counter(each.round for each in night.sittings) == {1: 8, 2: 1}
    for thread in threads:
        dealt = sum(each.thread_id == thread.id for each in night.sittings)
        calls = [each.content for each in public(thread) if "cards are dealt" in each.content]
        assert len(set(calls)) == len(calls) <= dealt
        assert sum(not each.content for each in public(thread)) == dealt
    for person in guests.people:
        assert len(guests.hands(person)) == sum(person.id in s.user_ids for s in night.sittings)
    assert all(discord.refusals[status, 0] for status in (500, 503, 504, "dropped"))
