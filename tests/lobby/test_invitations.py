"""Inviting chosen people to a lobby."""

import discord
import pytest

from bot import simcord_internals
from tests.people.test_forgetting import forget
from tests.simulated_chat import Chat

HOUR, DAY = 3600, 24 * 3600

pytestmark = pytest.mark.usefixtures("quick_days")


def mentions(server, member, channel=None):
    return [seen for seen in server.messages(channel) if f"<@{member.id}>" in seen.text]


async def invites(host, guest, channel=None):
    """In a new lobby, which is closed again. Says whether the guest was mentioned."""
    before = len(mentions(host.server, guest, channel))
    answer = await host.invite(await host.command("eights start", channel), guest)
    await host.command("eights stop", channel)
    was_mentioned = len(mentions(host.server, guest, channel)) > before
    assert answer.text.startswith("Invited" if was_mentioned else "Not invited")
    return was_mentioned


@pytest.mark.both_databases
async def test_those_chosen_are_mentioned_together_and_join_with_one_tap(server):
    ann, bob, cy = server.people(3)
    lobby = await server.lobby(ann)
    assert (await ann.invite(lobby, bob, cy)).text == "Invited: Bob and Cy."
    [invitation] = mentions(server, bob)
    assert invitation.text == f"<@{bob.id}> <@{cy.id}>\nAnn invites you to play Crazy Eights."
    [sent] = [c.json for c in server.env.http_requests if "invites you" in str(c.json)]
    assert sent["allowed_mentions"] == {"parse": [], "users": [str(bob.id), str(cy.id)]}
    await server.restart()
    await bob.press(invitation, "Join")
    assert "2 of 10" in lobby.text
    assert len(mentions(server, cy)) == 1
    assert cy.dms == []


async def test_everyone_who_is_skipped_gets_the_same_words(server):
    ann, seated, barred, quiet, robot, outsider = server.people(6)

    def describe(payload):
        resolved = payload["data"].get("resolved", {})
        for user_id, member in resolved.get("members", {}).items():
            sees = int(user_id) != outsider.id
            member["permissions"] = str(discord.Permissions(view_channel=sees).value)
            resolved["users"][user_id]["bot"] = int(user_id) == robot.id

    simcord_internals.rewrite_interactions(server.env, describe)
    await quiet.choose(await quiet.command("eights preferences"), "Remind me: never")
    lobby = await server.lobby(ann, seated, barred)
    await ann.command("eights remove", player=barred.actor)
    skipped, welcome = (ann, seated, barred, quiet, robot, outsider), server.member()
    answer = await ann.invite(lobby, *skipped, welcome)
    assert answer.text.startswith("Invited: Gus.\nNot invited: Ann, Bob, Cy, Dee, Eve and Fay.")
    assert server.messages()[-1].text.startswith(f"<@{welcome.id}>\n")


async def test_only_someone_seated_who_may_write_here_invites(server):
    ann, bob = server.people(2)
    lobby = await server.lobby(ann)
    assert "Join the table first" in (await bob.press(lobby, "Invite")).text
    chat = Chat(server, ann, in_server=True, channel=server.guild.create_text_channel("elsewhere"))
    lobby = await ann.command("eights start", chat.channel)
    await bob.press(lobby, "Join")
    chat.bar(bob)
    assert "your permissions here" in (await bob.press(lobby, "Invite")).text


@pytest.mark.both_databases
async def test_no_new_lobby_friend_channel_or_restart_gets_round_the_limits(server):
    victim, ann, *friends = server.people(6)
    other = server.guild.create_text_channel("other")
    assert await invites(ann, victim)
    await server.restart()
    got = []
    for host in (ann, ann, ann, *friends):
        got.append(await invites(host, victim, other))
        await server.wait(DAY / 2)
    assert got == [True, True, False, True, True, False, False]
    await server.restart(downtime=7 * DAY)
    assert server.sql("SELECT * FROM invitations") == []
    assert await invites(ann, victim)


async def test_friends_who_come_can_be_invited_again_and_again(server):
    ann, bob = server.people(2)
    for number in range(1, 5):
        await ann.invite(await server.lobby(ann), bob)
        assert len(mentions(server, bob)) == number
        await bob.press(mentions(server, bob)[-1], "Join")
        await ann.command("eights stop")


