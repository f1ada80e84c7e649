"""Keeps each night's board in step with it, and sends what it has to announce."""

import asyncio
import logging
from dataclasses import replace

import discord

from bot.background import Background, KeyedJobs
from bot.delivery.discord_api import DiscordApi, Failure, Undelivered
from bot.delivery.nights.servers import role_to_ping, server_of
from bot.delivery.nights.threads import NightThreads
from bot.delivery.pacing import Priority, RateLimiter
from bot.screens.kit.catalogues import translator
from bot.screens.kit.components import Screen
from bot.screens.kit.translator import Translator
from bot.screens.nights.board import board_screen
from bot.screens.nights.notices import notice_screen
from bot.services.core.context import Context
from bot.services.nights import organising, steps
from bot.services.nights.store import NightStore
from bot.services.people import preferences
from data.db.database import StorageError
from data.model.night import Night, Notice, NoticeKind, Stage

log = logging.getLogger(__name__)

BOARD_PAUSE_SECONDS = 2.5  # Discord is strict about editing a message that is over an hour old
RETRY_SECONDS = (0.5, 1, 2, 4, 8, 15, 30, 60)
THREAD_RETRY_SECONDS = (1, 1, 2, 2, 4, 8, 15, 30)


class NightMessages:
    """All of it follows from the stored night, so a restart simply carries on."""

    def __init__(
        self,
        context: Context,
        client: discord.Client,
        api: DiscordApi,
        limiter: RateLimiter,
        background: Background,
    ) -> None:
        self._context, self._client, self._api, self._limiter = context, client, api, limiter
        self._shown: dict[str, tuple[int, Screen]] = {}  # by night: the board's id, and its screen
        how = background, (Undelivered, StorageError)
        seat = NightThreads(context, client, api, limiter).seat
        self._seating = KeyedJobs("threads of night", seat, *how, THREAD_RETRY_SECONDS)
        self._notices = KeyedJobs("notices of night", self._send_notices, *how, RETRY_SECONDS)
        self._boards = KeyedJobs(
            "board of night", self._update_board, *how, RETRY_SECONDS, BOARD_PAUSE_SECONDS
        )
        context[NightStore].listeners.append(self._changed)

    def check_board(self, night_id: str) -> None:
        """The bot hears of no deleted message, and finds out only by writing it."""
        self._shown.pop(night_id, None)
        self._boards.request(night_id)

    def _changed(self, night: Night) -> None:
        if night.settled:
            self._shown.pop(night.id, None)
            return
        if night.stage is Stage.SEATING:
            self._seating.request(night.id)
        if night.notices:
            self._notices.request(night.id)
        self._boards.request(night.id)
        if night.ending and not night.notices:
            for each in self._context[NightStore].in_channel(night.channel_id):
                self._boards.request(each.id)

    def _translator(self, night: Night) -> Translator:
        return translator(self._context.languages.of_scheduled(night.league_id, night.channel_id))

    async def _update_board(self, night_id: str) -> None:
        nights = self._context[NightStore]
        if not (night := nights.unsettled.get(night_id)):
            return
        if night.ending and not night.sittings:
            if night.board_id:
                await nights.change(night_id, lambda n: steps.replace_board(n, delete_old=True))
                return
        elif self._must_wait(night) or not await self._show_board(night):
            return
        closed = all(each.closed for each in night.sittings)
        if night.ending and closed and not (night.notices or night.listed_as):
            await nights.change(night_id, lambda now: replace(now, settled=now == night))

    def _must_wait(self, night: Night) -> bool:
        """A new board goes below the last night's notice, or that would seem to be about it."""
        others = self._context[NightStore].in_channel(night.channel_id)
        return not (night.board_id or night.ending) and any(
            each.ending and each.notices for each in others
        )

    async def _show_board(self, night: Night) -> bool:
        screen = board_screen(self._translator(night), night)
        if self._shown.get(night.id) == (night.board_id, screen):
            return True
        self._shown.pop(night.id, None)
        return await self._write_board(night, screen)

    async def _write_board(self, night: Night, screen: Screen) -> bool:
        """False if there is more to write."""
        nights = self._context[NightStore]
        await self._limiter.acquire(Priority.TABLE)
        try:
            if not night.board_id:
                nonce = f"{night.id} board {night.boards_replaced}"
                board_id = await self._api.send(night.channel_id, screen, nonce)
                # It is edited next, since a repeated nonce gives back what was first posted.
                await nights.change(night.id, lambda night: replace(night, board_id=board_id))
                return False
            await self._api.edit(night.channel_id, night.board_id, screen)
        except Undelivered as error:
            if error.failure in (Failure.TEMPORARY, Failure.EDITED_TOO_OFTEN):
                raise
            if error.failure is Failure.MESSAGE_GONE:
                await nights.change(night.id, lambda now: _without_board(now, night))
                return False
            if error.failure is Failure.CHANNEL_GONE:
                await organising.close_unreachable(self._context, night.id)
            log.warning("night %s: its board was refused: %s", night.id, error)
        else:
            self._shown[night.id] = night.board_id, screen
        return True

    async def _send_notices(self, night_id: str) -> None:
        nights = self._context[NightStore]
        night = nights.unsettled.get(night_id)
        if night is None or not night.notices:
            return
        outcomes = await asyncio.gather(*(self._send(night, each) for each in night.notices))
        failures = {
            (each.kind, each.number): failure
            for each, failure in zip(night.notices, outcomes, strict=True)
        }
        done = {key for key, failure in failures.items() if failure is None}

        def without_done(night: Night) -> Night:
            left = (each for each in night.notices if (each.kind, each.number) not in done)
            return replace(night, notices=tuple(left))

        await nights.change(night_id, without_done)
        for failure in filter(None, failures.values()):
            raise failure

    async def _send(self, night: Night, notice: Notice) -> Undelivered | None:
        """Returns a failure that is worth another try."""
        channel_id = night.channel_id
        if notice.kind is NoticeKind.SEATS:
            channel_id = night.sittings[notice.number].thread_id
        await self._limiter.acquire(Priority.TABLE)
        try:
            if notice.kind is NoticeKind.OLD_BOARD:
                await self._api.delete(channel_id, notice.number)
            elif screen := await self._notice_screen(night, notice):
                await self._api.send(
                    channel_id, screen, f"{night.id} {notice.kind} {notice.number}"
                )
        except Undelivered as error:
            if error.failure is Failure.TEMPORARY:
                return error
            if error.failure is not Failure.MESSAGE_GONE:  # an earlier try landed
                log.warning("night %s: its %s was refused: %s", night.id, notice.kind, error)
        return None

    async def _notice_screen(self, night: Night, notice: Notice) -> Screen | None:
        if notice.kind is NoticeKind.DAY_BEFORE:
            wanted = await preferences.wanting_reminders(self._context, notice.user_ids)
            notice = replace(notice, user_ids=tuple(wanted))
        following = self._context[NightStore].open_in(night.channel_id) if night.next_at else None
        guild = await server_of(self._client, night) if night.ping else None
        role_id = role_to_ping(guild, following or night)
        return notice_screen(self._translator(night), night, notice, following, role_id)


def _without_board(night: Night, as_written: Night) -> Night:
    unchanged = night.boards_replaced == as_written.boards_replaced
    return steps.replace_board(night, delete_old=False) if unchanged else night
