"""Whatever a release has written opens whole in this one."""

import json
import re
import sqlite3
from collections import Counter
from contextlib import closing
from dataclasses import replace

import pytest
from typer.testing import CliRunner

from bot.cli.app import app
from bot.services.league import corrections
from bot.services.replays import files as replay_files
from bot.services.replays import fingerprints
from bot.services.table.steps import may_end_pause
from bot.services.table.time_limits import UNTOLD_SECONDS
from bot.services.table.visible_game import final_places
from data import nights
from data.core import games
from data.db import backups, schema
from data.model.game import Outcome
from data.stored.codec import GAME, REPLAY
from engine.presets import PRESETS
from engine.replay import replay
from scripts import record_format
from tests.daily import helpers as daily
from tests.data import corpus
from tests.data.corpus import FORMATS, RECORDED
from tests.solo.helpers import play_out


def contents(path):
    with closing(sqlite3.connect(path)) as connection:
        tables = connection.execute(
            "SELECT name FROM sqlite_master WHERE type = 'table'"
        ).fetchall()
        return {name: connection.execute(f"SELECT * FROM {name}").fetchall() for (name,) in tables}


def test_a_released_database_opens_whole(tmp_path):
    path = corpus.unpack(FORMATS / "database-1.sql", tmp_path / "eights.db")
    released = contents(path)
    schema.prepare(path)
    schema.prepare(tmp_path / "fresh.db")
    assert schema_of(path) == schema_of(tmp_path / "fresh.db"), "a released migration was edited"
    assert {name: len(contents(path)[name]) for name in released} == {
        name: len(rows) for name, rows in released.items()
    }


async def test_a_released_league_plays_on(server, tmp_path):
    players = [server.member(manage_guild=True), *server.people(2)]
    server.settings.eights_database = corpus.unpack(
        FORMATS / "database-1.sql", tmp_path / "recorded.db", server
    )
    await server.restart()
    for player in players:  # the recorded messages are not in this simulation
        await player.command("eights hand")
    await server.play(players)

    assert "**Ours**" in (await players[0].command("houserules default", name="ours")).text
    assert "A practice game" in (await players[0].command("league log")).text
    board = (await players[0].command("leaderboard", season="1")).text
    assert board.count("in 2 games") == 3
    assert (await players[0].command("leaderboard", board="computer")).text.count("in 1 game") == 3
    await corrections.rebuild(server.env.bot.context, server.guild.id)
    assert (await players[0].command("leaderboard", season="1")).text == board
    for (snapshot,) in server.sql("SELECT snapshot FROM games"):
        record = REPLAY.parse(replay_files.as_file(games.parse(snapshot)))
        assert replay_files.verify(record) == []


def schema_of(path):
    with closing(sqlite3.connect(path)) as connection:
        return set(connection.execute("SELECT name, sql FROM sqlite_master"))


@pytest.mark.parametrize("file", sorted(FORMATS.glob("replay-*.json")), ids=lambda file: file.name)
def test_a_released_replay_still_verifies(file):
    assert CliRunner().invoke(app, ["verify", str(file)]).exit_code == 0


def recorded_games(version):
    lines = (FORMATS / version / "games.jsonl").read_text(encoding="utf-8").splitlines()
    for line in map(json.loads, lines):
        yield REPLAY.parse(json.dumps(line["replay"])), line["digests"].split()


@pytest.mark.parametrize("version", RECORDED)
def test_every_recorded_game_passes_through_the_same_positions(version):
    played = set()
    for record, digests in recorded_games(version):
        course = replay(record.rules, len(record.players), record.seed, record.moves)
        for move, (state, _), digest in zip(("start", *record.moves), course, digests, strict=True):
            assert corpus.digest(state) == digest, (record.game, move, corpus.facts(state))
        assert Outcome.of(state) == record.result
        assert REPLAY.parse(REPLAY.dump(record)) == record
        if proof := record.proof:
            facts = record.game, proof.names, record.rules, record.seed, record.moves
            assert fingerprints.of(*facts) == proof.fingerprint
        played.add(record.rules.preset)
    assert len(played) >= 8


async def open_recorded(server, version, tmp_path):
    cast = corpus.cast(server, version)
    path = corpus.unpack(FORMATS / version / "database.sql", tmp_path / "recorded.db", server)
    server.settings.eights_database = path
    expected = corpus.expected(version, server)
    await server.restart(downtime=expected["at"] + 5 - corpus.now(server))
    return cast, expected


async def finish_night(server, cast):
    server.channel = cast.night_channel
    await cast.hall.play(until=lambda: corpus.night_in(server, cast.night_channel).ending)
    assert corpus.night_in(server, cast.night_channel).ending == "won"


