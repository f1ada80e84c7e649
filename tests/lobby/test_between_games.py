"""Rematches, latecomers and their queue."""

import json

import pytest

from bot.services.lobby.refusals import QUEUE_LENGTH
from bot.services.replays.files import verify
from data.stored.codec import REPLAY
from engine.presets import CLASSIC
from tests.engine.positions import IDLE, house, position
from tests.simulated_chat import Chat

ONE_ROUND = house(length="round")


def notices(member):
    return [seen for seen in member.dms if seen.message.content and "Your turn" not in seen.text]


def mentions(server, member):
    return [seen for seen in server.messages() if f"<@{member.id}>" in seen.text]


async def finished(server, players=3):
    people = await server.deal_position(position(ONE_ROUND, "2C", *[IDLE] * (players - 1)))
    await people[0].tap("2C")
    return people


async def test_a_rematch_from_the_final_hand_invites_the_others_who_accept_with_one_tap(server):
    ann, bob, cy = await finished(server)
    await server.restart()
    assert "The rematch is open" in (await bob.press(bob.hand, "Rematch")).text
    assert "Bob · host" in server.table.text
    await server.restart()
    [invitation] = notices(ann)
    assert invitation.text == f"Bob wants a rematch in <#{server.channel.id}>."
    assert notices(bob) == []
    await ann.press(invitation, "Join")
    await cy.tap("Rematch")
    await bob.press(server.table, "Start")
    assert all("Your 5 cards" in each.hand.text for each in (ann, bob, cy))


async def test_whoever_plays_in_the_channel_is_invited_there(server):
    ann, bob = server.people(2)
    bob.close_dms()
    await server.deal_position(position(ONE_ROUND, "2C", IDLE), players=[ann, bob])
    await ann.tap("2C", "Rematch")
    [invitation] = mentions(server, bob)
    assert "You have joined" in (await bob.press(invitation, "Join")).text
    assert "2 of 10" in server.table.text


async def test_invitations_go_once_and_only_from_a_player_to_those_who_want_them(server):
    ann, bob, cy, dee = people = server.people(4)
    await cy.choose(await cy.command("eights preferences"), "Remind me: never")
    await server.deal_position(position(ONE_ROUND, "2C", IDLE, IDLE, IDLE), players=people)
    await dee.command("eights leave")
    await ann.tap("2C")
    result = server.table
    for opener in (server.member(), ann, ann):
        await opener.press(result, "Rematch")
        await opener.command("eights stop")
    assert [len(notices(each)) for each in people] == [0, 1, 0, 0]
    assert "Ann wants" in notices(bob)[0].text
    assert "has closed" in (await bob.press(notices(bob)[0], "Join")).text


async def test_an_old_game_invites_nobody(server):
    ann, bob = await finished(server, 2)
    await server.wait(3601)
    await ann.tap("Rematch")
    assert "Ann · host" in server.table.text
    assert notices(bob) == mentions(server, bob) == []


async def test_a_dm_is_no_way_into_a_server_that_one_has_left(server):
    ann, bob = await finished(server, 2)
    server.env.inject_error("GET", f"*/members/{bob.id}", status=404, code=10007, times=None)
    assert "cannot use that game's channel" in (await bob.press(bob.hand, "Rematch")).text
    await ann.tap("Rematch")
    assert "cannot use that game's channel" in (await bob.press(notices(bob)[0], "Join")).text


async def test_a_latecomer_is_dealt_in_on_the_worst_score_and_the_replay_holds(server):
    ann, bob, cy = server.people(3)
    lobby = await server.lobby(ann, bob)
    await ann.host_option(lobby, "Make it casual")
    await ann.press(lobby, "Start")
    await cy.press(server.table, "Join")
    assert "dealt in at the next round" in cy.private[-1].text
    assert "Waiting to play: Cy" in server.table.text
    await server.restart()
    await server.play([ann, bob], until=lambda: cy.hand)
    first, second, late = server.stored().state.totals
    assert late == max(first, second) > 0
    assert f"**you\xa0{late}**" in cy.hand.text
    assert "It cost you" not in cy.hand.text
    await server.play([ann, bob, cy], until=lambda: "2:" in server.stored().moves)
    await server.member(manage_messages=True).command("eights stop")

    replay = await cy.press(server.table, "Replay")
    assert "**Cy**" not in replay.text
    await cy.press(replay, "Last")
    assert "**Cy**" in replay.text
    _, content = await (await cy.press(replay, "Get the file")).file()
    assert verify(REPLAY.parse(content)) == []
    doctored = json.loads(content)
    doctored["moves"].remove("join")
    assert verify(REPLAY.parse(json.dumps(doctored).encode()))


async def test_leaving_and_joining_again_sheds_no_score(server):
    state = position(CLASSIC, "2C", IDLE, IDLE, totals=(0, 0, 90))
    ann, bob = await server.deal_position(state, computers=1)  # the computer has the second seat
    await bob.command("eights leave")
    await bob.press(server.table, "Join")
    assert "queue for the next game" in bob.private[-1].text
    await ann.tap("2C", "Next round")
    assert server.stored().state.seats == [0, 1]


