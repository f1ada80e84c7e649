"""People who are slow, gone or sent away."""

import asyncio
import re

import pytest

from bot.delivery.discord_api import Failure, Undelivered
from engine.presets import CLASSIC
from tests.engine.positions import IDLE, house, position
from tests.simulated_server import sign

MANY = "KH QH JH 7H 5H 4H"


def reminders(member):
    return [seen for seen in member.dms if seen.message.content]


@pytest.mark.parametrize(("pace", "seconds"), [("fast", 20), ("live", 60), ("slow", 86400)])
async def test_a_move_is_made_at_the_deadline(server, pace, seconds):
    ann, _ = await server.deal_position(position(CLASSIC, "2C KH KD", IDLE), pace=pace)
    deadline = server.stored().table.clock.deadline
    assert deadline == pytest.approx(server.env.now().timestamp() + seconds, abs=0.5)
    assert f"<t:{int(deadline)}:R>" in server.table.text
    await server.wait(seconds - 1)
    assert server.stored().moves == ""
    await server.wait(1.1)
    assert server.stored().moves == "0:2C "
    assert "I moved for you" in ann.hand.text


async def test_drawing_does_not_buy_more_time(server):
    ann, _ = await server.deal_position(position(CLASSIC, "2C KH KD", IDLE))
    await server.wait(50)
    await ann.tap("Draw")
    await server.wait(11)
    assert server.on_turn().name == "Bob"


async def test_one_plain_reminder_comes_after_a_third_and_is_cleared(server):
    ann, bob = await server.deal_position(position(CLASSIC, "2C KH KD", IDLE))
    await server.wait(19)
    assert reminders(ann) == []
    await server.wait(30)
    [reminder] = reminders(ann)
    assert reminder.text.startswith("Your turn")
    assert not reminder.message.flags.components_v2
    await ann.tap("2C")
    assert reminders(ann) == reminders(bob) == []


async def test_in_a_slow_game_the_reminder_comes_at_once_and_a_restart_adds_none(server):
    ann, bob = await server.deal_position(position(CLASSIC, "2C KH KD", IDLE), pace="slow")
    await ann.tap("2C")
    [reminder] = reminders(bob)
    await server.restart(downtime=3600)
    assert [each.id for each in reminders(bob)] == [reminder.id]


async def test_a_hand_in_the_channel_gets_a_mention_with_my_hand(server):
    ann, _ = await server.deal_position(position(CLASSIC, "2C KH KD", IDLE))
    await ann.command("eights hand")
    await server.wait(21)
    reminder = server.messages()[-1]
    assert [user.id for user in reminder.message.message.mentions] == [ann.id]
    await ann.press(reminder, "My hand")
    await ann.tap("2C")
    assert len(server.messages()) == 1


async def test_three_missed_turns_in_a_row_hand_the_seat_to_a_computer(server):
    ann, bob = await server.deal_position(position(CLASSIC, MANY, MANY, stock="6D " * 60))

    async def lap(bob_moves=False):
        await ann.tap("Draw")
        await (bob.tap("Draw") if bob_moves else server.wait(60.1))

    for bob_moves in (False, False, True, False, False):
        await lap(bob_moves)
    assert "Miss 1 more turn and a computer takes over" in bob.hand.text
    await lap()
    assert "computer playing" in server.table.text
    assert bob.hand.labels == ["I'm back"]


async def test_a_game_where_nobody_acts_is_closed_and_lost_by_all(server):
    ann, *_ = await server.deal_position(position(CLASSIC, MANY, MANY, MANY))
    await server.wait(10 * 60)
    assert "Nobody was playing" in server.table.text
    assert server.sql("SELECT points, won, left_early FROM places") == [(0, 0, 1)] * 3
    assert "Start" in (await server.lobby(ann)).lit


PHASES = {
    "choosing a suit": (CLASSIC, "8C 4H 5H", ["8C"], {}),
    "choosing several": (house("switch"), "3C 3H 3D 5H", ["Play several", "3H"], {}),
    "under a penalty": (house("advanced"), "4H 5H 6H", [], {"penalty": 2, "pile": "2C"}),
    "owing a call": (CLASSIC, "2C 4H", ["2C"], {}),
    "between rounds": (CLASSIC, "2C", ["2C"], {}),
}


