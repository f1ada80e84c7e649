"""Playing the daily deal by clicks, and moving through its days."""

import re

from data.model.daily import DAY_SECONDS
from tests import reading


def is_over(hand):
    return "Today's board" in hand.labels


async def play_out(member, hand, until=lambda: False):
    for _ in range(3000):
        if is_over(hand) or until():
            return hand
        assert "Hint" not in hand.labels
        assert "💡" not in hand.text
        label = reading.next_press(hand.components)
        await (member.press(hand, label) if label else member.server.wait(2))
    raise AssertionError(hand.text)


async def on_turn(member, channel=None):
    hand = await member.command("eights daily", channel)
    return await play_out(member, hand, until=lambda: "Give up" in hand.labels)


async def finish(member, channel=None):
    return await play_out(member, await member.command("eights daily", channel))


async def give_up(member):
    hand = await on_turn(member)
    await member.press(hand, "Give up")
    assert "no score or second try" in hand.text
    await member.press(hand, "Give up")
    return hand


def figures(seen):
    """The score and par."""
    found = re.search(r"Daily score (\S+)\nPar (\S+)", seen.text.replace("\N{MINUS SIGN}", "-"))
    return int(found[1]), int(found[2])


def game_id(hand):
    return hand.id_of("Refresh").split(":")[1]


async def wait_until(server, hour):
    """The next time that it is this hour, UTC."""
    await server.wait((hour * 3600 - server.env.now().timestamp()) % DAY_SECONDS)


async def board(member, which="daily", channel=None):
    return await member.command("leaderboard", channel, board=which)
