import asyncio
from dataclasses import replace
from functools import partial

import pytest

from data.core import messages, servers
from data.db.opening import open_database
from data.db.shared_commits import MOST_AT_ONCE, SharedCommits
from data.model.venue import Address, Role


@pytest.mark.both_databases
async def test_a_message_that_is_saved_again_is_changed_and_becomes_the_latest(location):
    db = await open_database(location)
    await servers.ensure(db, 7, 0)
    await db.run("INSERT INTO games VALUES ('game', 7, 2, 'open', 0, '')")
    first, second = (Address("game", Role.HAND, 1, 2, message_id) for message_id in (3, 4))
    moved = replace(first, channel_id=5, ephemeral=True, turn=6)
    for address in (first, second, moved):
        await messages.save_all(db, [address])
    loaded = await messages.load_all(db)
    await db.close()
    assert loaded == [second, moved]


async def test_a_rush_of_addresses_is_saved_in_order_and_a_move_waits_for_one_commit(tmp_path):
    db = await open_database(tmp_path / "eights.db")
    await db.run("PRAGMA foreign_keys = OFF")
    saver = SharedCommits(partial(messages.save_all, db))
    rush = [Address("game", Role.HAND, user_id, 2, 3) for user_id in range(200)]

    async def move():
        await asyncio.sleep(0)  # until the saving has begun
        async with db.transaction() as tx:
            return len(await messages.load_all(tx))

    *_, saved_before_move = await asyncio.gather(*map(saver.save, rush), move())
    loaded = await messages.load_all(db)
    await db.close()
    assert (loaded, saved_before_move) == (rush, MOST_AT_ONCE)
