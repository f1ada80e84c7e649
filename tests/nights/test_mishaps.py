"""Once the cards are out: latecomers, leavers, slow tables, and things that go missing."""

import asyncio

import pytest

from bot.services.core.refusals import Refused
from bot.services.nights import standings, steps, tables
from bot.services.table import automatic_moves, playing
from bot.services.table import steps as game_steps
from data.core import application
from data.db import backups
from data.model.night import NightEnding, Stage
from data.model.table_parts import Ending
from data.stored import rules_code
from engine.legality import Illegal
from engine.replay import replay
from tests import reading
from tests.engine.positions import giving, house
from tests.league.helpers import exported


def points(hall):
    return {row.entrant.id: row.points for row in standings.standings(hall.night)}


async def concede_round(hall):
    for sitting in hall.night.latest_sittings:
        if not sitting.closed:
            await hall.concede(sitting)
    await hall.settle()


async def test_leavers_are_dropped_latecomers_added_and_threads_used_again(hall):
    await hall.begin(8)
    first, second = hall.night.sittings
    leaver, returner, removed, stayer = hall.seated(first)
    thread, [late] = hall.threads["Table 1"], hall.invite(1)
    assert "next round" in (await late.press(hall.board, "Join the next round")).text
    assert (
        "not at this table" in (await late.press(hall.server.messages(thread)[0], "My hand")).text
    )
    assert "cannot be stopped by vote" in (await stayer.command("eights stop", thread)).text
    assert f"/{thread.id}" in (await stayer.press(hall.board, "My table")).parts(2)[0]["url"]

    for member in (leaver, returner):
        await member.command("eights leave", thread)
    assert "out of the night" in hall.hand(leaver).text
    assert "not in this night" in (await leaver.press(hall.board, "My table")).text
    await returner.press(hall.board, "Join the next round")
    moderator = hall.server.member(manage_messages=True)
    await moderator.command("eights remove", thread, player=removed.actor)
    assert "removed you" in (await removed.press(hall.board, "Join the next round")).text
    assert [points(hall)[each.id] for each in (leaver, returner, removed, stayer)] == [0, 0, 0, 12]
    await hall.settle()
    assert "For the night: **12 points**" in hall.hand(stayer).text
    assert f"Table 1 · won by {stayer.name}" in hall.board.text

    await hall.concede(second)
    await hall.server.wait(steps.BREAK_SECONDS + 3)
    seated = {user_id for each in hall.night.latest_sittings for user_id in each.user_ids}
    assert seated == {each.id for each in hall.guests} - {leaver.id, removed.id}
    assert "Round 2 of 3" in hall.board.text
    assert len(hall.server.channel.threads) == 2


async def first_out(hall):
    """Of a night of four that plays on for places."""
    await hall.begin(4, rules=rules_code.write(house("classic", play_on=True)))
    [sitting] = hall.night.sittings

    def finishers():
        return hall.server.stored(sitting.game_id).state.finishers

    for guest in hall.guests * 500:
        if finishers():
            break
        if label := reading.next_press(hall.hand(guest).components):
            await guest.press(hall.hand(guest), label)
        else:
            await hall.server.wait(1)
    [first] = (each for each in hall.guests if each.id == sitting.user_ids[finishers()[0]])
    return first


async def test_cancelling_after_going_out_is_no_loss_and_is_not_called_one(hall, monkeypatch):
    first = await first_out(hall)
    monkeypatch.setattr(
        "cogs.nights.organising.check_organiser", lambda request: None
    )  # whoever went out
    answer = await first.command("night cancel")
    await hall.server.wait(10)
    assert answer.text == "The night is cancelled. Games that were finished still count."
    counted = hall.server.sql("SELECT user_id, won, left_early FROM places WHERE counts = 1")
    assert counted == [(first.id, 1, 0)]


