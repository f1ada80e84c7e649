"""Stand-ins, pauses, forced turns, and results that wait to be read."""

import re

import pytest

from engine.presets import CLASSIC
from tests.engine.positions import IDLE, house, position
from tests.simulated_chat import Chat

DAY = 24 * 3600
MANY = "KH QH JH KD QD JD"
CLUBS = "2C 3C 4C 5C 7C AC"
ONE_ROUND = house(length="round")


def pings(member):
    return [seen.text for seen in member.dms if seen.message.content]


async def test_a_computer_keeps_the_seat_until_any_click_takes_it_back(server):
    ann, bob = await server.deal_position(position(CLASSIC, CLUBS, MANY), pace="slow")
    await ann.tap("Take a break", "Step away")
    assert "you finish behind the others" in ann.hand.text
    await server.wait(2.1)
    assert server.on_turn() is bob
    assert "Ann · 5 cards · 💤 computer playing" in server.table.text
    await server.restart()
    await bob.tap("Draw")
    assert pings(ann) == []
    await server.wait(2.1)
    await ann.press(server.table, "Rules")
    await bob.tap("Draw")
    await server.wait(3600)
    assert "Your turn" in ann.hand.text
    player = server.stored().table.players[0]
    assert (player.turns, player.turns_missed) == (2, 2)


async def test_the_leader_of_a_slow_match_is_warned_kept_in_and_can_return(server):
    state = position(CLASSIC, CLUBS, MANY, totals=(0, 60))
    ann, bob = await server.deal_position(state, pace="slow")
    await server.wait(DAY + 1)
    await bob.tap("Draw")
    assert "Miss 1 more turn and a computer takes over" in ann.hand.text
    assert "If you miss it, a computer takes over" in pings(ann)[0]
    await server.wait(DAY + 1)
    await bob.tap("Draw")
    await server.wait(2.1)
    assert server.on_turn() is bob
    await server.restart()
    await ann.tap("I'm back")
    assert "Your 3 cards" in ann.hand.text
    assert "Miss 1 more turn" in ann.hand.text, "a click alone must not buy two more days"


async def test_a_stand_in_wins_no_ranked_game_and_denies_nobody_theirs(server):
    ann, bob = await server.deal_position(position(ONE_ROUND, "2C 3C", MANY))
    await ann.command("eights away")
    await server.play([bob])
    assert "Ann went out" in server.table.text
    assert "Bob wins!" in server.table.text
    assert "missing most of the game" in server.table.text
    places = "SELECT user_id, place, points > 0, won, rating > 1000 FROM places ORDER BY place"
    assert server.sql(places) == [(bob.id, 1, 1, 1, 1), (ann.id, 2, 0, 0, 0)]


async def test_a_loser_cannot_stop_the_game_while_the_leader_is_away(server):
    ann, bob = await server.deal_position(position(CLASSIC, CLUBS, MANY))
    await ann.command("eights away")
    await bob.command("eights stop")
    assert not server.over


async def test_nobody_waits_between_rounds_for_someone_who_is_away(server):
    ann, bob = await server.deal_position(position(CLASSIC, "2C", IDLE))
    await ann.tap("2C", "Next round")
    await bob.command("eights away")
    assert "Round 2" in server.table.text


async def test_with_everyone_away_the_table_waits_and_then_is_played_to_its_end(server):
    ann, bob = await server.deal_position(position(CLASSIC, CLUBS, MANY))
    await ann.tap("2C")
    await ann.command("eights away")
    await bob.command("eights away")
    await server.wait(290)
    assert "Everyone is away" in server.table.text
    await bob.command("eights hand")
    await server.wait(55)
    assert server.stored().moves == "0:2C "
    await bob.command("eights away")
    await server.restart()
    await server.wait(330)
    assert "Nobody wins" in server.table.text
    assert server.sql("SELECT points, won FROM places") == [(0, 0), (0, 0)]


async def test_away_in_the_bots_dm_covers_every_table(server):
    ann, bob = server.people(2)
    for name in ("one", "two"):
        server.channel = server.guild.create_text_channel(name)
        await server.deal(ann, bob, pace="slow")
    answer = await ann.user.slash("eights away")
    assert "at 2 tables" in ann._answer(answer).text
    assert sum("I'm back" in seen.labels for seen in ann.dms) == 2


async def test_a_slow_game_pauses_when_all_agree_and_goes_on_by_itself(server):
    ann, bob, cy = await server.deal_position(position(CLASSIC, CLUBS, MANY, MANY), pace="slow")
    late = ann.start_press(ann.hand, ann.hand.cards[0])
    await bob.command("eights pause", days=14)
    assert pings(cy) == [f"Bob asks to pause the game in <#{server.channel.id}> for 14 days."]
    await ann.tap("Agree to pause")
    assert "Paused" not in server.table.text
    await cy.press(server.table, "Agree to pause")
    assert "The game is paused" in (await late()).text
    assert not any("Your turn" in each for each in pings(ann))
    await server.restart(downtime=14 * DAY - 3600)
    assert "Paused" in ann.hand.text
    await server.wait(3600 + DAY - 60)
    assert server.stored().moves == ""
    assert "Your turn" in pings(ann)[-1]
    await server.wait(120)
    assert server.stored().moves


async def test_ending_a_pause_early_takes_everyone_and_pauses_are_limited(server):
    ann, bob = await server.deal_position(position(CLASSIC, CLUBS, MANY), pace="slow")
    for _ in range(3):
        await ann.tap("Take a break")
        await ann.choose(ann.hand, "3 days")
        await bob.tap("Agree to pause", "Resume")
        assert "needed from: Ann" in server.table.text
        await ann.press(server.table, "Resume")
        assert "Your turn" in ann.hand.text
    assert "3 pauses, which is the limit" in (await ann.command("eights pause", days=1)).text
    assert sum("asks to pause" in each for each in pings(bob)) == 1