@pytest.mark.parametrize("phase", PHASES)
@pytest.mark.parametrize("way", ["leaves", "is removed", "times out"])
async def test_the_game_goes_on_when_the_host_goes_in_any_phase(server, phase, way):
    rules, hand, taps, fields = PHASES[phase]
    ann, bob, cy = await server.deal_position(
        position(rules, hand, "7C 7H 7D", "KC KH KD", **fields)
    )
    await ann.tap(*taps)
    before = server.stored().state.decision
    if way == "times out":
        await server.wait(60.1)
        assert server.stored().state.decision > before
        assert "Back" not in ann.hand.labels
        return
    if way == "leaves":
        await ann.command("eights leave")
    else:
        moderator = server.member(manage_messages=True)
        assert (
            "removed **Ann**" in (await moderator.command("eights remove", player=ann.actor)).text
        )
    assert ann.hand.labels == []
    game = server.stored()
    assert (game.table.host_id, game.state.penalty) == (bob.id, 0)
    await server.play([bob, cy], until=lambda: server.stored().state.decision > before + 2)
    assert server.over or "Ann ·" not in server.table.text


async def test_a_moderator_removes_even_the_host_from_a_lobby(server):
    ann, bob = server.people(2)
    moderator = server.member(manage_messages=True)
    seen = await server.lobby(ann, bob)
    assert "Only the host" in (await bob.command("eights remove", player=ann.actor)).text
    await moderator.command("eights remove", player=ann.actor)
    assert "Bob · host" in seen.text
    assert "not at this table" in (await moderator.command("eights remove", player=ann.actor)).text


async def test_the_last_one_waited_for_leaving_deals_the_next_round(server):
    ann, bob, cy = await server.deal_position(position(CLASSIC, "2C", IDLE, IDLE))
    await ann.tap("2C", "Next round")
    await bob.tap("Next round")
    await cy.command("eights leave")
    assert "Round 2" in server.table.text


async def test_a_losing_host_cannot_stop_a_game_alone(server):
    ann, bob, cy = await server.deal_position(position(CLASSIC, MANY, IDLE, IDLE))
    asked = await ann.command("eights stop")
    assert not asked.message.ephemeral
    assert "not at this table" in (await server.member().press(server.table, "Agree to stop")).text
    await bob.tap("Agree to stop")
    assert "Ann asked to stop. It takes every player: 2 of 3 agree" in cy.hand.text
    assert "Agree to stop" not in bob.hand.labels
    await cy.press(server.table, "Keep playing")
    assert "Cy voted to keep playing" in ann.hand.text
    await cy.command("eights stop")
    assert not server.over

    await ann.press(server.table, "Agree to stop")
    await bob.press(server.table, "Agree to stop")
    assert "Cy asked, and every player agreed" in server.table.text
    assert server.sql("SELECT * FROM results") == []


async def test_a_moderator_stops_a_game_by_name(server):
    await server.deal(*server.people(2))
    announcement = await server.member("Mod", manage_messages=True).command("eights stop")
    assert "**Mod** stopped the game" in announcement.text
    assert "By moderator Mod" in server.table.text


async def test_after_downtime_the_clock_goes_on_and_everything_is_redrawn(server):
    players = await server.deal_position(position(CLASSIC, "2C KH KD", IDLE))
    await server.wait(45)
    await server.restart(downtime=3600)
    assert server.stored().moves == ""
    for seen in (server.table, *(player.hand for player in players)):
        [deadline] = re.findall(r"<t:(\d+):R>", seen.text)
        assert int(deadline) == pytest.approx(server.env.now().timestamp() + 15, abs=1.5)