async def test_in_a_ranked_match_a_latecomer_is_queued_and_told_of_the_next_game(server):
    ann, bob = await server.deal_position(position(CLASSIC, "2C", IDLE))
    cy = server.member()
    await cy.press(server.table, "Join")
    assert "queue for the next game" in cy.private[-1].text
    await ann.tap("2C", "Next round")
    await bob.tap("Next round")
    assert len(server.stored().state.hands) == 2
    await bob.command("eights leave")
    assert "is over" in mentions(server, cy)[0].text
    await server.restart()

    await ann.command("eights start", rules="kids")
    [_, invitation] = mentions(server, cy)
    await cy.press(invitation, "Join")
    assert "- Cy" in server.table.text
    await ann.command("eights stop")
    await ann.command("eights start")
    assert len(mentions(server, cy)) == 2


async def test_someone_in_the_queue_can_open_the_next_game(server):
    ann, bob = await server.deal_position(position(ONE_ROUND, "2C", IDLE))
    cy = server.member()
    await cy.press(server.table, "Join")
    await ann.tap("2C")
    await cy.press(mentions(server, cy)[0], "Play the next one")
    assert "Cy · host" in server.table.text
    assert (len(notices(bob)), len(mentions(server, cy))) == (1, 1)


async def test_the_queue_has_a_limit_and_can_be_left(server):
    ann, _ = await server.deal_position(position(CLASSIC, "2C", IDLE), pace="slow")
    *waiting, last = [server.member(f"Late {n}") for n in range(QUEUE_LENGTH + 1)]
    for each in [waiting[0], *waiting]:
        await each.press(server.table, "Join")
    assert "10 people are waiting" in server.table.text
    assert "queue is full: it holds 10" in (await last.press(server.table, "Join")).text
    assert "already at this table" in (await ann.press(server.table, "Join")).text

    await waiting[0].press(waiting[0].private[-1], "Leave the queue")
    assert "left the queue" in (await waiting[1].command("eights leave")).text
    await server.member("Mod", manage_messages=True).command(
        "eights remove", player=waiting[2].actor
    )
    assert "You were removed" in (await waiting[2].press(server.table, "Join")).text
    assert "7 people are waiting" in server.table.text


@pytest.mark.parametrize("game_is_over", [False, True])
async def test_forgetting_clears_queues_bars_and_notices(server, game_is_over):
    ann, bob, barred, queued = server.people(4)
    lobby = await server.lobby(ann, bob, barred, pace="slow")
    await ann.command("eights remove", player=barred.actor)
    await ann.press(lobby, "Start")
    await queued.press(server.table, "Join")
    if game_is_over:
        await bob.command("eights leave")
    for each in (barred, queued):
        assert str(each.id) in str(server.sql("SELECT snapshot FROM games"))
        await each.press(await each.command("eights forget-me"), "Forget me")
        left = str(
            server.sql("SELECT snapshot FROM games") + server.sql("SELECT * FROM named_in_game")
        )
        assert str(each.id) not in left
        assert f'"{each.name}"' not in left


async def test_in_a_chat_the_queue_and_the_last_players_are_mentioned_by_token(server):
    ann, bob, cy = server.people(3)
    chat = Chat(server, ann)
    lobby = await server.lobby(ann, bob, pace="slow")
    assert "Bob joined your table" in chat.mentions(ann)[0].text
    await ann.press(lobby, "Start")
    await cy.press(server.table, "Join")
    await server.restart()
    await bob.press(await bob.press(server.table, "Leave"), "Leave")
    await ann.press(server.table, "Rematch")
    await cy.press(chat.mentions(cy)[0], "Join")
    assert "- Cy" in server.table.text
    chat.check_calls()


@pytest.mark.parametrize("restart", [False, True])
async def test_a_latecomers_note_goes_when_they_are_dealt_in(server, restart):
    ann, _ = await server.deal_position(position(CLASSIC, "2C", IDLE), computers=0)
    server.sql(
        "UPDATE games SET snapshot = replace(snapshot, ?, ?)", '"casual":false', '"casual":true'
    )
    await server.restart()
    cy = server.member()
    await cy.press(server.table, "Join")
    [note] = cy.private
    assert "You will be dealt in" in note.text
    if restart:  # which loses the only means of deleting it
        await server.restart()
    await ann.tap("2C")
    await server.wait(31)
    assert cy.hand.cards
    if restart:
        await cy.press(note, "Leave the queue")
    assert [seen.text for seen in cy.private] == ["You have been dealt in."] * restart


async def test_the_note_of_someone_who_leaves_the_queue_goes_or_says_so(server):
    await server.deal(*server.people(2))
    cy, dee = server.people(2)
    for each in (cy, dee):
        await each.press(server.table, "Join")
    await cy.command("eights leave")
    await dee.press(dee.private[0], "Leave the queue")
    assert [seen.text for seen in cy.private + dee.private] == ["You left the queue."] * 2