async def test_a_pause_can_be_declined_and_is_only_for_slow_games(server):
    ann, bob = await server.deal_position(position(CLASSIC, CLUBS, MANY), pace="slow")
    await ann.command("eights pause", days=2)
    assert "not at this table" in (await server.member().press(server.table, "No pause")).text
    await bob.tap("No pause")
    assert "pause" not in server.table.text
    server.channel = server.guild.create_text_channel("quick")
    await server.deal(ann, bob)
    assert "Only a slow game" in (await ann.command("eights pause", days=2)).text


async def test_a_pause_outlasts_those_who_step_away_during_it(server):
    ann, bob = await server.deal_position(position(CLASSIC, CLUBS, MANY), pace="slow")
    for command, options in (("eights pause", {"days": 14}), ("eights away", {})):
        for each in (ann, bob):
            await each.command(command, **options)
    assert "Paused" in server.table.text
    await server.restart(downtime=14 * DAY - 60)
    await server.wait(3600)
    assert "Everyone is away" in server.table.text


async def test_a_forced_pass_in_a_slow_game_is_made_at_once_with_no_ping(server):
    state = position(house(reshuffle=False), CLUBS, MANY, stock="")
    ann, bob = await server.deal_position(state, pace="slow")
    await ann.tap("2C")
    assert pings(bob) == []
    await server.restart()
    await server.wait(2.1)
    assert server.stored().moves == "0:2C 1:pass "
    player = server.stored().table.players[1]
    assert (player.turns, player.missed) == (0, 0)


@pytest.mark.parametrize("hand", [MANY, "3C " + MANY[3:]])
async def test_where_drawing_may_be_a_bluff_the_table_learns_nothing(server, hand):
    ann, bob = await server.deal_position(position(CLASSIC, CLUBS, hand), pace="slow")
    await ann.tap("2C")
    await server.wait(3600)
    assert server.stored().moves == "0:2C "
    assert len(pings(bob)) == 1


async def test_a_player_may_have_their_only_move_made_in_any_game(server):
    ann, bob = await server.deal_position(position(CLASSIC, CLUBS, MANY))
    preferences = await bob.command("eights preferences")
    await bob.choose(preferences, "With only one move: make it for me")
    await ann.tap("2C")
    await server.wait(2.1)
    assert server.stored().moves == "0:2C 1:draw 1:draw 1:draw 1:pass "


async def test_a_slow_rounds_result_stays_until_each_player_has_moved(server):
    ann, bob, cy = await server.deal_position(position(CLASSIC, "2C", "KH", "5H"), pace="slow")
    await ann.tap("2C")
    await server.wait(3600)
    await server.restart()
    first = server.on_turn()
    await server.play([first], until=lambda: server.on_turn() is not first)
    assert "Last round" not in first.hand.labels
    onlookers = await server.member().press(server.table, "Last round")
    for seen in (
        onlookers,
        *[await each.press(each.hand, "Last round") for each in {ann, bob, cy} - {first}],
    ):
        assert "Bob · **+10**" in seen.text
        assert "Cy · **+5**" in seen.text


async def test_in_a_chat_buttons_alone_pause_and_step_away(server):
    ann, bob = server.people(2)
    chat = Chat(server, ann)
    await server.deal(ann, bob, pace="slow")
    await bob.press(server.table, "My hand")
    hand = bob.private[-1]
    await bob.press(hand, "Take a break")
    await bob.choose(hand, "1 day")
    assert any("asks to pause" in seen.text for seen in chat.mentions(ann))
    await ann.press(server.table, "Agree to pause")
    await server.restart()
    await server.wait(2 * DAY + 3600)
    assert server.stored().moves == "", "nobody could be told that the pause was over"
    await bob.press(hand, "Refresh")
    await bob.press(hand, "Take a break")
    await bob.press(hand, "Step away")
    assert "computer playing" in chat.mentions(ann)[-1].text
    chat.check_calls()


async def test_whoever_is_back_after_missing_turns_is_not_shown_as_away(server):
    ann, bob = await server.deal_position(position(CLASSIC, CLUBS, MANY))
    await ann.move()
    while "I'm back" not in bob.hand.labels:
        await ann.move() or await server.wait(61)
    await bob.tap("I'm back")
    for seen in (server.table, ann.hand):
        assert "💤" not in seen.text
    assert "Miss 1 more turn" in bob.hand.text


async def test_whoever_is_away_can_vote_to_stop_on_their_hand(server):
    ann, bob = await server.deal_position(position(CLASSIC, CLUBS, MANY))
    await bob.command("eights away")
    await ann.command("eights stop")
    assert "Ann asked to stop" in bob.hand.text
    await bob.tap("Agree to stop")
    assert "Game stopped" in server.table.text


async def test_the_end_of_a_match_tells_an_away_player_of_no_older_round(server):
    rules = house(length="rounds", rounds=2)
    ann, bob = await server.deal_position(position(rules, "2C", "KH QH"), pace="slow")
    await ann.tap("2C")
    await bob.command("eights away")
    await server.play([ann])
    assert re.search("wins?!", bob.hand.text)
    assert "round 1" not in bob.hand.text
    assert "cost you" not in bob.hand.text


async def test_a_vote_shows_on_a_hand_that_is_choosing_a_break(server):
    ann, bob = await server.deal_position(position(CLASSIC, CLUBS, MANY), pace="slow")
    await bob.tap("Take a break")
    await ann.command("eights pause", days=2)
    await bob.tap("Agree to pause", "Resume")
    await ann.tap("Resume")
    assert bob.hand.cards
