"""When the bot could be played. Every other moment is lost time, which the games get back.

A stretch of uptime is only as long as checks have shown it to be, so a crash, a frozen process,
a locked database and a silent gateway all leave the same thing behind: a gap.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from enum import Enum, auto
from math import inf

from bot.background import Background, Timer
from bot.services.core.context import Context
from data.core import uptime
from data.db.database import StorageError

log = logging.getLogger(__name__)

FRESH_SECONDS = 1  # a check this recent is not repeated
LATE_SECONDS = 5  # work that starts this late was held up by more than a busy moment
CHECK_SECONDS = (5, 900)  # the least and the most time between checks
NEGLIGIBLE = 1 / 12  # of the time that a game has left
KEPT_SECONDS = 30 * 24 * 3600


class Outage(Enum):
    """The outages that announce themselves."""

    DISCONNECTED = auto()
    BLOCKED = auto()  # Discord refuses every call for a time
    STOPPING = auto()


async def _no_gateway() -> bool:
    return False


class Uptime:
    def __init__(
        self, context: Context, background: Background, on_return: Callable[[], None]
    ) -> None:
        self._context, self._background, self._on_return = context, background, on_return
        self.gateway_answers: Callable[[], Awaitable[bool]] = _no_gateway
        self._outages = {Outage.DISCONNECTED}
        self._stretches: dict[float, float] = {}  # the end of each by its start, oldest first
        self._current: float | None = None  # the start of the one that is still going on
        self._checking = asyncio.Lock()
        self._failing = False
        self._timer = Timer()
        self._check_at = inf

    @property
    def playable(self) -> bool:
        return self._current is not None

    def lost_since(self, since: float) -> float:
        """The seconds from then until now in which the bot could not be played."""
        lost, edge = 0.0, self._context.now()
        for began, ended in reversed(self._stretches.items()):
            if began != self._current:
                lost += max(0, edge - max(ended, since))
            edge = began
            if edge <= since:
                break
        return lost + max(0, edge - since)

    def begin(self, outage: Outage) -> None:
        self._outages.add(outage)
        if self._current is not None:
            began, self._current = self._current, None
            if not self._overdue(began):
                self._stretches[began] = self._context.now()
                self._background.start(self._save(began, self._stretches[began]))
        self._cancel_check()

    def end(self, outage: Outage) -> None:
        self._outages.discard(outage)
        self._background.start(self._check())

    def watch(self, deadline: float) -> None:
        """Checks come closer together as a deadline nears, so what they miss is negligible."""
        now, (least, most) = self._context.now(), CHECK_SECONDS
        wait = min(max((deadline - now) * NEGLIGIBLE, least), most)
        if now + wait < self._check_at and not self._outages:
            self._check_at = now + wait
            self._timer.set(wait, lambda: self._background.start(self._check()))

    async def confirm(self) -> bool:
        """Whether a click would be heard and stored now. Ask before timing anyone out."""
        async with self._checking:
            if self._current is not None:
                age = self._context.now() - self._stretches[self._current]
                if not 0 <= age < FRESH_SECONDS:
                    await self._probe()
        return self.playable

    async def _check(self) -> None:
        async with self._checking:
            await self._probe()

    async def _probe(self) -> None:
        if self._outages:
            return
        heard = await self.gateway_answers()
        if self._current is not None and self._overdue(self._current):
            self._current = None
        now, returning = self._context.now(), self._current is None
        began = now if self._current is None else self._current
        if not heard:
            or_first = "" if self._context.db.part.is_first else " or the first process"
            self._fail(logging.WARNING, f"Discord's gateway{or_first} does not answer")
        elif not self._outages and await self._save(began, now, first=returning):
            self._stretches[began] = max(now, self._stretches.get(began, now))
            if not self._outages:
                self._current, self._failing = began, False
                if returning:
                    self._on_return()
        self._cancel_check()
        deadlines = (game.table.clock.deadline for game in self._context.open_games.values())
        if (nearest := min(deadlines, default=inf) if self.playable else now) < inf:
            self.watch(nearest)

    def _overdue(self, began: float) -> bool:
        """Whether the process stood still, or the time was corrected, since the last check."""
        now = self._context.now()
        return not self._stretches[began] - LATE_SECONDS <= now <= self._check_at + LATE_SECONDS

    async def _save(self, began: float, ended: float, *, first: bool = False) -> bool:
        db = self._context.db
        try:
            if first:
                await uptime.keep_between(db, began - KEPT_SECONDS, began)
                # What is remembered may be later than what could be stored.
                known = await uptime.load(db)
                self._stretches = {at: self._stretches.get(at, end) for at, end in known.items()}
            await uptime.save(db, began, ended)
        except StorageError as error:
            self._fail(logging.ERROR, f"the database cannot be written ({error})")
            return False
        return True

    def _fail(self, level: int, why: str) -> None:
        if not self._failing:
            log.log(level, "Clocks stand still: %s", why)
        self._current, self._failing = None, True

    def _cancel_check(self) -> None:
        self._timer.cancel()
        self._check_at = inf