@pytest.mark.parametrize("version", RECORDED)
async def test_games_left_open_in_every_phase_are_found_as_they_were_and_finish(
    server, tmp_path, version
):
    cast, expected = await open_recorded(server, version, tmp_path)
    assert corpus.standings(server.settings.eights_database) == expected["standings"]
    await corrections.rebuild(server.env.bot.context, server.guild.id)
    assert corpus.standings(server.settings.eights_database) == expected["standings"]
    planned = [nights.parse(*row) for row in server.sql("SELECT snapshot, board_id FROM nights")]
    assert len(planned) == expected.get("nights", 0)  # format 1 had none
    for name, game_id in expected["games"].items():
        state = server.stored(game_id).state
        assert (state and corpus.digest(state)) == expected["positions"][name]

    if cast.hall:  # first, since its clock is short
        await finish_night(server, cast)
        await play_out(cast.soloist, await cast.soloist.command("eights solo"))
        for name in ("night", "solo"):
            assert server.stored(expected["games"][name]).table.ending == "finished"

    if cast.daily_player:
        assert "Daily score" in (await daily.finish(cast.daily_player)).text
        assert "Ann" in (await daily.board(cast.daily_player)).text

    for name, (server.channel, players) in reversed(cast.tables.items()):
        if name == "chat":  # nothing reaches it until somebody asks
            for player in players:
                await player.command("eights hand")
            await players[0].command("eights table")
        assert server.game_id == expected["games"][name]
        if name == "lobby":
            await players[0].press(server.table, "Start")
        if name == "break":  # the rest of a match would take long
            await server.play(players, until=lambda: server.stored().state.round == 2)
            await players[0].command("eights leave")
        if name == "stop-vote":
            await players[1].command("eights stop")
        if name == "paused":
            for player in players:
                await player.tap("Resume")
        if name == "stand-in":
            assert len(server.stored().table.present) == 1
        if name == "latecomer":
            assert list(server.stored().table.queued) == [cast.latecomers[1].id]
            for player in players:
                await player.command("eights leave")
            assert "Dealt In wins" in server.table.text
        await server.play(players)
        assert server.stored().table.ending == ("stopped" if name == "stop-vote" else "finished")

    for (snapshot,) in server.sql("SELECT snapshot FROM games"):
        assert replay_files.verify(REPLAY.parse(replay_files.as_file(games.parse(snapshot)))) == []


@pytest.mark.parametrize("fate", ["changed", "dropped"])
async def test_what_happens_to_a_preset_touches_no_replay_and_no_open_game(
    server, tmp_path, monkeypatch, fate
):
    if fate == "changed":
        monkeypatch.setitem(PRESETS, "pesten", replace(PRESETS["switch"], preset="pesten"))
    else:
        monkeypatch.delitem(PRESETS, "pesten")
    assert '"pesten"' in (FORMATS / "replay-1.json").read_text(encoding="utf-8")
    assert CliRunner().invoke(app, ["verify", str(FORMATS / "replay-1.json")]).exit_code == 0

    cast, expected = await open_recorded(server, "1", tmp_path)
    server.channel, players = cast.tables["stop-vote"]
    dealt_with = server.stored().table.rules
    assert (dealt_with.preset, dealt_with.jokers) == ("pesten", True)
    assert corpus.digest(server.stored().state) == expected["positions"]["stop-vote"]
    await server.play(players)
    game = server.stored()
    assert (game.table.ending, game.state.rules) == ("finished", dealt_with)
    assert replay_files.verify(REPLAY.parse(replay_files.as_file(game))) == []


async def test_the_english_of_format_1_is_no_longer_stored_and_reads_the_same(server, tmp_path):
    cast, _ = await open_recorded(server, "1", tmp_path)
    assert server.sql("SELECT name, month FROM seasons ORDER BY number") == [
        ("", None),
        ("", None),
        ("Spring cup", None),
        ("", "2026-02-01"),
    ]
    names = ["February 2026", "Spring cup", "Season 2", "Season 1"]
    assert await cast.boss.suggestions("leaderboard", "season") == names
    board = (await cast.boss.command("leaderboard", season="season 2")).text
    assert board.startswith("## Season 2")
    assert "Former player" in board
    assert "February 2026 standings" in (await cast.boss.command("leaderboard")).text

    log = await cast.boss.command("league log")
    for words in ("ended Season 1", "ended Season 2", "Spring cup ended with the month"):
        assert words in log.text
    await cast.boss.press(log, "Older")
    assert "Former player was practising" in log.text

    texts = server.sql("SELECT name FROM members UNION SELECT subject || reason FROM league_log")
    snapshots = server.sql("SELECT snapshot FROM games")
    stored = str(texts) + "".join(GAME.dump(games.parse(each)) for (each,) in snapshots)
    assert "Former player" not in stored
    assert "Season" not in stored


