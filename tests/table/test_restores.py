"""A restored game never goes on from a seed that may have been shown."""

import shutil
from pathlib import Path

import pytest

from bot.services.replays import files as replay_files
from data.db import backups
from data.stored.codec import REPLAY

CLOSED = "restored from a backup"


async def backup_to_a_new_machine(server, copy):
    """Nothing else of the old machine is left."""
    backups.back_up(server.settings.eights_database, copy)
    yield
    Path(f"{server.settings.eights_database}.shown").unlink()
    shutil.copy(copy, server.settings.eights_database)
    yield


async def copy_by_hand(server, copy):
    await server.env.bot.close()
    shutil.copy(server.settings.eights_database, copy)
    await server.restart()
    yield
    shutil.copy(copy, server.settings.eights_database)
    yield


async def restore_a_folders_snapshot(server, copy):
    """The list of shown seeds went back in time too, so only the command can tell."""
    database = server.settings.eights_database
    await server.env.bot.close()
    shutil.copy(database, copy)
    await server.restart()
    yield
    Path(f"{database}.shown").write_text("")
    backups.restore(copy, database, copy.with_name("aside.db"))
    yield


@pytest.fixture(params=[backup_to_a_new_machine, copy_by_hand, restore_a_folders_snapshot])
def steps(request, server, tmp_path):
    return request.param(server, tmp_path / "copy.db")


async def restore(server, steps):
    await server.env.bot.close()
    await anext(steps)
    await server.restart()


async def test_a_dealt_game_is_closed_with_no_result_and_its_replay_verifies(server, steps):
    ann, _ = players = server.people(2)
    await server.deal(*players, rules="kids")
    await server.play(players, until=lambda: server.stored().state.decision > 3)
    game_id = server.game_id
    await anext(steps)
    await server.play(players)
    assert server.stored().seed in (await players[0].press(server.table, "Details")).text

    await restore(server, steps)
    assert CLOSED in server.table.text
    assert CLOSED in ann.hand.text
    assert server.sql("SELECT * FROM results") == []
    replay = await ann.command("eights replay", game=game_id)
    _, file = await (await ann.press(replay, "Get the file")).file()
    record = REPLAY.parse(file)
    assert (replay_files.verify(record), record.result.finished) == ([], False)

    await server.deal(*players, rules="kids")
    await server.restart()
    assert server.stored().table.ending is None


async def test_a_lobby_stays_open_with_a_new_seed(server, steps):
    ann, _ = players = server.people(2)
    await server.lobby(*players, rules="kids")
    await anext(steps)
    await ann.press(server.table, "Start")
    await server.play(players)
    shown = server.stored().seed

    await restore(server, steps)
    await ann.press(server.table, "Start")
    assert server.stored().seed != shown
    await server.restart()
    await server.play(players)
    assert len(server.sql("SELECT * FROM results")) == 1
    assert replay_files.verify(REPLAY.parse(replay_files.as_file(server.stored()))) == []


async def test_a_game_that_had_not_ended_is_closed_too_as_its_next_cards_were_seen(server, steps):
    first, second = server.channel, server.guild.create_text_channel("more-cards")
    players, others = server.people(2), server.people(2)
    await server.deal(*players, rules="kids")
    server.channel = second
    await server.deal(*others, rules="kids")
    await anext(steps)
    await others[0].command("eights leave")

    await restore(server, steps)
    server.channel = first
    assert CLOSED in server.table.text


async def test_taking_a_backup_and_moving_the_folder_close_nothing(server, tmp_path):
    players = server.people(2)
    await server.deal(*players, rules="kids")
    await players[0].command("eights leave")
    await server.deal(*players, rules="kids")
    backups.back_up(server.settings.eights_database, tmp_path / "copy.db")
    await server.env.bot.close()
    (moved := tmp_path / "moved").mkdir()
    for file in tmp_path.glob("eights.db*"):
        shutil.copy(file, moved)
    server.settings.eights_database = moved / "eights.db"
    await server.restart()
    await server.play(players)
    assert server.stored().table.ending == "finished"
