"""Whole games through the unmodified bot, by slash commands and clicks alone."""

import re

import pytest

from engine.presets import PRESETS
from tests.league.helpers import wins


def final_places(server):
    return {
        name: int(place) for place, name in re.findall(r"(\d+)\w\w \*\*(\w+)", server.table.text)
    }


async def board_points(member, **options):
    board = await member.command("leaderboard", **options)
    return {
        name: float(n) for name, n in re.findall(r"\*\*(\w+)\*\*.*? · ([\d.]+) point", board.text)
    }


def expected_points(places, weight=1):
    everyone = list(places.values())
    return {
        name: weight
        * (
            sum(other > place for other in everyone)
            + (everyone.count(place) - 1) / 2
            + (place == 1) / min(everyone.count(place), 2)
        )
        for name, place in places.items()
    }


@pytest.mark.parametrize("count", [2, 4, 10])
async def test_a_round_reaches_the_leaderboard(server, count):
    players = server.people(count)
    await server.deal(*players, length="round")
    await server.play(players)

    places = final_places(server)
    assert len(places) == count
    assert await board_points(players[0]) == expected_points(places)
    for player in players:
        assert len(player.dms) == 1, "one hand, edited in place"
        assert "🏆" in player.hand.text


async def test_a_match_to_100_counts_three_times(server):
    players = server.people(3)
    await server.deal(*players)
    await server.play(players)

    totals = [int(total) for total in re.findall(r"score \*\*(\d+)", server.table.text)]
    assert totals == sorted(totals)
    assert totals[-1] >= 100
    assert await board_points(players[0]) == expected_points(final_places(server), weight=3)


@pytest.mark.parametrize("preset", PRESETS)
async def test_each_preset_plays_to_its_end(server, preset):
    players = server.people(2)
    await server.deal(*players, rules=preset, computers=1, difficulty="hard")
    await server.play(players)

    assert len(final_places(server)) == 3
    board = await players[0].command("leaderboard", board="computer")
    assert {name for _, name, *_ in wins(board)} == {"Ann", "Bob"}
    assert await board_points(players[0]) == {}


async def test_closed_dms_never_block_a_game(server):
    ann, bob = players = server.people(2)
    bob.close_dms()
    await server.deal(ann, bob, length="round")
    assert server.table.text.count("I can't DM Bob") == 1

    hand = await bob.press(server.table, "My hand")
    assert hand.message.ephemeral
    assert len(hand.cards) == 7
    assert "can't DM" not in server.table.text
    await server.play(players)

    assert await board_points(ann) == expected_points(final_places(server))
    refused = [call for call in server.calls() if str(bob.user.dm_channel.id) in call]
    assert len(refused) == 1


async def test_buttons_posted_before_a_restart_go_on_working(server):
    players = server.people(3)
    await server.deal(*players, length="round")
    await server.play(players, until=lambda: any("Back" in p.hand.labels for p in players))
    mover = server.on_turn()
    suit = mover.start_press(
        mover.hand, next(label for label in mover.hand.lit if "Hearts" in label)
    )

    await server.restart(downtime=600)
    await suit()

    assert "→\xa0`♥\ufe0e`" in server.table.text
    await server.play(players)
    assert len(server.messages()) == 1
    assert await board_points(players[0]) == expected_points(final_places(server))
