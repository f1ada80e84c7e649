"""One timer for each open game: its deadline, its reminder or a computer's move."""

import logging
import math
from collections.abc import Callable
from dataclasses import replace

from bot.background import Background, Timer
from bot.services.core.context import Context
from bot.services.core.uptime import LATE_SECONDS, NEGLIGIBLE, Outage, Uptime
from bot.services.table import steps
from bot.services.table.automatic_moves import act_if_due, next_due, overdue_person
from bot.services.table.time_limits import counted_from, give_back
from data.db.database import StorageError
from data.model.game import Game
from data.model.table_parts import Ending

log = logging.getLogger(__name__)


class GameTimers:
    """Clocks stand still while the bot cannot be played, so nobody loses a turn to that."""

    def __init__(
        self,
        context: Context,
        background: Background,
        held_up_for: Callable[[Game], float],
        is_untold: Callable[[Game], bool],
    ) -> None:
        """`held_up_for`: the seconds for which the hand on turn was kept from its player."""
        self._context = context
        self._background = background
        self._held_up_for, self._is_untold = held_up_for, is_untold
        self._timer = Timer()
        self._first_start = True
        self.uptime = Uptime(context, background, lambda: background.start(self._catch_up()))
        context.listeners.add(self._schedule)

    def pause(self, outage: Outage = Outage.STOPPING) -> None:
        self.uptime.begin(outage)
        self._timer.cancel_all()

    def resume(self, outage: Outage) -> None:
        self.uptime.end(outage)

    async def _catch_up(self) -> None:
        """Moves the deadlines that are now clearly wrong. The rest are moved when they fall due.

        Otherwise each routine reconnect would rewrite every message of every game.
        """
        context = self._context
        redrawing, self._first_start = self._first_start, False
        for game in sorted(context.open_games.values(), key=lambda game: game.table.clock.deadline):
            left = game.table.clock.deadline - context.now()
            clearly = self._lost(game) >= max(LATE_SECONDS, left * NEGLIGIBLE)
            if redrawing or clearly or game.table.clock.moved_at > context.now():
                await self._change(game.table.id, self._give_back)
            elif latest := context.open_games.get(game.table.id):
                self._schedule(latest)

    def _schedule(self, game: Game) -> None:
        table, now = game.table, self._context.now()
        if table.ending:
            self._timer.cancel(table.id)
            return
        try:
            due = next_due(game, now)
        except Exception:  # it will come up again in `_act`, which closes the game
            log.exception("game %s: its clock could not be read", table.id)
            due = table.clock.deadline
        self._set(table.id, due - now)
        self.uptime.watch(table.clock.deadline)

    def _set(self, game_id: str, delay: float) -> None:
        self._timer.cancel(game_id)
        if self.uptime.playable:
            self._timer.set(
                delay + 0.001,  # never a hair early
                lambda: self._background.start(self._run_due(game_id)),
                game_id,
            )

    async def _run_due(self, game_id: str) -> None:
        game, now = self._context.open_games.get(game_id), self._context.now()
        if game and overdue_person(game, now):
            await self.uptime.confirm()
        if self.uptime.playable:
            await self._change(game_id, lambda game: self._act(game, now))

    async def _change(self, game_id: str, step: Callable[[Game], Game]) -> None:
        context = self._context
        before = context.open_games.get(game_id)
        if before is None:
            return
        try:
            after = await context.games.change(game_id, step)
        except StorageError as error:
            log.error("game %s: could not be stored: %s", game_id, error)
            # Late enough that the clock restarts, since people could not move either.
            self._set(game_id, LATE_SECONDS + 1)
        else:
            if after is before:  # a reminder may have fallen due
                context.listeners.notify(after)

    def _lost(self, game: Game) -> float:
        return self.uptime.lost_since(counted_from(game))

    def _give_back(self, game: Game) -> Game:
        now = self._context.now()
        if game.table.clock.moved_at > now + LATE_SECONDS:  # stored while the time was wrong
            clock = replace(game.table.clock, given_back_at=now)
            return steps.restart_clock(game.having(clock), now)
        held_up = self._held_up_for(game) if now >= game.table.clock.deadline else 0
        return give_back(game, max(self._lost(game), held_up if held_up < math.inf else 0), now)

    def _act(self, game: Game, checked_at: float) -> Game:
        now = self._context.now()
        try:
            if (extended := self._give_back(game)) is not game:
                return extended
            if overdue_person(game, now) and not overdue_person(game, checked_at):
                return game  # it fell due while this waited, so nothing has been confirmed
            out_of_reach = self._held_up_for(game) == math.inf
            return act_if_due(game, now, out_of_reach=out_of_reach, untold=self._is_untold(game))
        except Exception:  # the same fault would come back at every try, and jam the channel
            log.exception("game %s: closed after a fault", game.table.id)
            return steps.close(game, Ending.FAULT)
