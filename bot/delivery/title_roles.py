"""Gives and takes back the roles that go with titles, until Discord agrees with the league.

Who is due a role is worked out afresh each time and compared with what was done, so any run catches
up with all that was missed. No call is made that the cache shows would be refused.
"""

import asyncio
import logging
from collections.abc import Mapping, Sequence
from dataclasses import replace
from weakref import WeakValueDictionary

import discord

from bot.background import KeyedJobs
from bot.client import EightsBot
from bot.delivery.discord_api import Failure, Undelivered
from bot.delivery.pacing import Priority
from bot.gateway import roles
from bot.services.league import title_roles
from data.db.database import StorageError
from data.league import title_roles as stored
from data.model.title_roles import Grant, GrantState, Obstacle
from data.model.venue import LeagueId

log = logging.getLogger(__name__)

RETRY_SECONDS = (10, 60, 600, 3600)
REFUSED_SECONDS = 24 * 3600  # Discord bans an address for too many refused calls
SERVERS_AT_ONCE = 4  # so that a month's end puts few reads ahead of a click's


class TitleRoles:
    def __init__(self, bot: EightsBot) -> None:
        self._bot = bot
        expected = Undelivered, StorageError
        self._jobs = KeyedJobs(
            "roles of server", self._in_background, bot.background, expected, RETRY_SECONDS, pause=1
        )
        self._slots = asyncio.Semaphore(SERVERS_AT_ONCE)
        self._turns: WeakValueDictionary[LeagueId, asyncio.Lock] = WeakValueDictionary()
        self._refused_until: dict[int, float] = {}

    def request(self, league_id: int) -> None:
        self._jobs.request(str(league_id))

    def request_unless_refused(self, league_id: int) -> None:
        """For what happens often, and is unlikely to have changed Discord's answer."""
        if self._refused_until.get(league_id, 0) <= self._bot.context.now():
            self.request(league_id)

    async def request_all(self) -> None:
        for league_id in await stored.servers(self._bot.context.db):
            self.request_unless_refused(league_id)
            await asyncio.sleep(0)

    async def settle_now(self, league_id: LeagueId) -> dict[int, Obstacle]:
        """For a manager who is waiting. Returns what is in the way of each role, by its id."""
        obstacles = await self._settle(league_id, Priority.TABLE)
        if Obstacle.NO_ANSWER in obstacles.values():
            self.request(league_id)
        return obstacles

    async def _in_background(self, key: str) -> None:
        async with self._slots:
            obstacles = await self._settle(LeagueId(int(key)), Priority.BACKGROUND)
        if Obstacle.NO_ANSWER in obstacles.values():
            raise Undelivered(Failure.TEMPORARY, "Discord did not answer")

    async def _settle(self, league_id: LeagueId, priority: Priority) -> dict[int, Obstacle]:
        context = self._bot.context
        async with self._turns.setdefault(league_id, asyncio.Lock()):
            self._refused_until.pop(league_id, None)
            due: dict[int, dict[int, float]] = {}  # one role may go with both titles
            for each in sorted(await title_roles.named(context, league_id), key=lambda r: r.won_at):
                due.setdefault(each.role_id, {}).update({p.id: each.won_at for p in each.due})
            grants = await stored.grants(context.db, league_id)
            obstacles = {}
            for role_id in sorted(due.keys() | {each.role_id for each in grants}):
                role = _Role(self._bot, league_id, role_id, priority)
                own = [each for each in grants if each.role_id == role_id]
                obstacle = await role.settle(due.get(role_id), own)
                if obstacle:
                    obstacles[role_id] = obstacle
            if Obstacle.REFUSED in obstacles.values():
                self._refused_until[league_id] = context.now() + REFUSED_SECONDS
            if any(each.forgotten for each in grants):
                await context.db.empty_journal()
            return obstacles


