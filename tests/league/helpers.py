"""Finishing a game quickly, and reading the boards and the export."""

import csv
import io
import re

from tests.engine.positions import house, position
from tests.simulated_server import ShownMessage


async def finish(server, players, *losers, rules=None, **fields):
    """The first player goes out, and leaves the others with these hands. Returns the game's id."""
    rules = rules or house("kids")
    await server.deal_position(position(rules, "2C", *losers, **fields), players=players)
    await players[0].tap("2C")
    return server.game_id


def rows(board):
    pattern = r"(\d+)\w\w \*\*(.+?)\*\*.* · ([\d.]+) points?\n-# (\d+) wins? in (\d+)"
    return [
        (int(r), name, float(p), int(w), int(g))
        for r, name, p, w, g in re.findall(pattern, board.text)
    ]


def wins(board):
    """The rows of the computer board."""
    found = re.findall(r"(\d+)\w\w \*\*(.+?)\*\*.* · (\d+) wins? in (\d+)", board.text)
    return [(int(rank), name, int(won), int(games)) for rank, name, won, games in found]


async def rating_of(member):
    return int(re.search(r"Rating \*\*(\d+)", (await member.command("stats")).text)[1])


async def exported(boss):
    await boss.command("league export")
    files = [await ShownMessage(each).file() for each in (boss.last.response, *boss.last.followups)]
    assert all(content.startswith(b"\xef\xbb\xbf") for _, content in files)
    return {
        name: list(csv.DictReader(io.StringIO(data.decode("utf-8-sig")))) for name, data in files
    }
