"""Finds or makes a thread for each table of a round, and then has the round dealt.

No thread is remembered. Discord's own list is read before each try, so one that was made just
before a crash is found, and one that was deleted, archived or locked is replaced.
"""

from dataclasses import replace

import discord

from bot.delivery.discord_api import DiscordApi, Failure, Undelivered
from bot.delivery.nights.servers import server_of, who_has_left
from bot.delivery.pacing import Priority, RateLimiter
from bot.screens.kit.catalogues import translator
from bot.screens.kit.translator import Translator
from bot.screens.nights.words import table_name, thread_name
from bot.services.core.context import Context
from bot.services.nights import attending, dealing, guests, organising, standings
from bot.services.nights.store import NightStore
from data.model.night import FINAL, Night, Stage
from data.model.venue import Channel


class NightThreads:
    def __init__(
        self, context: Context, client: discord.Client, api: DiscordApi, limiter: RateLimiter
    ) -> None:
        self._context, self._client, self._api, self._limiter = context, client, api, limiter

    async def seat(self, night_id: str) -> None:
        context = self._context
        # Again if a latecomer has made another table necessary meanwhile.
        while night := self._seating(night_id):
            guild = await server_of(self._client, night)
            if left := await who_has_left(guild, night.who(*guests.COMING)):
                await attending.drop(context, night_id, left)
                continue
            try:
                threads = await self._threads(night)
            except Undelivered as error:
                if error.failure is Failure.CHANNEL_GONE:
                    await organising.close_unreachable(context, night_id)
                elif error.failure is not Failure.TEMPORARY:
                    await context[NightStore].change(
                        night_id, lambda n: replace(n, threads_refused=True)
                    )
                raise
            if await dealing.deal(context, night_id, threads):
                return
            await organising.recount(context, night.league_id)

    def _seating(self, night_id: str) -> Night | None:
        night = self._context[NightStore].unsettled.get(night_id)
        return night if night and night.stage is Stage.SEATING else None

    async def _threads(self, night: Night) -> dict[int, Channel]:
        lineup = standings.lineup(night)
        t = translator(self._context.languages.of_scheduled(night.league_id, night.channel_id))
        await self._limiter.acquire(Priority.TABLE)
        active = await self._api.own_threads(night.league_id, night.channel_id)
        free = {name: id for id, name in active if not self._context.open_games.in_channel(id)}
        threads, failure = {}, None
        for number in lineup.table_numbers if lineup else ():
            if not self._seating(night.id):
                break
            try:
                thread_id = await self._thread(t, night, number, free)
            except Undelivered as error:
                if error.failure is not Failure.TEMPORARY:
                    raise
                failure = error  # it may have been made, so only the next list can tell
            else:
                threads[number] = Channel(night.league_id, thread_id, table_name(t, number))
        if failure:
            raise failure
        return threads

    async def _thread(self, t: Translator, night: Night, number: int, free: dict[str, int]) -> int:
        name = thread_name(t, night, number)
        if name in free:
            return free[name]
        await self._limiter.acquire(Priority.TABLE)
        try:
            return await self._api.make_thread(night.channel_id, name)
        except Undelivered as error:
            first = free.get(thread_name(t, night, 1))
            if number == FINAL and first and error.failure is Failure.PERMANENT:
                return first  # better than losing the night at its end
            raise