class _Role:
    """One run for one role. It stops at the first call that fails."""

    def __init__(
        self, bot: EightsBot, league_id: LeagueId, role_id: int, priority: Priority
    ) -> None:
        self._bot, self._db = bot, bot.context.db
        self._league_id, self._id, self._priority = league_id, role_id, priority

    async def settle(
        self, due: Mapping[int, float] | None, grants: Sequence[Grant]
    ) -> Obstacle | None:
        """`due`: when each person won it, or None if the role is no longer named."""
        guild = self._bot.get_guild(self._league_id)
        if guild is None and self._bot.is_ready():  # the bot has been removed
            obstacle: Obstacle | None = Obstacle.NO_PERMISSION
        elif guild is None or not roles.is_loaded(guild):
            return Obstacle.NO_ANSWER
        else:
            try:
                obstacle = await self._hand_over(guild, due, grants)
            except Undelivered as error:
                if error.failure is Failure.TEMPORARY:
                    return Obstacle.NO_ANSWER
                log.warning("Server %d: a role was refused: %s", self._league_id, error)
                obstacle = Obstacle.REFUSED
        # A forgotten person's id does not wait for a permission that may never come back.
        for grant in grants if obstacle else ():
            if grant.forgotten or obstacle is Obstacle.DELETED:
                await stored.drop(self._db, self._league_id, grant)
        return obstacle

    async def _hand_over(
        self, guild: discord.Guild, due: Mapping[int, float] | None, grants: Sequence[Grant]
    ) -> Obstacle | None:
        role, obstacle = guild.get_role(self._id), roles.bots_obstacle(guild, self._id)
        unsafe = bool(role and due is not None and roles.has_powers(role))
        due = {} if unsafe else due or {}
        kept = {each.user_id: each for each in grants if each.user_id in due and not each.forgotten}
        waiting = [who for who, won_at in due.items() if not _is_done(kept.get(who), won_at)]
        if waiting and not obstacle and await self._has_powers_in_a_category():
            unsafe, kept, waiting = True, {}, []
        for grant in grants:
            if grant.user_id not in kept and not (obstacle and grant.by_bot):
                await self._take_back(grant)
        for user_id in () if obstacle else waiting:
            await self._give(user_id, due[user_id], kept.get(user_id))
        return obstacle or (Obstacle.MODERATORS_POWERS if unsafe else None)

    async def _has_powers_in_a_category(self) -> bool:
        """The cache has none, so Discord is asked before the role is given."""
        await self._bot.limiter.acquire(self._priority)
        allowed = await self._bot.api.allowed_by_overwrites(self._league_id, self._id)
        return bool(roles.channels_with_powers(allowed))

    async def _take_back(self, grant: Grant) -> None:
        if grant.by_bot:
            try:
                await self._set(grant.user_id, held=False)
            except Undelivered as error:
                if error.failure is not Failure.MEMBER_GONE:
                    raise
        await stored.drop(self._db, self._league_id, grant)

    async def _give(self, user_id: int, won_at: float, before: Grant | None) -> None:
        giving = Grant(self._id, user_id, GrantState.GIVING, won_at)
        try:
            await self._bot.limiter.acquire(self._priority)
            if self._id in await self._bot.api.roles_of(self._league_id, user_id):
                state = GrantState.GIVEN if before and before.by_bot else GrantState.HAD_IT
            else:
                await self._add(giving)
                state = GrantState.GIVEN
        except Undelivered as error:
            if error.failure is not Failure.MEMBER_GONE:
                raise
            state = GrantState.ABSENT
        await stored.save(self._db, self._league_id, replace(giving, state=state))

    async def _add(self, giving: Grant) -> None:
        try:
            if await stored.save(self._db, self._league_id, giving):
                await self._set(giving.user_id, held=True)
        except Undelivered as error:
            if error.failure is not Failure.TEMPORARY:  # so it did not land
                await stored.drop(self._db, self._league_id, giving)
            raise

    async def _set(self, user_id: int, *, held: bool) -> None:
        await self._bot.limiter.acquire(self._priority)
        await self._bot.api.set_role(self._league_id, user_id, self._id, held=held)


def _is_done(grant: Grant | None, won_at: float) -> bool:
    """Discord tells the bot of nobody's return, so whoever is absent is looked for each time."""
    settled = GrantState.GIVEN, GrantState.HAD_IT
    return grant is not None and grant.state in settled and grant.won_at == won_at
