"""Discord's habits that take minutes to play out, on the virtual clock."""

import pytest

from bot.delivery.block_guard import BRAKE_AT
from engine.presets import CLASSIC
from tests.engine.positions import house, position
from tests.simulated_server import sign

CLUBS = position(CLASSIC, "2C 3C 4C 5C KH", "6C 7C TC JC KD")
OPEN_DM = "POST /users/@me/channels"


def edits_of(server, seen, since):
    return [call for call in server.calls(since) if call.endswith(f"/messages/{seen.id}")]


def refuse_new_dms(server, times=None):
    server.env.inject_error("POST", "/users/@me/channels", status=400, code=40003, times=times)


async def test_the_hand_on_turn_is_written_once_more_within_nine_seconds(server):
    ann, bob = await server.deal_position(CLUBS)
    await ann.tap("2C")
    since, writes = len(server.calls()), []
    for seconds in (7.5, 1.2, 47):
        await server.wait(seconds)
        writes.append(len(edits_of(server, bob.hand, since)))
    assert writes == [0, 1, 1]
    assert sum(call.startswith("PATCH") for call in server.calls(since)) == 1, "and nothing else"


@pytest.mark.parametrize("press, seconds", [("6C", 7), ("Draw", 7), ("Refresh", 12)])
async def test_a_player_who_clicks_in_an_ordinary_time_costs_no_repeat(server, press, seconds):
    ann, bob = await server.deal_position(CLUBS)
    await ann.tap("2C")
    since = len(server.calls())
    await server.wait(7)
    assert server.calls(since) == []
    await bob.tap(press)
    since = len(server.calls())
    await server.wait(seconds)
    assert server.calls(since) == []


@pytest.mark.parametrize("press", ["Draw", "8C", "QC"])
async def test_an_answer_that_leaves_its_player_on_turn_is_repeated_once(server, press):
    ann, _ = await server.deal_position(position(house("advanced"), "QC 8C KD KD", "3C 4C 5C"))
    await ann.tap(press)
    await server.wait(1)
    since = len(server.calls())
    await server.wait(8)
    assert len(server.calls(since)) == 1
    await server.wait(10)
    assert len(server.calls(since)) == 1


@pytest.mark.parametrize("status, code", [(403, 40333), (400, 40004), (400, 40006), (408, 0)])
async def test_a_passing_refusal_is_not_taken_for_closed_dms(server, status, code):
    ann, bob = await server.deal_position(CLUBS)
    path = f"/channels/{bob.user.dm_channel.id}/*"
    server.env.inject_error("PATCH", path, status=status, code=code, times=3)
    await ann.tap("2C")
    await server.wait(4)
    assert sign("6C") in bob.dms[0].lit
    assert "can't DM" not in server.table.text


async def test_a_hand_refused_for_an_unknown_reason_is_offered_and_comes_back(server):
    ann, bob = await server.deal_position(CLUBS, pace="slow")
    path = f"/channels/{bob.user.dm_channel.id}/*"
    server.env.inject_error("PATCH", path, status=403, code=99999)
    await ann.tap("2C")
    assert "I can't DM Bob" in server.table.text
    await server.wait(31)
    assert sign("6C") in bob.dms[0].lit
    assert "can't DM" not in server.table.text


async def test_a_hand_waits_in_the_channel_until_its_dm_opens_unless_it_is_used_there(server):
    ann, bob = server.people(2)
    refuse_new_dms(server)
    await server.deal(ann, bob, pace="slow")
    await ann.tap("Rules", "Back to my cards")
    tried = server.calls().count(OPEN_DM)
    await server.wait(89)
    assert server.calls().count(OPEN_DM) == tried + 1, "after 30 s, and then not for 60"

    server.env.backend.faults.clear()
    await server.wait(3)
    assert len(bob.dms[0].cards) == len(ann.hand.cards) == 7
    assert "has moved" in bob.private[0].text
    assert ann.dms == []
    assert "can't DM" not in server.table.text
    await server.restart()
    assert bob.hand.id == bob.dms[0].id


async def test_new_dms_have_a_pace_of_their_own_and_nobody_waits_long(server):
    server.settings.discord_new_dms_per_second = 0.2
    await server.restart()
    await server.deal(*server.people(9), pace="slow")
    server.channel = server.guild.create_text_channel("other")
    latecomers = server.people(3)
    await server.deal(*latecomers, pace="slow")
    await server.wait(3.1)
    assert 10 <= server.calls().count(OPEN_DM) <= 11
    assert all(player.hand.cards for player in latecomers)
    await server.wait(12)
    assert all(player.dms[0].cards for player in latecomers)


async def test_a_remembered_dm_channel_that_is_no_good_is_opened_afresh(server):
    ann, bob = server.people(2)
    server.sql("INSERT INTO dm_channels (user_id, channel_id) VALUES (?, 404)", ann.id)
    await server.deal(ann, bob)
    assert ann.dms[0].cards
    assert (ann.id, ann.user.dm_channel.id) in server.sql("SELECT * FROM dm_channels")


async def test_forget_me_erases_the_dm_channel(server):
    ann, bob = server.people(2)
    await server.deal(ann, bob)
    asked = await ann.command("eights forget-me")
    await ann.press(asked, asked.lit[0])
    assert server.sql("SELECT user_id FROM dm_channels") == [(bob.id,)]


async def test_hands_say_so_while_the_table_cannot_be_updated(server):
    ann, bob = await server.deal_position(CLUBS)
    server.env.inject_error("PATCH", f"/channels/{server.channel.id}/*", status=403, code=50001)
    await ann.tap("2C")
    assert all("can't update the table" in player.hand.text for player in (ann, bob))
    await server.wait(31)
    assert not any("can't update" in player.hand.text for player in (ann, bob))


@pytest.mark.parametrize(
    "status, headers, responses",
    [(429, {"Content-Type": "text/html", "Retry-After": "600"}, 1), (403, {}, BRAKE_AT)],
)
async def test_a_block_or_a_flood_of_refusals_costs_no_turn(server, status, headers, responses):
    ann, bob = await server.deal_position(CLUBS)
    await ann.tap("2C")
    guard = server.env.bot.guard

    async def on_responses():  # simcord has no socket, which is where these are seen
        guard.note_response(429, {"Retry-After": "0.25"})  # a rate-limiting proxy's, and no block
        for _ in range(responses):
            assert not guard.is_paused
            guard.note_response(status, headers)

    server.env.bot.add_listener(on_responses)
    await server.gateway_event("responses")
    since = len(server.calls())
    await server.wait(595)
    assert server.calls(since) == []
    await server.wait(50)
    await bob.tap("6C")
    assert server.stored().moves == "0:2C 1:6C "


@pytest.mark.parametrize(
    "method, status, moves", [("GET", 503, True), ("GET", 403, False), ("POST", 403, False)]
)
async def test_one_result_is_left_whatever_goes_wrong(server, method, status, moves):
    ann, _ = await server.deal_position(position(CLASSIC, "2C", "8C 8D"))
    table_id = server.table.id
    if method == "POST":
        await ann.actor.send(server.channel, "Good luck")
    server.env.inject_error(method, f"/channels/{server.channel.id}*", status=status)
    await ann.tap("2C")
    [table] = [seen for seen in server.messages() if seen.components]
    assert "Rematch" in table.labels
    assert (table.id != table_id) == moves
    assert server.sql("SELECT * FROM messages") == []
