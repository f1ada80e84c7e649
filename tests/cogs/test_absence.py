"""People who are slow, gone or sent away."""

import asyncio
import re

import pytest

from bot.delivery.wire import Failure, Undelivered
from engine.presets import CLASSIC
from tests.club import sign
from tests.engine.positions import IDLE, house, position

MANY = "KH QH JH 7H 5H 4H"


def reminders(member):
    return [seen for seen in member.dms if seen.message.content]


@pytest.mark.parametrize(("pace", "seconds"), [("fast", 20), ("live", 60), ("slow", 86400)])
async def test_a_move_is_made_at_the_deadline(club, pace, seconds):
    ann, _ = await club.rig(position(CLASSIC, "2C KH KD", IDLE), pace=pace)
    deadline = club.stored().table.deadline
    assert deadline == pytest.approx(club.env.now().timestamp() + seconds, abs=0.5)
    assert f"<t:{int(deadline)}:R>" in club.table.text
    await club.wait(seconds - 1)
    assert club.stored().moves == ""
    await club.wait(1.1)
    assert club.stored().moves == "0:2C "
    assert "I moved for you" in ann.hand.text


async def test_drawing_does_not_buy_more_time(club):
    ann, _ = await club.rig(position(CLASSIC, "2C KH KD", IDLE))
    await club.wait(50)
    await ann.tap("Draw")
    await club.wait(11)
    assert club.on_turn().name == "Bob"


async def test_one_plain_reminder_comes_after_a_third_and_is_cleared(club):
    ann, bob = await club.rig(position(CLASSIC, "2C KH KD", IDLE))
    await club.wait(19)
    assert reminders(ann) == []
    await club.wait(30)
    [reminder] = reminders(ann)
    assert reminder.text.startswith("Your turn")
    assert not reminder.message.flags.components_v2
    await ann.tap("2C")
    assert reminders(ann) == reminders(bob) == []


async def test_in_a_slow_game_the_reminder_comes_at_once_and_a_restart_adds_none(club):
    ann, bob = await club.rig(position(CLASSIC, "2C KH KD", IDLE), pace="slow")
    await ann.tap("2C")
    [reminder] = reminders(bob)
    await club.restart(downtime=3600)
    assert [each.id for each in reminders(bob)] == [reminder.id]


async def test_a_hand_in_the_channel_gets_a_mention_with_my_hand(club):
    ann, _ = await club.rig(position(CLASSIC, "2C KH KD", IDLE))
    await ann.say("eights hand")
    await club.wait(21)
    reminder = club.messages()[-1]
    assert [user.id for user in reminder.message.message.mentions] == [ann.id]
    await ann.press(reminder, "My hand")
    await ann.tap("2C")
    assert len(club.messages()) == 1


async def test_three_missed_turns_in_a_row_count_as_leaving(club):
    ann, bob = await club.rig(position(CLASSIC, MANY, MANY, stock="6D " * 60))

    async def lap(bob_moves=False):
        await ann.tap("Draw")
        await (bob.tap("Draw") if bob_moves else club.wait(60.1))

    for bob_moves in (False, False, True, False, False):
        await lap(bob_moves)
    assert not club.over
    await lap()
    assert "Ann wins" in club.table.text
    assert "missed 3 turns" in bob.hand.text


async def test_a_game_where_nobody_acts_is_closed_unranked(club):
    ann, *_ = await club.rig(position(CLASSIC, MANY, MANY, MANY))
    await club.wait(10 * 60)
    assert "Nobody was playing any more" in club.table.text
    assert club.sql("SELECT * FROM results") == []
    assert "Start" in (await club.lobby(ann)).lit


PHASES = {
    "choosing a suit": (CLASSIC, "8C 4H 5H", ["8C"], {}),
    "choosing several": (house("switch"), "3C 3H 3D 5H", ["Play several", "3H"], {}),
    "under a penalty": (house("advanced"), "4H 5H 6H", [], {"penalty": 2, "pile": "2C"}),
    "owing a call": (CLASSIC, "2C 4H", ["2C"], {}),
    "between rounds": (CLASSIC, "2C", ["2C"], {}),
}


@pytest.mark.parametrize("phase", PHASES)
@pytest.mark.parametrize("way", ["leaves", "is removed", "times out"])
async def test_the_game_goes_on_when_the_host_goes_in_any_phase(club, phase, way):
    rules, hand, taps, fields = PHASES[phase]
    ann, bob, cy = await club.rig(position(rules, hand, "7C 7H 7D", "KC KH KD", **fields))
    await ann.tap(*taps)
    before = club.stored().state.decision
    if way == "times out":
        await club.wait(60.1)
        assert club.stored().state.decision > before
        assert "Back" not in ann.hand.labels
        return
    if way == "leaves":
        await ann.say("eights leave")
    else:
        moderator = club.member(manage_messages=True)
        assert "removed **Ann**" in (await moderator.say("eights remove", player=ann.actor)).text
    assert ann.hand.labels == []
    game = club.stored()
    assert (game.table.host_id, game.state.penalty) == (bob.id, 0)
    await club.play([bob, cy], until=lambda: club.stored().state.decision > before + 2)
    assert club.over or "Ann ·" not in club.table.text


