"""What a recorded format holds, shared by its recorder and its tests."""

import hashlib
import json
import re
import sqlite3
from contextlib import closing
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from data import nights
from data.core import games
from engine.legality import legal_moves
from engine.moves import write_move
from tests.nights.hall import Hall
from tests.simulated_chat import Chat

FORMATS = Path(__file__).parent / "formats"
RECORDED = sorted(path.parent.name for path in FORMATS.glob("*/games.jsonl"))

# Each has a channel and players of its own, and is left as its name says.
TABLES = ("turn", "penalty", "owed-call", "stop-vote", "computers", "lobby", "unsent", "break")
TABLES_FROM_FORMAT_2 = ("paused", "stand-in", "latecomer", "card-table", "chat")
TABLES_FROM_FORMAT_3 = ("pairs", "count", "melee")


def facts(state):
    """The one place that reads a position. Follow the engine here, but never change a value."""
    seats = range(len(state.hands))
    return {
        "hands": state.hands,
        "stock": state.stock,
        "pile": state.pile,
        "suit": state.suit,
        "on turn": state.turn.seat,
        "direction": state.direction,
        "cards owed": state.penalty,
        "totals": state.totals,
        "levels": state.levels,
        "phase": state.phase,
        "legal": sorted(write_move(move) for s in seats for move in legal_moves(state.view(s))),
    }


def digest(state):
    return hashlib.sha256(json.dumps(facts(state)).encode()).hexdigest()[:4]


@dataclass
class Cast:
    boss: object
    regulars: list
    tables: dict  # name: (channel, players)
    # From format 2 on:
    latecomers: list = field(default_factory=list)
    soloist: object = None
    hall: Hall | None = None
    night_channel: object = None
    night_thread: object = None  # takes the place of the thread that the bot made
    daily_player: object = None  # from format 3 on


def cast(server, version=1):
    """Made in the same order each time, so that these are the recorded members and channels."""

    def tables(names):
        return {
            name: (
                server.guild.create_text_channel(name),
                [server.member(f"{name.title()} {number}") for number in (1, 2)],
            )
            for name in names
        }

    def open_dms():
        for member in server.members:
            assert member.user.dm_channel  # made on first use

    boss = server.member("Boss", manage_guild=True)
    regulars = [server.member(name) for name in ("Ann", "Bob", "Quentin")]
    made = Cast(boss, regulars, tables(TABLES))
    open_dms()
    if int(version) >= 2:
        made.tables = tables(TABLES_FROM_FORMAT_2) | made.tables
        Chat(server, None, channel=made.tables["chat"][0])
        made.latecomers = [server.member("Dealt In"), server.member("Queued")]
        made.soloist, made.hall = server.member("Soloist"), Hall(server)
        made.hall.invite(4)
        made.night_channel = server.guild.create_text_channel("night")
        made.night_thread = server.guild.create_text_channel("night-table")
        open_dms()
    if int(version) >= 3:
        made.tables = tables(TABLES_FROM_FORMAT_3) | made.tables
        made.daily_player = server.member("Daily")
        open_dms()
    return made


def open_game(server, condition, *values):
    [(snapshot,)] = server.sql(
        f"SELECT snapshot FROM games WHERE status = 'open' AND {condition}", *values
    )
    return games.parse(snapshot)


def night_in(server, channel):
    [row] = server.sql("SELECT snapshot, board_id FROM nights WHERE channel_id = ?", channel.id)
    return nights.parse(*row)


def standings(path):
    with closing(sqlite3.connect(path)) as connection:
        rows = connection.execute(
            "SELECT board, user_id, points, wins, games FROM standings ORDER BY board, user_id"
        )
        return [list(row) for row in rows]


def unpack(dump, path, server=None):
    with closing(sqlite3.connect(path)) as connection:
        text = dump.read_text(encoding="utf-8")
        connection.executescript(_moved_to(server, text, dump) if server else text)
    return path


def expected(version, server):
    folder = FORMATS / version
    text = (folder / "expected.json").read_text(encoding="utf-8")
    return json.loads(_moved_to(server, text, folder / "database.sql"))


def _moved_to(server, text, dump):
    """simcord numbers things in order, so each new command or emoji moves all later ids along."""
    recorded = re.search(r'INTO "servers" VALUES\((\d+)', dump.read_text(encoding="utf-8"))
    shift = server.guild.id - int(recorded[1])
    return re.sub(r"(?<![\w.])\d{19}\b", lambda found: str(int(found[0]) + shift), text)


def now(server):
    return datetime.fromisoformat(server.env.backend.now_iso()).timestamp()