async def test_nobody_loses_a_turn_while_the_gateway_is_down(server):
    await server.deal_position(position(CLASSIC, "2C KH KD", IDLE))
    await server.gateway_event("shard_disconnect", 0)
    await server.wait(300)
    await server.gateway_event("shard_resumed", 0)
    await server.wait(59)
    assert server.stored().moves == ""

    await server.gateway_event("shard_disconnect", 0)  # a routine reconnect gives no extra time
    await server.gateway_event("shard_resumed", 0)
    await server.wait(2)
    assert server.stored().moves == "0:2C "


async def test_short_outages_do_not_keep_a_slow_turn_open_for_ever(server):
    await server.deal_position(position(CLASSIC, "2C KH KD", IDLE), pace="slow")
    await server.wait(20 * 3600)
    await server.gateway_event("shard_disconnect", 0)
    await server.wait(30)
    await server.gateway_event("shard_connect", 0)
    await server.wait(4 * 3600 - 1)
    assert server.stored().moves == ""
    await server.wait(2)
    assert server.stored().moves == "0:2C "


async def test_a_reminder_follows_a_moved_deadline(server):
    ann, _ = await server.deal_position(position(CLASSIC, "2C KH KD", IDLE))
    await server.wait(25)
    await server.gateway_event("shard_disconnect", 0)
    await server.wait(30)
    await server.gateway_event("shard_resumed", 0)
    [reminder] = reminders(ann)
    assert f"<t:{int(server.stored().table.clock.deadline)}:R>" in reminder.text


async def test_a_leaver_loses_even_if_the_rest_then_go_quiet(server):
    *_, cy = await server.deal_position(position(CLASSIC, MANY, MANY, MANY))
    await server.member(manage_messages=True).command("eights remove", player=cy.actor)
    await server.wait(10 * 60)
    assert (cy.id, 1) in server.sql("SELECT user_id, games FROM standings WHERE board = 0")
    assert "removed **Cy**" in (await server.member(manage_guild=True).command("league log")).text


async def test_time_outs_alone_do_not_win_a_game_that_everyone_has_walked_away_from(server):
    await server.deal_position(position(house("kids"), "2C 3C", "4C 5C KD"))
    await server.wait(400)
    assert "Nobody was playing" in server.table.text
    assert server.sql("SELECT points, won FROM places") == [(0, 0)] * 2


async def test_one_missed_turn_can_still_win_against_computers(server):
    [ann] = await server.deal_position(position(house("kids"), "2C 8C", MANY), computers=1)
    await ann.tap("2C")
    await server.wait(65)
    assert "Ann wins" in server.table.text


async def test_a_moderator_in_their_own_ranked_game_is_only_a_player(server):
    ann, bob, cy = players = [server.member(manage_messages=True), *server.people(2)]
    await server.deal_position(
        position(CLASSIC, IDLE, "2C", "2H", totals=(99, 0, 0)), players=players
    )
    assert "another moderator" in (await ann.command("eights remove", player=bob.actor)).text
    assert "takes every player" in (await ann.command("eights stop")).text
    assert "Agree to stop" in cy.hand.lit

    await ann.command("eights leave")
    assert "cannot stop it" in (await ann.command("eights stop")).text
    assert "another moderator" in (await ann.command("eights remove", player=bob.actor)).text
    await server.member(manage_messages=True).command("eights stop")
    assert server.sql("SELECT user_id FROM places WHERE counts") == [(ann.id,)]


async def test_a_moderator_stops_their_own_unranked_game(server):
    ann = server.member(manage_messages=True)
    await server.deal(ann, server.member(), computers=1)
    await ann.command("eights stop")
    assert server.over


