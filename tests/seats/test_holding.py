"""No one person can hold a game or a channel."""

import pytest

from engine.presets import CLASSIC
from tests.engine.positions import position
from tests.simulated_chat import Chat

pytestmark = pytest.mark.usefixtures("quick_days")

HOUR, DAY = 3600, 86400
MANY = "KH QH JH KD QD JD"
CLUBS = "2C 3C 4C 5C 7C AC"
TWO = position(CLASSIC, CLUBS, MANY)


def told(member, words):
    return [seen for seen in member.dms if words in seen.text and seen.message.content]


async def both_away(server, pace="slow"):
    """With Bob on turn."""
    ann, bob = await server.deal_position(TWO, pace=pace)
    await ann.tap("2C")
    await ann.command("eights away")
    await bob.command("eights away")
    return ann, bob


@pytest.mark.parametrize(("pace", "gap"), [("slow", 13 * DAY), ("live", 280)])
async def test_coming_back_without_moving_renews_no_wait(server, pace, gap):
    _, bob = await both_away(server, pace)
    await server.wait(gap)
    await bob.command("eights hand")
    await server.restart()
    assert "the game ends <t:" in (await bob.command("eights away")).text
    await server.wait(gap)
    assert server.over


async def test_going_and_coming_back_renews_no_turn(server):
    _, bob = await both_away(server)
    for _ in range(2):
        await bob.command("eights hand")
        await server.wait(13 * HOUR)
        await bob.command("eights away")
    assert server.stored().table.players[1].missed == 1


async def test_whoever_returns_on_the_last_day_has_their_turn_and_keeps_it(server):
    _, bob = await both_away(server)
    await server.wait(14 * DAY - 60)
    await bob.command("eights hand")
    await server.wait(HOUR)
    await bob.command("eights away")
    await server.wait(22 * HOUR)
    assert server.stored().moves == "0:2C "


async def test_an_outage_uses_up_none_of_an_empty_tables_wait(server):
    await both_away(server, "live")
    await server.wait(60)
    await server.restart(downtime=HOUR)
    await server.wait(230)
    assert "Everyone is away" in server.table.text


async def test_a_pause_binds_only_those_who_agreed(server):
    state = position(CLASSIC, CLUBS, MANY, MANY)
    ann, bob, cy = await server.deal_position(state, pace="slow")
    await cy.command("eights away")
    await ann.command("eights pause", days=14)
    assert "can **Resume** alone: Cy" in (await bob.command("eights pause", days=14)).text
    assert "not at this table" in (await server.member().press(server.table, "Resume")).text
    for _ in range(2):
        await ann.press(server.table, "Resume")
    await ann.command("eights away")
    await ann.press(server.table, "Resume")
    await server.restart(downtime=HOUR)
    assert "Paused" in server.table.text, "stepping away does not undo having agreed"
    await cy.tap("I'm back", "Resume")
    assert server.on_turn() is ann


@pytest.mark.parametrize("by_onlooker", [False, True])
async def test_anyone_can_end_a_pause_that_one_person_made(server, by_onlooker):
    ann, bob = await server.deal_position(TWO, pace="slow")
    await bob.command("eights away")
    assert "anyone can press **Resume**" in (await ann.command("eights pause", days=14)).text
    await server.wait(HOUR)
    await (server.member() if by_onlooker else bob).press(server.table, "Resume")
    assert told(ann, "Your turn")


async def test_refusing_a_pause_is_announced_to_those_who_wanted_it(server):
    state = position(CLASSIC, CLUBS, MANY, MANY)
    ann, bob, cy = await server.deal_position(state, pace="slow")
    await ann.command("eights pause", days=3)
    again = bob.start_press(bob.hand, "No pause")
    await bob.tap("No pause")
    await again()
    await server.restart()
    assert [len(told(each, "Bob said no")) for each in (ann, bob, cy)] == [1, 0, 0]
    assert "Bob voted to keep playing" in server.table.text