async def test_whoever_goes_out_and_then_leaves_keeps_the_points_and_is_not_dealt_in_again(hall):
    first = await first_out(hall)
    await first.command("eights leave", hall.threads["Table 1"])
    assert "out of the night" in hall.hand(first).text
    await hall.play(lambda: hall.night.round == 2)
    assert points(hall)[first.id] == 12
    assert first.id not in hall.night.sittings[1].user_ids


async def test_taking_back_a_withdrawal_does_not_undo_leaving_later(hall):
    await hall.begin(4)
    [sitting] = hall.night.sittings
    fickle, *others = hall.seated(sitting)
    await fickle.press(hall.board, "Withdraw")
    await fickle.press(hall.board, "Join the next round")
    await fickle.command("eights leave", hall.threads["Table 1"])
    assert "out of the night" in hall.hand(fickle).text
    await hall.play(lambda: hall.night.round == 2)
    assert set(hall.night.sittings[1].user_ids) == {each.id for each in others}


async def test_someone_who_never_plays_is_dropped(hall):
    await hall.begin(4)
    players = hall.guests[1:]
    await hall.play(lambda: hall.night.round == 2, players)
    assert set(hall.night.sittings[1].user_ids) == {each.id for each in players}


@pytest.mark.parametrize("length", ["round", "match"])
async def test_at_the_time_limit_every_hand_is_played_out(hall, monkeypatch, length):
    monkeypatch.setattr(steps, "round_seconds", lambda rules: 50)
    await hall.begin(4, length=length)
    assert f"ends <t:{int(hall.night.deadline)}:R>" in hall.hand(hall.guests[0]).text
    await hall.server.wait(50)
    [sitting] = hall.night.sittings
    assert (hall.night.stage, sum(points(hall).values())) == (Stage.BREAK, 24)
    assert "Time was up" in hall.hand(hall.guests[0]).text
    game = hall.server.stored(sitting.game_id)
    *_, (replayed, _) = replay(game.table.rules, 4, game.seed, game.moves.split())
    assert (game.table.ending, replayed) == (Ending.FINISHED, game.state)
    assert len(game.table.gains) == 4


async def test_a_play_out_is_bounded_done_once_and_gives_way(hall, monkeypatch):
    monkeypatch.setattr(steps, "round_seconds", lambda rules: 50)
    monkeypatch.setattr(game_steps, "MOVES_PER_GAME", 300)
    free = giving(house(target=500), "A 2 3 4 5 6 7 8 9 T J Q K", cost=0)
    await hall.begin(4, rules=rules_code.write(giving(free, "QS", cost=1)), length="match")
    context, [sitting] = hall.server.env.bot.context, hall.night.sittings
    turns, seen, late = [], set(), []

    async def leave():
        with pytest.raises(Refused, match=Illegal.GAME_OVER):
            await playing.leave(context, sitting.game_id, hall.guests[0].id)

    def play_turn(game, *details):
        if not turns:  # just after time is up
            late.append(asyncio.create_task(leave()))
        turns.append(game.state.turn.number)
        asyncio.get_running_loop().call_soon(lambda: seen.add(len(turns)))
        return automatic_moves.play_turn(game, *details)

    monkeypatch.setattr(tables, "play_turn", play_turn)
    await hall.server.wait(50)
    game = hall.server.stored(sitting.game_id)
    assert (hall.night.stage, sum(points(hall).values())) == (Stage.BREAK, 24)
    assert (game.moves.split()[-1], game.state.leavers) == ("end", ())
    await late[0]
    assert 100 < len(turns) == len(set(turns))
    assert len(seen) >= len(turns) / tables.TURNS_AT_ONCE, "other work ran in between"


async def test_a_round_gets_back_the_time_of_an_outage(hall):
    await hall.begin(4)
    due = hall.night.deadline
    await hall.server.restart(downtime=1000)
    await hall.server.wait(5)
    assert hall.night.stage is Stage.PLAYING
    assert hall.night.deadline == pytest.approx(due + 1000, abs=6)
    assert f"ends <t:{int(hall.night.deadline)}:R>" in hall.hand(hall.guests[0]).text


