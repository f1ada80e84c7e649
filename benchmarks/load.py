"""Many tables playing at a steady pace against the stand-in, and what they experience."""

import asyncio
import gc
import random
import re
import sys
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from bot.screens.kit.components import Accent
from bot.services.lobby.refusals import TABLES_PER_SERVER
from tests import reading
from tests.standin.models import Message, User
from tests.standin.players import Players
from tests.standin.process import Bot
from tests.standin.server import Discord

REAL = (sys.executable, "-m", "bot", "run")
BARE = (sys.executable, "-m", "benchmarks.bare")
ROUND_TRIP = 0.1
MOVE_SECONDS = 5
STALL_SECONDS = 15
_DEADLINE = re.compile(r"<t:(\d+):R>")
_WAY_ON = re.compile(r"(move|name_suit|next_round):.*(?<!:catch)")
_LOCALES = cycle(("de", "fr", "es-ES", "pt-BR", "it", "nl", "pl", "cs", "ru"))


class NoSamples(Exception):
    """The benchmark measured nothing, which must not pass for a perfect result."""


def percentile(values: list[float], share: float) -> float:
    if not values:
        raise NoSamples
    return sorted(values)[min(int(len(values) * share), len(values) - 1)]


@dataclass
class Tally:
    times_tables: bool = True  # the bare bot's table never changes, so its lag is unknown
    moves: int = 0
    unanswered: int = 0
    stalled: int = 0
    to_next_hand: list[float] = field(default_factory=list)
    table_lags: list[float] = field(default_factory=list)
    calls: int = 0
    counted: int = 0
    rate_limited: int = 0
    cpu: float = 0
    own_cpu: float = 0
    seconds: float = 0

    @property
    def p99(self) -> float:
        return percentile(self.to_next_hand, 0.99)

    def __str__(self) -> str:
        if not (moves := self.moves):
            raise NoSamples
        lag = (
            f"at most {percentile(self.table_lags, 1):.1f} s behind"
            if self.times_tables
            else "not timed"
        )
        return (
            f"{self.moves} moves in {self.seconds:.0f} s, {self.stalled} stalls, "
            f"{self.unanswered} unanswered, {self.rate_limited} of {self.calls} calls got a 429\n"
            f"    per move: {self.calls / moves:.2f} calls, {self.counted / moves:.2f} counted, "
            f"{self.cpu / moves * 1000:.2f} ms of CPU\n"
            f"    click to next hand: median {percentile(self.to_next_hand, 0.5) * 1000:.0f} ms, "
            f"p99 {self.p99 * 1000:.0f} ms; table {lag}\n"
            f"    CPU: bot {self.cpu / self.seconds:.0%}, "
            f"stand-in {self.own_cpu / self.seconds:.0%} of a core"
        )


class Load:
    def __init__(self, discord: Discord, bot: Bot, guild_ids: list[int]) -> None:
        self.discord, self.bot, self._guild_ids = discord, bot, guild_ids
        self.process = psutil.Process(bot.process.pid)
        self.tables: list[TimedParty] = []
        self.tally = Tally()
        self.moves = 0
        self.resting = False
        self.players = 4
        self.presets = ["classic"]  # the tables take them in turn
        self.tasks: list[asyncio.Task[None]] = []

    def new_party(self) -> "TimedParty":
        group = TimedParty(self, self._guild_ids[len(self.tables) % len(self._guild_ids)])
        self.tables.append(group)
        return group

    async def grow_to(self, tables: int, per_second: float, pause: float = MOVE_SECONDS) -> None:
        """Each table starts to play as soon as it is dealt."""
        while len(self.tables) < tables:
            preset = self.presets[len(self.tables) % len(self.presets)]
            self.tasks.append(asyncio.create_task(self.new_party().run(pause, preset)))
            await asyncio.sleep(1 / per_second)
        await asyncio.sleep((self.players + 1) * pause)  # a lap, after which each hand has a token

    @asynccontextmanager
    async def measuring(self) -> AsyncIterator[Tally]:
        def counters() -> list[float]:
            calls = self.discord.calls
            return [
                calls.total(),
                sum(number for (_, kind), number in calls.items() if kind == "counted"),
                self.discord.refusals[429, 0],
                sum(self.process.cpu_times()[:2]),
                time.process_time(),
                time.monotonic(),
            ]

        tally = self.tally = Tally(times_tables=self.bot.command != BARE)
        before = counters()
        yield tally
        names = ("calls", "counted", "rate_limited", "cpu", "own_cpu", "seconds")
        for name, start, end in zip(names, before, counters(), strict=True):
            setattr(tally, name, end - start)
        # A table that is still behind has been so for at least this long.
        tally.table_lags += [time.monotonic() - t.unshown[0][1] for t in self.tables if t.unshown]
        self.tally = Tally()
        for task in self.tasks:
            if task.done():
                task.result()

    async def measure(self, seconds: float) -> Tally:
        async with self.measuring() as tally:
            await asyncio.sleep(seconds)
        return tally