async def test_an_invitation_can_be_repeated_at_once_for_a_new_lobby(server):
    ann, bob = server.people(2)
    assert [await invites(ann, bob) for _ in range(2)] == [True, True]


@pytest.mark.both_databases
async def test_joining_someones_table_uninvited_welcomes_their_invitations_again(server):
    ann, bob, cy = server.people(3)
    assert [await invites(ann, bob) for _ in range(4)] == [True, True, True, False]
    for host, guest, is_welcome in ((bob, ann, False), (cy, bob, False), (ann, bob, True)):
        await server.lobby(host, guest)
        await host.command("eights stop")
        assert await invites(ann, bob) == is_welcome


async def test_one_person_cannot_invite_a_whole_server(server):
    ann, crowd = server.member(), [server.member(f"Guest {n}") for n in range(21)]
    lobby = await server.lobby(ann)
    for start in (0, 7, 14):
        await ann.invite(lobby, *crowd[start : start + 7])
    assert "20 people a day" in ann.private[-1].text
    assert sum(bool(mentions(server, each)) for each in crowd) == 14


async def test_one_tap_stops_invitations_and_a_preference_brings_them_back(server):
    ann, bob = server.people(2)
    await invites(ann, bob)
    await bob.press(mentions(server, bob)[0], "Stop invitations")
    assert not await invites(ann, bob)
    await bob.choose(await bob.command("eights preferences"), "Invitations: on")
    assert await invites(ann, bob)


async def test_a_lobby_waits_its_whole_time_for_those_invited(server):
    ann, bob = server.people(2)
    lobby = await server.lobby(ann)
    await server.wait(590)
    await ann.invite(lobby, bob)
    await server.wait(590)
    assert "You have joined" in (await bob.press(mentions(server, bob)[0], "Join")).text


@pytest.mark.parametrize("later", [0, 2 * HOUR])
async def test_an_invitation_whose_lobby_has_gone_leads_to_another(server, later):
    ann, bob = server.people(2)
    await invites(ann, bob)
    await server.wait(later)
    [invitation] = mentions(server, bob)
    gone = await bob.press(invitation, "Join")
    assert gone.text == "That table has closed."
    lobby = await bob.press(gone, "Open a table")
    await ann.press(await ann.press(invitation, "Join"), "Join")
    assert "2 of 10" in lobby.text


async def test_an_old_invitation_does_not_call_a_dealt_game_open(server):
    ann, bob = server.people(2)
    await invites(ann, bob)
    await server.deal(ann, computers=1)
    gone = await bob.press(mentions(server, bob)[0], "Join")
    assert (gone.text, gone.labels) == ("That table has closed.", [])


@pytest.mark.parametrize("in_server", [False, True])
async def test_in_a_chat_without_the_bot(server, in_server):
    ann, bob = server.people(2)
    chat = Chat(server, ann, in_server)
    lobby = await server.lobby(ann)
    await ann.invite(lobby, bob)
    [invitation] = chat.mentions(bob)
    await bob.press(invitation, "Join")
    assert "2 of 10" in lobby.text
    chat.check_calls()


@pytest.mark.both_databases
async def test_being_forgotten_leaves_no_id_and_renews_no_right_to_pester(server):
    ann, bob = server.people(2)
    for _ in range(3):
        await invites(ann, bob)
    await forget(ann)
    assert str(ann.id) not in str(server.sql("SELECT * FROM invitations"))
    assert not await invites(ann, bob)
    await forget(bob)
    assert server.sql("SELECT * FROM invitations") == []
    assert str(bob.id) not in str(server.sql("SELECT snapshot FROM games"))


async def test_someone_who_stopped_invitations_is_not_invited_to_a_rematch(server):
    ann, bob, cy = players = server.people(3)
    await bob.choose(await bob.command("eights preferences"), "Invitations: off")
    await server.deal(*players, length="round")
    await server.play(players)
    await ann.press(server.table, "Rematch")
    assert [any("a rematch" in dm.text for dm in each.dms) for each in (bob, cy)] == [False, True]