async def test_a_deleted_thread_and_a_void_game_score_the_average_and_the_night_goes_on(hall):
    await hall.begin(6)
    first, second = hall.night.sittings
    await hall.delete(hall.threads["Table 1"])
    await hall.concede(second)
    assert points(hall)[second.user_ids[0]] == 12
    manager = hall.server.member(manage_guild=True)
    await manager.command("league void", game=second.game_id, reason="A trial")
    await hall.settle()
    assert hall.board.text.count("no result") == 2
    assert sorted(points(hall).values()) == [0, 0, 6, 6, 6, 6]
    await hall.server.wait(steps.BREAK_SECONDS)
    assert {each.thread_id for each in hall.night.latest_sittings} == {
        each.id for each in hall.threads.values()
    }
    assert hall.night.round == 2 and first.thread_id not in {t.id for t in hall.threads.values()}


async def test_neither_a_lobby_in_its_thread_nor_the_limits_on_tables_stop_a_round(
    hall, monkeypatch
):
    await hall.begin(4)
    await concede_round(hall)
    await hall.guests[0].command("eights start", hall.threads["Table 1"])
    monkeypatch.setattr("bot.services.lobby.opening.TABLES_PER_PERSON", 1)
    monkeypatch.setattr("bot.services.lobby.opening.TABLES_PER_SERVER", 1)
    await hall.server.wait(steps.BREAK_SECONDS)
    assert (hall.night.round, len(hall.night.sittings[1].user_ids)) == (2, 4)


async def test_threads_that_cannot_be_made_are_explained_and_tried_again(hall):
    hall.server.env.inject_error("POST", "/channels/*/threads", status=403, code=50013, times=5)
    await hall.begin(4)
    assert "I cannot make threads" in hall.board.text
    await hall.server.wait(20)
    assert "playing" in hall.board.text


async def test_a_final_that_can_have_no_thread_of_its_own_uses_the_first_tables(hall):
    await hall.begin(6, rounds=1)
    hall.server.env.inject_error("POST", "/channels/*/threads", status=400, code=160006, times=None)
    await concede_round(hall)
    await hall.server.wait(steps.BREAK_SECONDS)
    assert [each.thread_id for each in hall.night.finals] == [hall.threads["Table 1"].id]


async def test_a_moderator_cannot_stop_their_own_table_even_in_an_unranked_night(hall):
    moderator = hall.server.member(manage_guild=True)
    await moderator.command("league rules", rules="advanced")
    await hall.plan(guests=3, rules="kids")
    await moderator.press(hall.board, "Sign up")
    await moderator.command("night start")
    answer = await moderator.command("eights stop", hall.threads["Table 1"])
    assert "cannot be stopped by vote" in answer.text


async def test_cancelling_closes_every_table_but_erases_no_loss_of_the_organisers(hall):
    await hall.plan(guests=5)
    await hall.organiser.press(hall.board, "Sign up")
    await hall.organiser.command("night start")
    answer = await hall.organiser.command("night cancel", hall.threads["Table 2"])
    assert "counts as left" in answer.text
    await hall.server.wait(10)
    assert hall.night.settled
    assert all("Game stopped" in hall.hand(guest).text for guest in hall.guests)
    assert hall.server.sql("SELECT user_id FROM places WHERE counts = 1") == [(hall.organiser.id,)]
    assert hall.announcements == [f"Olga cancelled the night of <t:{int(hall.night.starts_at)}:F>."]


async def test_an_organiser_who_has_left_their_table_can_still_cancel(hall):
    await hall.plan(guests=3)
    await hall.organiser.press(hall.board, "Sign up")
    await hall.organiser.command("night start")
    await hall.settle()
    await hall.organiser.command("eights leave", hall.threads["Table 1"])
    await hall.organiser.command("night cancel")
    await hall.server.wait(10)
    assert hall.night.settled
    assert all("Game stopped" in hall.hand(guest).text for guest in hall.guests)
    assert hall.server.sql("SELECT user_id FROM places WHERE counts = 1") == [(hall.organiser.id,)]