async def measure_in_turns(first: Load, second: Load, seconds: float) -> tuple[Tally, Tally]:
    """Each plays one move a table while the other rests, so both meet the machine's same moods."""
    first.resting = second.resting = True
    await asyncio.sleep(2)
    async with first.measuring() as one, second.measuring() as other:
        for load in (first, second) * round(seconds / MOVE_SECONDS):
            load.resting = False
            await asyncio.sleep(MOVE_SECONDS)
            load.resting = True
        await asyncio.sleep(2)
    return one, other


class TimedParty(Players):
    def __init__(self, load: Load, guild_id: int) -> None:
        super().__init__(load.discord, guild_id, load.players)
        self.load = load
        self.unshown: list[tuple[int, float]] = []  # a turn's deadline, and the click that began it
        self._shown = 0
        self._clicked: tuple[Message, float] | None = None
        self.channel.watcher = self._table_changed
        for person in self.people:
            person.dm.watcher = self._hand_changed
        for guest in self.people[1:]:  # the table is in the host's English
            guest.locale = next(_LOCALES)

    def next_press(self) -> tuple[User, Message, str] | None:
        for person in self.people:
            if (hand := self.hand(person)) and (custom_id := first_way_on(hand)):
                return person, hand, custom_id
        return None

    async def run(self, pause: float, preset: str) -> None:
        await self.deal(patience=300, rules=preset)
        due = time.monotonic() + random.random() * pause
        while not self.over:
            await asyncio.sleep(due - time.monotonic())
            due += pause
            if not self.load.resting:
                await self.make_move()

    async def turn_reminders_off(self) -> None:
        for person in self.people:
            await self.discord.command(person, self.channel, "eights preferences")
            menus = self.channel.messages[max(self.channel.messages)]
            await self.discord.click(person, menus, "prefer:reminders", choice="off")

    async def make_move(self) -> None:
        """A call, a wild's first click and Next round come on the way, and are not moves."""
        began = time.monotonic()
        while not self.over:
            press = self.next_press()
            if press is None:
                if time.monotonic() - began > STALL_SECONDS:
                    self.load.tally.stalled += 1
                    return
                await asyncio.sleep(0.1)
                continue
            _, hand, custom_id = press
            is_move = custom_id.startswith("move:") and not custom_id.endswith(":call")
            self._clicked = (hand, time.monotonic()) if is_move else None
            click = await self.discord.click(*press)
            self.load.tally.unanswered += click.answered_at is None
            if (deadline := _deadline(click.answer or [])) not in (0, self._shown):
                self.unshown.append((deadline, click.made_at))
            if is_move:
                self.load.tally.moves += 1
                self.load.moves += 1
                return
            await asyncio.sleep(0.3)

    def _hand_changed(self, hand: Message) -> None:
        if self._clicked and hand is not self._clicked[0] and is_lit(hand):
            self.load.tally.to_next_hand.append(time.monotonic() - self._clicked[1])
            self._clicked = None

    def _table_changed(self, table: Message) -> None:
        """The deadline on the table tells which turn it shows."""
        self._shown = _deadline(table.components)
        shown = [turn for turn in self.unshown if turn[0] == self._shown or not self._shown]
        if shown:
            self.load.tally.table_lags.append(time.monotonic() - self.unshown[0][1])
            del self.unshown[: self.unshown.index(shown[-1]) + 1]


def _deadline(components: list[object]) -> int:
    found = _DEADLINE.search(reading.words(components))
    return int(found[1]) if found else 0


def is_lit(hand: Message) -> bool:
    return any(part.get("accent_color") == Accent.YELLOW for part in hand.components)


def first_way_on(hand: Message) -> str | None:
    """By id, which is the same in every language. A call comes first, then a card, then Draw."""
    ids = (each.get("custom_id", "") for each in reading.lit(hand.components).values())
    return next(filter(_WAY_ON.fullmatch, ids), None)


@asynccontextmanager
async def running(
    command: tuple[str, ...], tables: int, folder: Path | None = None, **limits: float
) -> AsyncIterator[Load]:
    gc.disable()  # the stand-in's own pauses would be charged to the bot
    with TemporaryDirectory() as scratch:
        async with Discord(**{"round_trip": ROUND_TRIP} | limits) as discord:
            guild_ids = [discord.guild() for _ in range(2 * tables // TABLES_PER_SERVER + 1)]
            async with Bot(discord, folder or Path(scratch), command) as bot:
                await asyncio.sleep(3)
                load = Load(discord, bot, guild_ids)
                try:
                    yield load
                finally:
                    for task in load.tasks:
                        task.cancel()
                assert "Traceback" not in bot.log, bot.log[-3000:]
    gc.collect()