async def test_only_a_moderator_removes_and_it_works_in_the_lobby(club):
    ann, bob = club.people(2)
    moderator = club.member(manage_messages=True)
    seen = await club.lobby(ann, bob)
    assert "Manage Messages" in (await ann.say("eights remove", player=bob.actor)).text
    await moderator.say("eights remove", player=ann.actor)
    assert "Bob · host" in seen.text
    assert "not at this table" in (await moderator.say("eights remove", player=ann.actor)).text


async def test_the_last_one_waited_for_leaving_deals_the_next_round(club):
    ann, bob, cy = await club.rig(position(CLASSIC, "2C", IDLE, IDLE))
    await ann.tap("2C", "Next round")
    await bob.tap("Next round")
    await cy.say("eights leave")
    assert "Round 2" in club.table.text


async def test_a_losing_host_cannot_stop_a_game_alone(club):
    ann, bob, cy = await club.rig(position(CLASSIC, MANY, IDLE, IDLE))
    asked = await ann.say("eights stop")
    assert not asked.message.ephemeral
    assert "not at this table" in (await club.member().press(club.table, "Agree to stop")).text
    await bob.tap("Agree to stop")
    assert "Ann and Bob asked to stop" in cy.hand.text
    assert "Agree to stop" not in bob.hand.labels
    await cy.press(club.table, "Keep playing")
    assert "Cy voted to keep playing" in ann.hand.text
    await cy.say("eights stop")
    assert not club.over

    await ann.press(club.table, "Agree to stop")
    await bob.press(club.table, "Agree to stop")
    assert "Cy asked, and every player agreed" in club.table.text
    assert club.sql("SELECT * FROM results") == []


async def test_a_moderator_stops_a_game_by_name(club):
    await club.deal(*club.people(2))
    announcement = await club.member("Mod", manage_messages=True).say("eights stop")
    assert "**Mod** stopped the game" in announcement.text
    assert "By moderator Mod" in club.table.text


async def test_after_downtime_the_clock_restarts_and_everything_is_redrawn(club):
    players = await club.rig(position(CLASSIC, "2C KH KD", IDLE))
    await club.wait(55)
    await club.restart(downtime=3600)
    assert club.stored().moves == ""
    for seen in (club.table, *(player.hand for player in players)):
        [deadline] = re.findall(r"<t:(\d+):R>", seen.text)
        assert int(deadline) == pytest.approx(club.env.now().timestamp() + 60, abs=1.5)


async def test_nobody_loses_a_turn_while_the_gateway_is_down(club):
    await club.rig(position(CLASSIC, "2C KH KD", IDLE))
    await club.gateway_event("shard_disconnect", 0)
    await club.wait(300)
    await club.gateway_event("shard_resumed", 0)
    await club.wait(59)
    assert club.stored().moves == ""

    await club.gateway_event("shard_disconnect", 0)  # a routine reconnect gives no extra time
    await club.gateway_event("shard_resumed", 0)
    await club.wait(2)
    assert club.stored().moves == "0:2C "


async def test_short_outages_do_not_keep_a_slow_turn_open_for_ever(club):
    await club.rig(position(CLASSIC, "2C KH KD", IDLE), pace="slow")
    await club.wait(20 * 3600)
    await club.gateway_event("shard_disconnect", 0)
    await club.wait(30)
    await club.gateway_event("shard_connect", 0)
    await club.wait(4 * 3600)
    assert club.stored().moves == "0:2C "


async def test_a_reminder_follows_a_restarted_clock(club):
    ann, _ = await club.rig(position(CLASSIC, "2C KH KD", IDLE))
    await club.wait(25)
    await club.gateway_event("shard_disconnect", 0)
    await club.wait(30)
    await club.gateway_event("shard_resumed", 0)
    [reminder] = reminders(ann)
    assert f"<t:{int(club.stored().table.deadline)}:R>" in reminder.text


async def test_a_leaver_loses_even_if_the_rest_then_go_quiet(club):
    *_, cy = await club.rig(position(CLASSIC, MANY, MANY, MANY))
    await club.member(manage_messages=True).say("eights remove", player=cy.actor)
    await club.wait(10 * 60)
    assert club.sql("SELECT user_id, games FROM standings WHERE board = 0") == [(cy.id, 1)]
    assert "removed **Cy**" in (await club.member(manage_guild=True).say("league log")).text


async def test_time_outs_alone_do_not_win_a_game_that_everyone_has_walked_away_from(club):
    await club.rig(position(house("kids"), "2C 3C", "4C 5C KD"))
    await club.wait(400)
    assert "Nobody was playing any more" in club.table.text
    assert club.sql("SELECT * FROM results") == []


async def test_one_missed_turn_can_still_win_against_computers(club):
    await club.rig(position(house("kids"), "2C", MANY), computers=1)
    await club.wait(61)
    assert "Ann wins" in club.table.text