async def test_a_deleted_channel_ends_a_weekly_night_for_good(hall):
    await hall.begin(4, repeat="weekly", timezone="UTC")
    await hall.delete(hall.server.channel)
    await hall.server.wait(10)
    assert hall.server.sql("SELECT status FROM nights") == [("settled",)]
    assert hall.server.sql("SELECT status FROM games") == [("closed",)]


async def test_a_restored_backup_calls_a_running_night_off(hall, tmp_path):
    await hall.begin(6)
    database = hall.server.settings.eights_database
    await hall.server.stop()
    backups.back_up(database, tmp_path / "copy.db")
    backups.restore(tmp_path / "copy.db", database, tmp_path / "aside.db")
    await hall.server.restart()
    await hall.server.wait(10)
    assert (hall.night.ending, hall.night.settled) == (NightEnding.RESTORED, True)
    assert "restored from a backup" in hall.announcements[-1]


async def test_an_adopted_database_posts_its_sign_ups_afresh(hall):
    await hall.plan(guests=1)
    bot = hall.server.env.bot
    async with bot.context.db.transaction() as tx:
        await application.move_to(tx, bot.application_id)
    await hall.server.restart()
    await hall.settle()
    assert ["Signed up (1)" in board.text for board in hall.boards] == [True, True]


async def test_a_win_shows_in_stats_and_the_export_until_it_is_void_or_forgotten(hall):
    server = hall.server
    await hall.begin(6, rounds=1)
    await concede_round(hall)
    await server.wait(steps.BREAK_SECONDS)
    await concede_round(hall)
    [winner] = [guest for guest in hall.guests if guest.id == hall.night.winner_id]
    other = next(guest for guest in hall.guests if guest is not winner)
    assert "Nights won: **1** of 1" in (await winner.command("stats")).text
    assert "Nights won: **0** of 1" in (await other.command("stats")).text
    assert "1st of 6" in (await winner.press(hall.board, "Standings")).text
    manager = server.member(manage_guild=True)
    rows = (await exported(manager))["nights.csv"]
    assert [(row["place"], row["won"]) for row in rows[:2]] == [("1", "1"), ("2", "0")]
    assert (len(rows), rows[0]["player"]) == (6, winner.name)

    await manager.command("league void", game=hall.night.finals[0].game_id, reason="A trial")
    assert "Nights won: **0** of 1" in (await winner.command("stats")).text

    await winner.press(await winner.command("eights forget-me"), "Forget me")
    kept = ("nights", "night_places", "members", "games")
    everything = str([server.sql(f"SELECT * FROM {table}") for table in kept])
    assert str(winner.id) not in everything and winner.name not in everything
    assert "Former player" in (await other.press(hall.board, "Standings")).text
    assert len((await exported(manager))["nights.csv"]) == 6

    await server.restart(downtime=8 * 24 * 3600)
    await server.wait(3)
    assert server.sql("SELECT snapshot FROM nights") == [("",)]
    assert "Nights won: **0** of 1" in (await other.command("stats")).text
    await server.stop()
    del server.env.backend.guilds[server.guild.id]
    await server.restart()
    await server.restart(downtime=31 * 24 * 3600)
    await server.wait(3)
    assert not server.sql("SELECT 1 FROM nights UNION SELECT 1 FROM night_places")


async def test_someone_forgotten_in_the_middle_of_a_round_is_not_dealt_in_again(hall):
    await hall.begin(5)
    gone = hall.guests[0]
    await gone.press(await gone.command("eights forget-me"), "Forget me")
    await hall.play(lambda: hall.night.round == 2, hall.guests[1:])
    assert len(hall.night.sittings[1].user_ids) == 4
    assert "Former player · 0 points · out" in (await gone.command("night show")).text
    assert not hall.server.sql("SELECT 1 FROM nights WHERE snapshot LIKE ?", f"%{gone.id}%")