async def test_in_a_chat_that_is_a_mention_in_the_tables_language(server):
    server.usual_locale = "de"
    ann, bob = server.people(2)
    chat = Chat(server, ann)
    table = await ann.command("eights start", pace="slow")
    await bob.press(table, "Mitspielen")
    await ann.press(table, "Starten")
    await ann.command("eights pause", days=3)
    [no] = [each for each in table.parts(2) if each["custom_id"].startswith("no_pause")]
    await bob.press(table, no["label"])
    assert "Bob hat die Pause" in chat.mentions(ann)[-1].text
    chat.check_calls()


@pytest.mark.parametrize("in_chat", [False, True])
@pytest.mark.parametrize("hold", ["pause", "away", "think"])
async def test_others_get_the_channel_back_from_one_persons_game(server, hold, in_chat):
    if in_chat:
        Chat(server, None)
    [ann] = await server.deal_position(TWO, computers=1, pace="slow")
    assert "Anyone who needs the channel" in server.table.text
    if hold != "think":
        await ann.command(f"eights {hold}", **({"days": 14} if hold == "pause" else {}))
    bob, game_id = server.member(), server.game_id
    for command in ("eights start", "eights stop"):
        assert "stood still for 5 minutes" in (await bob.command(command)).text
    await server.wait(301)
    assert "`/eights stop` closes it, and nobody loses" in (await bob.command("eights start")).text
    assert "**Bob** stopped the game" in (await bob.command("eights stop")).text
    assert server.stored(game_id).table.ending == "idle"
    assert server.sql("SELECT * FROM results") == []
    if not in_chat:
        log = await server.member(manage_guild=True).command("league log")
        assert f"**Bob** closed the idle game `{game_id}`" in log.text
    assert "Start" in (await server.lobby(bob)).lit


async def test_the_one_person_cannot_close_it_that_way_and_a_leaver_still_loses(server):
    ann, bob = await server.deal_position(position(CLASSIC, CLUBS, MANY, MANY), 1, pace="slow")
    await bob.command("eights leave")
    await server.wait(HOUR)
    await ann.command("eights stop")
    assert sorted(server.sql("SELECT user_id FROM places WHERE counts")) == [(ann.id,), (bob.id,)]


async def test_no_onlooker_closes_a_game_that_two_people_have_a_stake_in(server):
    await both_away(server)
    await server.wait(DAY)
    cy = server.member()
    for command in ("eights start", "eights stop"):
        refusal = (await cy.command(command)).text
        assert ("/eights solo" in refusal, "/eights stop" in refusal) == (True, False)
    assert not server.over


async def test_going_and_coming_back_renews_no_claim_on_the_channel(server):
    [ann] = await server.deal_position(TWO, computers=1, pace="slow")
    await server.wait(280)
    await ann.command("eights away")
    await ann.command("eights hand")
    await server.wait(30)
    assert "stopped the game" in (await server.member().command("eights stop")).text


async def test_whoever_left_cannot_close_the_game_of_the_one_who_stayed(server):
    _, bob = await server.deal_position(position(CLASSIC, CLUBS, MANY, MANY), 1, pace="slow")
    await bob.command("eights leave")
    await server.wait(HOUR)
    for command in ("eights start", "eights stop"):
        assert "/eights stop" not in (await bob.command(command)).text
    assert not server.over


async def held_lobby(server, *players):
    """Its host keeps pressing, for just over half an hour."""
    lobby, outsider = await server.lobby(*players), server.member()
    for _ in range(7):
        assert "cannot stop it" in (await outsider.command("eights stop")).text
        await server.wait(260)
        await players[0].host_option(lobby, "+ Easy")
    return lobby


@pytest.mark.parametrize("seated", [1, 2])
async def test_a_host_cannot_keep_a_lobby_open_against_others(server, seated):
    cy, *players = server.people(1 + seated)
    await held_lobby(server, *players)
    assert "`/eights stop` closes it" in (await cy.command("eights start")).text
    assert "closed the lobby" in (await cy.command("eights stop")).text


async def test_a_guest_can_start_an_old_lobby_and_its_host_still_plays(server):
    ann, bob = server.people(2)
    lobby = await held_lobby(server, ann, bob)
    assert "Only the host" not in (await bob.press(lobby, "Host options")).text
    await bob.press(lobby, "Start")
    assert list(server.stored().table.present) == [ann.id, bob.id]
