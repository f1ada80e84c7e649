"""Keeps a scheduled event in step with each night that is listed.

No event is remembered. Discord's own list is read first, so one that was made just before a crash
is found, and one that was deleted is made again when the night next changes its time.
"""

import hashlib
import logging
from dataclasses import replace
from datetime import UTC, datetime

import discord

from bot.background import Background, KeyedJobs
from bot.delivery.discord_api import DiscordApi, Failure, Payload, Undelivered
from bot.delivery.nights.servers import may_list_events
from bot.delivery.pacing import Priority, RateLimiter
from bot.screens.kit.catalogues import translator
from bot.screens.kit.words import jump_url
from bot.screens.nights.words import event_words
from bot.services.core.context import Context
from bot.services.nights import steps
from bot.services.nights.store import NightStore
from data.db.database import StorageError
from data.model.night import Night

log = logging.getLogger(__name__)

RETRY_SECONDS = (2, 8, 30, 120, 600)
_EXTERNAL, _MEMBERS_ONLY = 3, 2
_SCHEDULED, _ACTIVE = 1, 2
_BEING_MADE = "?"  # stored first, so that the night cannot settle and leave an event behind


class NightEvents:
    def __init__(
        self,
        context: Context,
        client: discord.Client,
        api: DiscordApi,
        limiter: RateLimiter,
        background: Background,
    ) -> None:
        self._context, self._client, self._api, self._limiter = context, client, api, limiter
        expected = Undelivered, StorageError
        self._jobs = KeyedJobs("event of night", self._update, background, expected, RETRY_SECONDS)
        self._refused: dict[str, str] = {}  # by night, so that each sign-up is not another try
        context[NightStore].listeners.append(self._changed)

    def try_again(self, night: Night) -> None:
        """For when a permission may have come back."""
        self._refused.pop(night.id, None)
        self._changed(night)

    def _changed(self, night: Night) -> None:
        if night.listed_as or (night.listed and not night.ending):
            self._jobs.request(night.id)

    async def _update(self, night_id: str) -> None:
        nights = self._context[NightStore]
        if not (night := nights.unsettled.get(night_id)):
            return
        event = self._event(night)
        digest = hashlib.sha256(f"{event} {night.begun}".encode()).hexdigest()[:16] if event else ""
        if digest in (night.listed_as, self._refused.get(night_id)):
            return
        if event and not may_list_events(self._client.get_guild(night.league_id)):
            return
        if not night.listed_as:
            digest = _BEING_MADE
        elif not await self._write(night, event) and event:
            self._refused[night_id] = digest
            return
        self._refused.pop(night_id, None)
        await nights.change(night_id, lambda n: n if n.settled else replace(n, listed_as=digest))

    def _event(self, night: Night) -> Payload | None:
        if night.ending or not night.listed:
            return None
        t = translator(self._context.languages.of_scheduled(night.league_id, night.channel_id))
        name, description = event_words(t, night)
        return {
            "name": name,
            "description": description,
            "entity_type": _EXTERNAL,
            "privacy_level": _MEMBERS_ONLY,
            "entity_metadata": {"location": jump_url(night.league_id, night.channel_id)},
            "scheduled_start_time": _time(night.starts_at),
            "scheduled_end_time": _time(night.starts_at + steps.longest_seconds(night.plan)),
        }

    async def _write(self, night: Night, event: Payload | None) -> bool:
        """False if Discord refuses it for good."""
        api, guild_id = self._api, night.league_id
        # An event starts by itself, and can then no longer be given a start.
        is_early = night.starts_at > self._context.now()
        is_ahead = is_early and not night.begun
        try:
            await self._limiter.acquire(Priority.BACKGROUND)
            own = await api.own_events(guild_id)
            found = next((e for e in own if f"({night.id})" in (e.get("description") or "")), None)
            await self._limiter.acquire(Priority.BACKGROUND)
            if found and (event is None or (is_ahead and found["status"] != _SCHEDULED)):
                await api.delete_event(guild_id, found["id"])
                found = None
            if event and is_ahead and found:
                await api.edit_event(guild_id, found["id"], event)
            elif event and is_ahead:
                await api.make_event(guild_id, event)
            elif found and is_early and found["status"] == _SCHEDULED:  # by `/night start`
                await api.edit_event(guild_id, found["id"], {"status": _ACTIVE})
        except Undelivered as error:
            if error.failure is Failure.TEMPORARY:
                raise
            log.warning("night %s: its event was refused: %s", night.id, error)
            return False
        return True


def _time(at: float) -> str:
    return datetime.fromtimestamp(int(at), UTC).isoformat()