async def test_a_moderator_in_their_own_ranked_game_is_only_a_player(club):
    ann, bob, cy = players = [club.member(manage_messages=True), *club.people(2)]
    await club.rig(position(CLASSIC, IDLE, "2C", "2H", totals=(99, 0, 0)), players=players)
    assert "another moderator" in (await ann.say("eights remove", player=bob.actor)).text
    assert "takes every player" in (await ann.say("eights stop")).text
    assert "Agree to stop" in cy.hand.lit

    await ann.say("eights leave")
    await ann.say("eights stop")
    assert "By moderator Ann" in club.table.text
    assert club.sql("SELECT user_id FROM places WHERE counts") == [(ann.id,)]


async def test_a_moderator_stops_their_own_unranked_game(club):
    ann = club.member(manage_messages=True)
    await club.deal(ann, club.member(), computers=1)
    await ann.say("eights stop")
    assert club.over


async def test_a_removal_and_a_stop_are_logged_with_their_reasons_or_not_made(club, faults):
    _, _, cy = await club.rig(position(CLASSIC, IDLE, IDLE, IDLE))
    boss = club.member("Boss", manage_guild=True)
    club.sql("CREATE TRIGGER full BEFORE INSERT ON league_log BEGIN SELECT raise(FAIL, ''); END")
    assert "nothing has changed" in (await boss.say("eights remove", player=cy.actor)).text
    assert faults.pop().startswith(f"game {club.game_id}: ")
    assert club.stored().state.leavers == ()
    club.sql("DROP TRIGGER full")

    removal = await boss.say("eights remove", player=cy.actor, reason="Table *talk*")
    assert removal.text.endswith("from the table: Table \\*talk\\*")
    assert (await boss.say("eights stop", reason="Too late")).text.endswith("game: Too late")
    log = (await boss.say("league log")).text
    assert f"**Boss** removed **Cy** from game `{club.game_id}`: Table \\*talk\\*" in log
    assert "as a moderator: Too late" in log

    await cy.press(await cy.say("eights forget-me"), "Forget me")
    assert "removed **Former player**" in (await boss.say("league log")).text


async def test_a_vote_to_stop_ends_when_someone_who_has_had_time_plays_on(club):
    ann, bob = await club.rig(position(CLASSIC, "2C 3C 4C KH", "5C 6C 7C KD"), pace="slow")
    await ann.say("eights stop")
    await ann.tap("2C")
    await bob.tap("5C")
    await club.wait(3600)
    await ann.tap("3C")
    assert "Agree to stop" in bob.hand.lit
    await bob.tap("6C")
    assert "asked to stop" not in club.table.text


async def test_a_slow_game_tells_the_last_round_to_those_who_missed_its_end(club):
    ann, bob = await club.rig(position(CLASSIC, "2C", "6C 7C TC"), pace="slow")
    await ann.tap("2C")
    await club.wait(3600)
    for seen in (bob.hand, club.table):
        assert "Last round: Ann went out, Bob +23." in seen.text
    await club.play([ann, bob], until=lambda: "Last round" not in bob.hand.text)
    assert "Round 2" in club.table.text


@pytest.mark.parametrize("outage", [15, 300])
async def test_nobody_loses_a_turn_while_their_hand_cannot_be_lit(club, outage):
    ann, bob = await club.rig(position(CLASSIC, "2C KH KD", "6C QH QD"), pace="fast")
    club.env.inject_error("PATCH", "*", status=503, times=None)
    await ann.tap("2C")
    await club.wait(outage)
    club.env.backend.faults.clear()
    await club.wait(14)
    assert club.stored().moves == "0:2C "
    assert sign("6C") in bob.hand.lit
    await club.wait(40)
    assert club.stored().moves.startswith("0:2C 1:6C"), "once it is lit, the clock counts"


@pytest.mark.parametrize("seconds_to_fail", [0, 15])
async def test_hands_that_can_never_be_lit_do_not_hold_the_channel_for_ever(
    club, monkeypatch, seconds_to_fail
):
    async def failing(*_):
        await asyncio.sleep(seconds_to_fail)
        raise Undelivered(Failure.PASSING, "TimeoutError")

    ann, _ = await club.rig(position(CLASSIC, "2C " + MANY, MANY), pace="fast")
    await ann.tap("2C")
    for route in ("edit", "edit_by_token"):
        monkeypatch.setattr(club.env.bot.wire, route, failing)
    await club.wait(3 * 3600)
    assert club.stored().table.ending == "abandoned"


async def test_after_a_restart_idle_slow_games_do_not_hold_up_a_quick_one(club):
    quick, idlers = club.channel, club.people(2)
    for number in range(8):
        club.channel = club.guild.create_text_channel(f"slow-{number}")
        await club.deal(*idlers, pace="slow")
    club.channel = quick
    ann, bob = await club.rig(position(CLASSIC, "2C KH KD", "6C QH QD"), pace="fast")
    club.settings.discord_requests_per_second = 1
    await club.restart(downtime=60)
    await ann.tap("2C")
    await club.wait(4)
    assert sign("6C") in bob.hand.lit
