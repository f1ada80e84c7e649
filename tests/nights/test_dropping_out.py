"""Who is out of a night, and what that means for those who stay."""

import pytest

from bot.services.nights import guests, standings, steps
from data.model.night import Attendance, Stage
from tests.nights.values import begun, play_round


def players(hall):
    return hall.server.stored(hall.night.sittings[-1].game_id).table.people


async def test_two_missed_turns_before_the_time_limit_put_nobody_out(hall, monkeypatch):
    monkeypatch.setattr(steps, "round_seconds", lambda rules: 150)
    await hall.begin(4, length="match")
    idle, *others = hall.guests
    await hall.play(lambda: players(hall)[idle.id].missed == 2, others)
    await hall.server.wait(hall.night.deadline - hall.server.env.now().timestamp() + 3)
    assert hall.night.stage is Stage.BREAK
    assert "You missed 3" not in hall.hand(idle).text
    # The computer played every one of their turns, so they win nothing either.
    [sitting] = hall.night.sittings
    assert sitting.places[sitting.user_ids.index(idle.id)] == 4
    assert "For the night: **0 points**" in hall.hand(idle).text
    assert f"{idle.name} · 0 points\n" in hall.board.text + "\n"
    await hall.next_round()
    assert idle.id in hall.night.sittings[1].user_ids


@pytest.mark.parametrize("missed", [0, 1])
async def test_whoever_stays_while_the_others_walk_out_wins_the_table(hall, missed):
    await hall.begin(4)
    [sitting] = hall.night.sittings
    on_turn = sitting.user_ids[hall.server.stored(sitting.game_id).state.turn.seat]
    [stayer] = [guest for guest in hall.guests if guest.id == on_turn]
    await hall.server.wait(62 * missed)
    assert players(hall)[on_turn].turns_missed == missed
    await hall.won_by(stayer)
    for words in ("You win!", "For the night: **12 points**", "In the league, it counts only"):
        assert words in hall.hand(stayer).text


async def test_a_table_played_wholly_by_the_computer_has_no_winner(hall, monkeypatch):
    monkeypatch.setattr(steps, "round_seconds", lambda rules: 8 * 60 + 30)
    await hall.begin(4, length="match", rounds=1)
    await hall.server.wait(8 * 60 + 30)
    [sitting] = hall.night.sittings
    assert (standings.winners(sitting), hall.night.winner_id) == ([], None)
    assert len(hall.night.who(Attendance.PRESENT)) == 4
    await hall.server.wait(2 * 10 * 60)  # nor have its two finals
    assert hall.announcements[-1] == "The night ends with no winner."


@pytest.mark.parametrize("table_is_open", [True, False])
async def test_being_forgotten_does_not_undo_a_removal(hall, table_is_open):
    server = hall.server
    await hall.begin(5, repeat="weekly", timezone="UTC")
    removed, leaver, _, *others = hall.guests
    thread = hall.threads["Table 1"]
    await server.member(manage_messages=True).command("eights remove", thread, player=removed.actor)
    for member in () if table_is_open else (leaver, *others):
        await member.command("eights leave", thread)
        await member.press(hall.board, "Join the next round")
    for member in (removed, leaver):
        asked = await member.command("eights forget-me")
        assert "until it ends, to keep you out" in asked.text
        await member.press(asked, "Forget me")
    await server.restart()
    assert "removed you" in (await removed.press(hall.board, "Join the next round")).text
    assert "next round" in (await leaver.press(hall.board, "Join the next round")).text
    assert str(removed.id) not in str(server.sql("SELECT * FROM nights"))
    [mark] = hall.night.bar_marks

    await hall.organiser.command("night cancel", keep_weekly=True)
    await server.wait(10)
    assert mark not in str(server.sql("SELECT * FROM nights"))
    assert "You are signed up" in (await removed.press(hall.board, "Sign up")).text


async def test_when_two_of_four_withdraw_the_other_two_play_it_out(hall):
    await hall.begin(4)
    leader, rival, *friends = hall.guests
    await hall.won_by(leader)
    for friend in friends:
        await friend.press(hall.board, "Withdraw")
    await hall.server.restart()
    for number in (2, 3):
        await hall.next_round()
        assert f"Round {number} of 3" in hall.board.text
        assert set(hall.night.sittings[-1].user_ids) == {leader.id, rival.id}
        if number == 2:  # a table of two closes as one leaves, too soon to join again
            await hall.play(lambda: hall.night.stage is Stage.BREAK, [leader, rival])
    await hall.won_by(rival)
    assert f"{rival.name} wins the night" in hall.announcements[-1]


@pytest.mark.parametrize("shy", [1, 2])
def test_withdrawing_from_a_shared_lead_gives_it_up(shy):
    def shared(user_ids):
        return tuple(1 if each <= 2 else each for each in user_ids), ()

    night = guests.withdraw(play_round(begun(4, rounds=1), shared), shy)
    assert steps.go_on(night, Stage.SEATING, 0).winner_id == 3 - shy
