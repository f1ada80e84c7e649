"""Seats, the waiting list, and who is dealt in."""

from data.model.night import Stage


def dealt(hall):
    return {who for each in hall.night.latest_sittings for who in each.user_ids}


async def test_the_waiting_list_moves_up_and_down_and_only_those_concerned_are_told(hall):
    await hall.plan(guests=6, seats=4)
    first, *_, fifth, sixth = hall.guests
    assert "Signed up (4)" in hall.board.text and "Waiting list (2)" in hall.board.text
    assert "number 2 on the waiting list" in (await sixth.press(hall.board, "Sign up")).text
    mark = hall.mark()
    await first.press(hall.board, "Withdraw")
    assert "number 2 on the waiting list" in (await first.press(hall.board, "Sign up")).text
    assert hall.pings(mark) == [fifth.id]
    for seats, told, words in ((5, [sixth], "off the waiting"), (4, [sixth], "fewer seats")):
        mark = hall.mark()
        await hall.organiser.command("night change", seats=seats)
        assert hall.pings(mark) == [each.id for each in told] and words in hall.notice.text


async def test_seats_that_nobody_claims_or_keeps_go_to_the_waiting_list(hall):
    await hall.plan(guests=7, seats=4)
    absent, leaver, third, fourth, fifth, sixth, seventh = hall.guests
    await hall.wait_until(hall.night.starts_at - 500)
    for guest in reversed(hall.guests[1:]):
        await guest.press(hall.board, "I'm here")
    await hall.wait_until(hall.night.starts_at + 8)
    assert dealt(hall) == {leaver.id, third.id, fourth.id, fifth.id}
    assert "number 3 on the waiting" in (await absent.press(hall.board, "Join the next round")).text
    await leaver.press(hall.board, "Withdraw")
    assert "number 1 on the waiting" in (await seventh.press(hall.board, "My table")).text
    await hall.play(until=lambda: hall.night.round == 2)
    assert dealt(hall) == {third.id, fourth.id, fifth.id, sixth.id}


async def test_an_organiser_takes_someone_off_and_can_keep_them_out(hall):
    olga = hall.organiser
    await hall.plan(timezone="UTC", repeat="weekly")
    [guest] = hall.invite(1)
    assert "not signed up" in (await olga.command("night remove", player=guest.actor)).text
    await guest.press(hall.board, "Every week")
    mark = hall.mark()
    answer = await olga.command("night remove", player=guest.actor)
    assert not hall.night.entrants and not hall.night.regulars
    assert hall.pings(mark) == [guest.id] and "took you off" in hall.notice.text
    assert "You are signed up" in (await guest.press(hall.board, "Sign up")).text
    await olga.press(answer, "Keep them out")
    for label in ("Sign up", "Every week"):
        assert "removed you" in (await guest.press(hall.board, label)).text
    assert not hall.night.entrants


async def test_whoever_has_left_the_server_is_not_dealt_in_before_any_round(hall):
    await hall.plan(guests=6, seats=5)
    early, late, *others = hall.guests
    hall.server.guild.remove_member(early.actor)
    await hall.organiser.command("night start")
    await hall.settle()
    assert dealt(hall) == {each.id for each in (late, *others)}
    await hall.play(until=lambda: hall.night.stage is Stage.BREAK, players=[late, *others])
    hall.server.guild.remove_member(late.actor)
    await hall.next_round()
    assert dealt(hall) == {each.id for each in others}


async def test_two_or_three_who_turn_up_are_offered_a_table_with_the_nights_rules(hall):
    server = hall.server
    await hall.plan(when="in 5 minutes", rules="kids")
    ann, bob, cy = hall.invite(3)
    for guest in hall.guests:
        await guest.press(hall.board, "I'm here")
    mark = hall.mark()
    await server.wait(610)
    offer = hall.notice
    assert hall.pings(mark) == [ann.id, bob.id, cy.id]
    await ann.press(offer, "Play now")
    await bob.press(offer, "Play now")
    await server.wait(3)
    await ann.press(server.table, "Start")
    table = server.stored().table
    assert list(table.people) == [ann.id, bob.id] and table.night is None
    assert table.rules == hall.night.rule_set.rules
    await server.wait(3600)
    assert "night is over" in (await cy.press(offer, "Play now")).text


async def test_one_who_turns_up_alone_is_offered_none(hall):
    await hall.plan(when="in 5 minutes")
    await hall.organiser.press(hall.board, "I'm here")
    await hall.server.wait(610)
    assert "called off" in hall.notice.text and not hall.notice.labels
