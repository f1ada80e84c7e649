"""One timer for each open game: its deadline, its reminder or a computer's move."""

import asyncio
import logging
from collections.abc import Callable

from bot.background import Background
from bot.services import steps
from bot.services.automatic import LATE_SECONDS, act_if_due, next_due, outage_matters
from bot.services.room import Room
from data.database import StorageError
from data.games import Game
from data.tables import Ending

log = logging.getLogger(__name__)


class Timekeeper:
    """Clocks stand still while clicks cannot reach the bot, so nobody loses a turn to that."""

    def __init__(
        self, room: Room, background: Background, is_held_up: Callable[[Game], bool]
    ) -> None:
        self._room = room
        self._background = background
        self._is_held_up = is_held_up
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self._paused_at: float | None = 0  # until the bot is first connected
        room.watchers.append(self._wind)

    def pause(self) -> None:
        if self._paused_at is None:
            self._paused_at = self._room.now()
        while self._timers:
            self._timers.popitem()[1].cancel()

    async def resume(self) -> None:
        """Restarts the clock of every game to which the outage could matter."""
        if self._paused_at is None:
            return
        room = self._room
        outage, self._paused_at = room.now() - self._paused_at, None
        for game_id, game in list(room.open.items()):
            if not outage_matters(game, outage, room.now()):
                if game_id in room.open:
                    self._wind(room.open[game_id])
                continue
            try:
                await room.change(game_id, lambda game: steps.restart_clock(game, room.now()))
            except StorageError as error:
                self._try_later(game_id, error)

    def _wind(self, game: Game) -> None:
        table, now = game.table, self._room.now()
        if table.ending:
            self._unset(table.id)
            return
        try:
            due = next_due(game, now)
        except Exception:  # it will come up again in `_act`, which closes the game
            log.exception("game %s: its clock could not be read", table.id)
            due = table.deadline
        self._set(table.id, due - now)

    def _unset(self, game_id: str) -> None:
        if timer := self._timers.pop(game_id, None):
            timer.cancel()

    def _set(self, game_id: str, delay: float) -> None:
        self._unset(game_id)
        if self._paused_at is None:
            self._timers[game_id] = asyncio.get_running_loop().call_later(
                delay + 0.001,  # never a hair early
                lambda: self._background.start(self._ring(game_id)),
            )

    def _try_later(self, game_id: str, error: StorageError) -> None:
        log.error("game %s: could not be stored: %s", game_id, error)
        # Late enough that the clock restarts, since people could not move either.
        self._set(game_id, LATE_SECONDS + 1)

    async def _ring(self, game_id: str) -> None:
        room = self._room
        before = room.open.get(game_id)
        try:
            after = await room.change(game_id, self._act)
        except StorageError as error:
            self._try_later(game_id, error)
        else:
            if after is before:  # only a reminder fell due
                room.tell(after)

    def _act(self, game: Game) -> Game:
        try:
            return act_if_due(game, self._room.now(), self._is_held_up(game))
        except Exception:  # the same fault would come back at every try, and jam the channel
            log.exception("game %s: closed after a fault", game.table.id)
            return steps.close(game, Ending.FAULT)