async def test_a_removal_and_a_stop_are_logged_with_their_reasons_or_not_made(
    server, logged_errors
):
    _, _, cy = await server.deal_position(position(CLASSIC, IDLE, IDLE, IDLE))
    boss = server.member("Boss", manage_guild=True)
    server.sql("CREATE TRIGGER full BEFORE INSERT ON league_log BEGIN SELECT raise(FAIL, ''); END")
    assert "nothing has changed" in (await boss.command("eights remove", player=cy.actor)).text
    assert logged_errors.pop().startswith(f"game {server.game_id}: ")
    assert server.stored().state.leavers == ()
    server.sql("DROP TRIGGER full")

    removal = await boss.command("eights remove", player=cy.actor, reason="Table *talk*")
    assert removal.text.endswith("from the table.\nReason: Table \\*talk\\*")
    assert (await boss.command("eights stop", reason="Too late")).text.endswith(
        "game.\nReason: Too late"
    )
    log = (await boss.command("league log")).text
    assert f"**Boss** removed **Cy** from game `{server.game_id}`.\nReason: Table \\*talk\\*" in log
    assert "as a moderator.\nReason: Too late" in log

    await cy.press(await cy.command("eights forget-me"), "Forget me")
    assert "removed **Former player**" in (await boss.command("league log")).text


@pytest.mark.parametrize("outage", [15, 300])
async def test_nobody_loses_a_turn_while_their_hand_cannot_be_lit(server, outage):
    ann, bob = await server.deal_position(position(CLASSIC, "2C KH KD", "6C QH QD"), pace="fast")
    server.env.inject_error("PATCH", "*", status=503, times=None)
    await ann.tap("2C")
    await server.wait(outage)
    server.env.backend.faults.clear()
    await server.wait(14)
    assert server.stored().moves == "0:2C "
    assert sign("6C") in bob.hand.lit
    await server.wait(40)
    assert server.stored().moves.startswith("0:2C 1:6C"), "once it is lit, the clock counts"


@pytest.mark.parametrize("seconds_to_fail", [0, 15])
async def test_hands_that_can_never_be_lit_do_not_hold_the_channel_for_ever(
    server, monkeypatch, seconds_to_fail
):
    async def failing(*_):
        await asyncio.sleep(seconds_to_fail)
        raise Undelivered(Failure.TEMPORARY, "TimeoutError")

    ann, _ = await server.deal_position(position(CLASSIC, "2C " + MANY, MANY), pace="fast")
    await ann.tap("2C")
    for route in ("edit", "edit_by_token"):
        monkeypatch.setattr(server.env.bot.api, route, failing)
    for _ in range(18):  # in steps, since simcord allows each only 30 s of real time
        await server.wait(600)
    assert server.stored().table.ending == "fault"
    assert server.sql("SELECT * FROM results") == []


@pytest.mark.parametrize("way", ["in the channel", "closed DMs"])
async def test_putting_a_hand_out_of_reach_is_no_way_out_of_a_loss(server, way):
    ann, bob = await server.deal_position(
        position(CLASSIC, MANY, MANY, stock="6D " * 60), pace="slow"
    )
    if way == "closed DMs":
        bob.close_dms()
    else:
        await bob.command("eights hand")
    await server.wait(3600)
    for _ in range(2):
        await ann.tap("Draw")
        await server.wait(86401)
    absent = server.stored().table.people[bob.id]
    assert (absent.stand_in, absent.turns_missed) == ("medium", absent.turns)


async def test_a_slow_turn_that_no_reminder_could_announce_costs_nothing(server):
    ann, bob = await server.deal_position(
        position(CLASSIC, MANY, MANY, stock="6D " * 60), pace="slow"
    )
    bob.close_dms()
    path = f"/channels/{server.channel.id}/messages*"
    server.env.inject_error("*", path, status=403, code=50013, times=None)
    for _ in range(3):
        await ann.tap("Draw")
        await server.wait(86401)
    table = server.stored().table
    assert (table.ending, table.people[bob.id].turns_missed) == ("fault", 0)
    assert server.sql("SELECT * FROM results") == []


async def test_after_a_restart_idle_slow_games_do_not_hold_up_a_quick_one(server):
    quick, idlers = server.channel, server.people(2)
    for number in range(8):
        server.channel = server.guild.create_text_channel(f"slow-{number}")
        await server.deal(*idlers, pace="slow")
    server.channel = quick
    ann, bob = await server.deal_position(position(CLASSIC, "2C KH KD", "6C QH QD"), pace="fast")
    server.settings.discord_requests_per_second = 1
    await server.restart(downtime=60)
    await ann.tap("2C")
    await server.wait(4)
    assert sign("6C") in bob.hand.lit
