"""Arranging a solo game, and playing it out."""

import re
from dataclasses import replace

from data.core import games
from data.stored.codec import GAME
from tests import reading


async def play_out(member, game, calls=True, until=lambda: False):
    """Returns the lessons that were shown, in order."""
    lessons = []
    for _ in range(2000):
        shown = re.findall("💡 (.*)", game.text)
        assert len(shown) <= 1
        lessons += [each for each in shown if [each] != lessons[-1:]]
        if "Play again" in game.labels or until():
            return lessons
        label = reading.next_press(game.components, calls)
        await (member.press(game, label) if label else member.server.wait(2))
    raise AssertionError(game.text)


async def solo_position(member, state, **options):
    server = member.server
    game = await member.command("eights solo", computers=len(state.hands) - 1, **options)
    [(snapshot,)] = server.sql("SELECT snapshot FROM games WHERE status = 'open'")
    stored = games.parse(snapshot)
    stored = replace(stored, table=replace(stored.table, rules=state.rules), state=state, events=())
    server.sql("UPDATE games SET snapshot = ? WHERE status = 'open'", GAME.dump(stored))
    await server.restart()
    await member.press(game, "Refresh")
    return game
