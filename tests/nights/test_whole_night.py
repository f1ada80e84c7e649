import pytest

from data.model.night import Stage

pytestmark = pytest.mark.both_databases


async def test_a_night_runs_itself_from_the_plan_to_the_winner(hall):
    server = hall.server
    await hall.plan(guests=7, rounds=1)
    starts_at = int(hall.night.starts_at)
    assert f"<t:{starts_at}:F>" in hall.board.text
    assert "1 round and a final, 25 minutes at most" in hall.board.text
    assert "Signed up (7)" in hall.board.text

    await server.wait(starts_at - server.env.now().timestamp() - 598)
    [reminder] = [seen for seen in server.messages() if seen.message.content]
    assert all(f"<@{guest.id}>" in reminder.text for guest in hall.guests)
    *coming, no_show = hall.guests
    for guest in coming:
        assert "You have a seat" in (await guest.press(reminder, "I'm here")).text
    assert not hall.threads

    await server.wait(600)
    await hall.settle()
    assert list(hall.threads) == ["Table 1", "Table 2"]
    assert not no_show.dms
    for sitting, thread in zip(hall.night.sittings, hall.threads.values(), strict=True):
        assert f"<#{thread.id}> · playing" in hall.board.text
        for member in hall.seated(sitting):
            assert f"/{thread.id})" in hall.hand(member).text
            assert any(f"<@{member.id}>" in seen.text for seen in server.messages(thread))

    await hall.play(until=lambda: hall.night.stage is Stage.BREAK)
    await hall.settle()
    assert "The final starts" in hall.board.text
    await hall.play(until=lambda: hall.night.settled)

    final = server.messages(hall.threads["Final"])[-1]
    [winner] = [guest for guest in coming if f"{guest.name} wins!" in final.text]
    assert "Rematch" not in final.labels
    assert hall.announcements[-1].startswith(f"🏆 **{winner.name} wins the night!**")
    assert len(hall.announcements) == 2
    assert len(hall.boards) == 1
    assert server.sql("SELECT kind, count(*) FROM results GROUP BY kind") == [("ranked", 3)]
