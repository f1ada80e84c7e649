"""The one path by which a night is added or changed, and the unsettled nights in memory."""

import logging
import secrets
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from bot.services.core.context import Context
from bot.services.core.refusals import Refused
from bot.services.nights import results, rules, steps, titles, weekly
from bot.services.nights.refusals import CHANNEL_HAS_NIGHT, NIGHT_OVER
from bot.services.table.dealing import new_id
from data import nights
from data.db.database import Transaction
from data.model.game import Game
from data.model.night import Night, NightEnding, NightPlan, RulesFrom, Stage
from data.model.venue import LeagueId

log = logging.getLogger(__name__)

Step = Callable[[Night], Night]


class NightStore:
    """A change reads the night inside its transaction, so the database orders all changes."""

    def __init__(self, context: Context) -> None:
        self._db, self._now = context.db, context.now
        self.unsettled: dict[str, Night] = {}
        self.listeners: list[Callable[[Night], None]] = []

    def of_server(self, league_id: LeagueId) -> list[Night]:
        return [n for n in self.unsettled.values() if n.league_id == league_id and not n.ending]

    def in_channel(self, channel_id: int) -> list[Night]:
        """Its open night, and any that has ended and is still to settle."""
        return [night for night in self.unsettled.values() if night.channel_id == channel_id]

    def open_in(self, channel_id: int) -> Night | None:
        return next((night for night in self.in_channel(channel_id) if not night.ending), None)

    async def load(self) -> None:
        async with self._db.transaction() as tx:
            for night in await nights.unsettled(tx):
                self._publish_after(tx, await _with_known_rules(tx, night))

    async def get(self, night_id: str) -> Night:
        night = self.unsettled.get(night_id) or await nights.load(self._db, night_id)
        if night is None:
            raise Refused(NIGHT_OVER)
        return night

    async def add(
        self, tx: Transaction, league_id: LeagueId, channel_id: int, plan: NightPlan, fill: Step
    ) -> Night:
        """`fill` gives the new night whatever else it starts with."""
        plan = replace(plan, rules=await rules.as_of_now(tx, league_id, plan.rules))
        for _ in range(3):  # again, should the id be taken
            night = Night(
                new_id(), league_id, channel_id, plan, None, new_seed(), Stage.SIGN_UP, 0, 0
            )
            night = steps.open_sign_up(fill(night), self._now())
            if await nights.add(tx, night):
                self._publish_after(tx, night)
                return night
        raise Refused(CHANNEL_HAS_NIGHT)

    async def change(self, night_id: str, step: Step) -> Night:
        async with self._db.transaction() as tx:
            night = await self.change_in(tx, night_id, step)
        if night is None:
            raise Refused(NIGHT_OVER)
        return night

    async def change_in(self, tx: Transaction, night_id: str, step: Step) -> Night | None:
        """The places of a night that ends, and next week's night, are stored with its end."""
        before = await nights.load(tx, night_id)
        if before is None:
            return None
        night = step(before)
        if night == before == self.unsettled.get(night_id):
            return night
        await nights.save(tx, night)
        self._publish_after(tx, night)
        if night.ending is NightEnding.WON and not before.ending:
            await titles.record(tx, night)
        if night.next_at and not before.ending:
            plan = replace(night.usual_plan, starts_at=night.next_at)
            fill = partial(weekly.carried_over, night)
            await self.add(tx, night.league_id, night.channel_id, plan, fill)
        return night

    async def record_result(self, tx: Transaction, game: Game, now: float) -> Game:
        if night := game.table.night:
            await self.change_in(tx, night.id, lambda n: results.with_result(n, game, now))
        return game

    def _publish_after(self, tx: Transaction, night: Night) -> None:
        tx.after_commit.append(lambda: self._publish(night))

    def _publish(self, night: Night) -> None:
        before = self.unsettled.pop(night.id, None)
        if not night.settled:
            self.unsettled[night.id] = night
            if before is None or before.stage is not night.stage:
                log.info(
                    "night %s: %s, round %d", night.id, night.ending or night.stage, night.round
                )
        for listener in self.listeners:
            listener(night)


async def _with_known_rules(tx: Transaction, night: Night) -> Night:
    if night.rules.source is RulesFrom.UNKNOWN and not night.ending:
        night = night.with_rules(await rules.inferred(tx, night))
        await nights.save(tx, night)
    return night


def new_seed() -> str:
    return secrets.token_hex(16)
