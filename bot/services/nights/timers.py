"""One timer for each night, which moves it on when its stage's time is up."""

from bot.background import Background, KeyedJobs, Timer
from bot.services.core.context import Context
from bot.services.core.uptime import LATE_SECONDS, Uptime
from bot.services.nights import steps, tables
from bot.services.nights.store import NightStore
from data.db.database import StorageError
from data.model.night import Night, Stage

LOOK_SECONDS = 15  # between looks for lost time, once a night is about to begin
SIGN_UP_LOOK_SECONDS = 3600
WHILE_DOWN_SECONDS = 2


class NightTimers:
    """Like a turn, each stage gets back the time in which the bot could not be played."""

    def __init__(self, context: Context, background: Background, uptime: Uptime) -> None:
        self._context, self._uptime = context, uptime
        self._jobs = KeyedJobs("night", self._look, background, (StorageError,), (1, 5, 15))
        self._timer = Timer()
        context[NightStore].listeners.append(self._changed)

    def _changed(self, night: Night) -> None:
        if night.settled:
            self._timer.cancel(night.id)
        else:
            self._jobs.request(night.id)

    async def _look(self, night_id: str) -> None:
        self._timer.cancel(night_id)
        context, uptime = self._context, self._uptime
        night, now = context[NightStore].unsettled.get(night_id), context.now()
        if night is None:
            return
        if night.ending:
            for game in await tables.open_games(context, night):
                await tables.close_with_night(context, game, night)
            return
        if await uptime.confirm() if now >= night.deadline else uptime.playable:
            night = await self._act(night, now)
            most = SIGN_UP_LOOK_SECONDS if night.stage is Stage.SIGN_UP else LOOK_SECONDS
            wait = min(night.deadline - context.now(), most)
        else:
            wait = WHILE_DOWN_SECONDS
        self._timer.set(wait + 0.001, lambda: self._jobs.request(night_id), night_id)

    async def _act(self, night: Night, now: float) -> Night:
        context = self._context
        if night.stage is not Stage.SIGN_UP:
            self._uptime.watch(night.deadline)
        if now >= night.deadline or self._lost(night) >= LATE_SECONDS:
            night = await context[NightStore].change(night.id, lambda night: self._step(night, now))
        if night.stage is Stage.PLAYING:
            for game in await tables.open_games(context, night):
                if now >= night.deadline:
                    await tables.call_time(context, game)
                else:
                    await tables.show_time_limit(context, game, night.deadline)
        return night

    def _lost(self, night: Night) -> float:
        # A sign-up keeps its hour. What an outage takes from the check-in is made up there.
        waits = night.stage not in (Stage.SIGN_UP, Stage.OVER)
        return self._uptime.lost_since(night.counted_from) if waits else 0

    def _step(self, night: Night, checked_at: float) -> Night:
        now = self._context.now()
        if (lost := self._lost(night)) > 0:
            return steps.give_back(night, lost, now)
        return steps.at_deadline(night, now) if checked_at >= night.deadline else night
