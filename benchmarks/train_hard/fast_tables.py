"""Tables played by `fast_tables.c`, which is built with the machine's C compiler."""

import ctypes
import subprocess
import tempfile
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

import numpy as np

from benchmarks.train_hard.field import seated
from benchmarks.train_hard.tables import WIDTH, Decisions, Ints, rewards
from engine.card_table import WILD, CardTable, Jobs
from engine.cards import JOKER, Card, Rank
from engine.presets import CLASSIC
from engine.rules import MAX_PLAYERS, AfterDraw, Length, Rules

CARDS = [card for card in Card if card is not JOKER]  # by bit
MOST_MOVES = 64


def _fields(kind: object, names: str) -> list[tuple[str, object]]:
    return [(name, kind) for name in names.split()]


_MOVE = [("cards", "u8"), *_fields("i8", "top suit")]
_SEAT = [
    ("hand", "u8"),
    ("could_be", "u8", 52),
    *_fields("i8", "total held named avoided played drawn bluffs"),
]
TABLE = np.dtype(
    [
        *_fields("u8", "deck wilds penalties skips reverses agains no_going_out"),
        *_fields("i8", "players deal draws free_draw waits reshuffle several partners"),
        *_fields("i8", "target rounds"),
        ("costs", "i8", 52),
        *_fields("u8", "luck stock pile could_draw"),
        *_fields("i8", "top suit turn direction drawn may_draw penalty dealer round moves"),
        *_fields("i8", "winner choices"),
        ("seats", _SEAT, MAX_PLAYERS),
        ("options", _MOVE, MOST_MOVES),
    ]
)


@cache
def library() -> ctypes.CDLL:
    with tempfile.TemporaryDirectory() as folder:
        source, built = Path(__file__).with_suffix(".c"), f"{folder}/fast_tables.so"
        flags = ["-O2", "-march=native", "-ffinite-math-only", "-shared", "-fPIC"]
        subprocess.run(["cc", *flags, f"-DWIDTH={WIDTH}", source, "-o", built, "-lm"], check=True)
        return ctypes.CDLL(built)


def random_table(rng: Random) -> tuple[Rules, int]:
    """Mostly the classic match, and otherwise any rules that the C file plays."""
    players = rng.choice((2, 2, 2, 3, 4, 4, 4, 4, 4, 4, 4, 5))
    rules = replace(CLASSIC, partners=players == 4 and rng.random() < 0.2)
    if rng.random() < 0.68:
        return rules, players
    rules = replace(
        rules,
        length=rng.choice((Length.ROUND, Length.ROUND, Length.MATCH, Length.ROUNDS)),
        target=rng.choice((50, 100, 100, 200)),
        rounds=rng.choice((2, 3, 3, 5)),
        deck_size=rng.choice((52, 52, 52, 52, 36, 32)),
        draws=rng.choice((1, 1, 1, 1, 2, 3, 3, 5, None)),
        free_draw=rng.random() < 0.7,
        after_draw=AfterDraw.WAITS if rng.random() < 0.15 else AfterDraw.MAY_PLAY,
        reshuffle=rng.random() < 0.8,
        several=rng.random() < 0.25,
        deal=rng.choice((None, None, 4, 5, 7, 8)),
    )
    specials = (Jobs(draw=2), Jobs(skip=True), Jobs(reverse=True), Jobs(again=True))
    jobs = [WILD, *(job for job in specials if rng.random() < (0.3 if job.again else 0.65))]
    if not rules.several and rng.random() < 0.15:
        jobs = [replace(job, no_going_out=True) for job in jobs]
    ranks: list[Rank] = rng.sample(rules.ranks, len(jobs))
    rules = replace(rules, cards=CardTable.of(dict(zip(ranks, jobs, strict=True))))
    return (rules, players) if rules.decks(players) == 1 else random_table(rng)


def table_of(rules: Rules, players: int, luck: int) -> np.ndarray:
    def having(job: str) -> int:
        return sum(1 << CARDS.index(card) for card in rules.deck if getattr(rules.jobs(card), job))

    table = np.zeros(1, TABLE)
    for name, value in {
        "deck": sum(1 << CARDS.index(card) for card in rules.deck),
        "wilds": having("wild"),
        "penalties": having("draw"),
        "skips": having("skip"),
        "reverses": having("reverse"),
        "agains": having("again"),
        "no_going_out": having("no_going_out"),
        "players": players,
        "deal": rules.hand_size(players),
        "draws": rules.draws or 0,
        "free_draw": rules.free_draw,
        "waits": rules.drawn_waits,
        "reshuffle": rules.reshuffle,
        "several": rules.several,
        "partners": rules.partners,
        "target": rules.target * (rules.length is Length.MATCH),
        "rounds": (rules.rounds or players) * (rules.length is Length.ROUNDS),
        "costs": list(map(rules.cost, CARDS)),
        "luck": luck,
        "dealer": luck % players,
    }.items():
        table[name] = value
    return table


class FastTables:
    def __init__(self, tables: list[tuple[Rules, int]], rng: Random) -> None:
        self.players = np.array([seated(*table, rng) for table in tables])
        self._tables = np.concatenate([table_of(*each, rng.getrandbits(63)) for each in tables])
        self._rows = np.zeros((len(tables) * MOST_MOVES, WIDTH), np.float32)

    def step(self, choices: Ints) -> Decisions:
        count = len(self._tables)
        options, seats, over = np.empty((3, count), np.int64)
        totals = np.zeros((count, MAX_PLAYERS), np.int64)
        arrays = (choices, self._rows, options, seats, over, totals)
        library().step(self._tables.ctypes, count, *(array.ctypes for array in arrays))

        ended = np.flatnonzero(over)
        players, partners = (self._tables[name][ended, None] for name in ("players", "partners"))
        final = np.where(np.arange(MAX_PLAYERS) < players, totals[ended], np.nan)
        won = final == np.nanmin(final, axis=1, keepdims=True)
        given = np.full(totals.shape, np.nan, np.float32)
        given[ended] = rewards(final, won / won.sum(axis=1, keepdims=True) * (1 + partners))
        return Decisions(self._rows[: options.sum()].copy(), options, seats, given)