async def test_a_backup_of_format_1_is_restored_without_its_seeds(server, tmp_path):
    corpus.cast(server)
    backup = corpus.unpack(FORMATS / "1" / "database.sql", tmp_path / "backup.db", server)
    expected = corpus.expected("1", server)
    await server.env.bot.close()
    backups.restore(backup, server.settings.eights_database, tmp_path / "aside.db")
    await server.restart()
    endings = {name: server.stored(each).table.ending for name, each in expected["games"].items()}
    assert endings == dict.fromkeys(endings, "restored") | {"lobby": None, "unsent": "finished"}
    assert corpus.standings(server.settings.eights_database) == expected["standings"]


async def test_a_turn_missed_after_the_upgrade_is_one_among_those_played_before(server, tmp_path):
    _, expected = await open_recorded(server, "1", tmp_path)
    game_id = expected["games"]["turn"]
    seat = server.stored(game_id).state.turn.seat
    await server.wait(server.stored(game_id).table.clock.deadline - corpus.now(server) + 60)
    player = server.stored(game_id).table.players[seat]
    assert player.turns_missed == 1
    assert not player.mostly_absent


async def test_moves_from_before_the_upgrade_are_told_as_their_players_own(server, tmp_path):
    cast, _ = await open_recorded(server, "1", tmp_path)
    server.channel, players = cast.tables["turn"]
    for player in players:
        hand = (await player.command("eights hand")).text
        assert re.search("You (played|drew)", hand)
        assert "I moved for you" not in hand


@pytest.mark.parametrize("version", RECORDED)
async def test_everyone_in_a_released_database_can_be_forgotten(server, tmp_path, version):
    await open_recorded(server, version, tmp_path)
    for member in server.members:
        await member.press(await member.command("eights forget-me"), "Forget me")
    await server.wait(10)
    for table, rows in contents(server.settings.eights_database).items():
        for member in server.members:
            traces = rf"""{member.id}|["']({member.name}|{member.user.name})["']"""
            assert not re.search(traces, str(rows)), (table, member.name)


def snapshots_of_format_2(tmp_path):
    path = corpus.unpack(FORMATS / "2" / "database.sql", tmp_path / "old.db")
    with closing(sqlite3.connect(path)) as old:
        return [json.loads(text) for (text,) in old.execute("SELECT snapshot FROM games")]


@pytest.mark.parametrize("ranked", [True, False])
def test_a_finished_game_of_format_2_keeps_the_places_that_it_was_given(tmp_path, ranked):
    """That release put someone who was mostly absent last in ranked games alone."""
    old = next(
        each
        for each in snapshots_of_format_2(tmp_path)
        if (table := each["table"])["ending"] == "finished"
        and not (table["night"] or each["state"]["leavers"])
        and table["gains"][0]["rating"]
    )
    game = GAME.parse(json.dumps(old))
    winner = final_places(game.table, game.state).index(1)
    old["table"]["players"][winner] |= {"turns": 9, "turns_missed": 9}
    if not ranked:
        old["table"] |= {"casual": True, "gains": []}
    game = GAME.parse(json.dumps(old))
    assert final_places(game.table, game.state)[winner] == (
        len(game.table.players) if ranked else 1
    )


def test_a_chat_game_that_was_waiting_in_format_2_waits_as_long_as_any(tmp_path):
    [old] = [each for each in snapshots_of_format_2(tmp_path) if each["table"]["venue"] == "chat"]
    old["table"] |= {"clock_waits": True, "deadline": 7 * 24 * 3600}
    assert GAME.parse(json.dumps(old)).table.clock.deadline == UNTOLD_SECONDS


def test_a_pause_of_format_2_against_a_computer_is_one_persons(tmp_path):
    [old] = [each for each in snapshots_of_format_2(tmp_path) if each["table"]["pause"]["until"]]
    assert not may_end_pause(GAME.parse(json.dumps(old)).table, None)
    old["table"]["pause"]["wanted_by"] = [0]
    for player in old["table"]["players"][1:]:
        player |= {"user_id": None, "computer": "medium"}
    assert may_end_pause(GAME.parse(json.dumps(old)).table, None)


def test_the_next_format_can_be_recorded():
    recorded = json.loads(next(record_format.recorded_games(Counter())))
    assert replay_files.verify(REPLAY.parse(json.dumps(recorded["replay"]))) == []
