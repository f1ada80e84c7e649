"""Brings one message up to date, by the cheapest route that is open."""

import asyncio
import hashlib
import logging
from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto

from bot.background import Background
from bot.delivery import recovery
from bot.delivery.gallery import Gallery
from bot.delivery.pacer import Pacer
from bot.delivery.post import Post, fingerprint
from bot.delivery.spread import Spread
from bot.delivery.trickle import Trickle
from bot.delivery.waiting import Priority
from bot.delivery.wire import Failure, Token, Undelivered, Wire
from bot.screens.parts import Screen
from bot.services import leaving
from bot.services.room import Room
from data import messages
from data.database import StorageError

log = logging.getLogger(__name__)

DM_CHANNELS_KEPT = 20_000


class Call(Enum):
    EDIT_BY_TOKEN = auto()
    FOLLOW_UP = auto()
    OPEN_DM = auto()
    SEND = auto()
    EDIT = auto()
    DELETE = auto()


_UNCOUNTED = (Call.EDIT_BY_TOKEN, Call.FOLLOW_UP)


class Writer:
    """A message has one write in flight at most, and each write draws the latest state."""

    def __init__(
        self,
        room: Room,
        wire: Wire,
        pacer: Pacer,
        gallery: Gallery,
        background: Background,
        on_idle: Callable[[Spread], None],
    ) -> None:
        self._room, self._wire, self._pacer = room, wire, pacer
        self._gallery, self._background, self._on_idle = gallery, background, on_idle
        self._dm_channels: dict[int, int] = {}
        self._trickle = Trickle(lambda: room.busy)

    @property
    def backlog(self) -> int:
        """The calls that wait, for the global limit or for the processor."""
        return len(self._pacer.waiting) + len(self._trickle.waiting)

    def consider_all(self, spread: Spread) -> None:
        for post in spread.posts():
            self.consider(spread, post)
        self._on_idle(spread)

    def consider(self, spread: Spread, post: Post, has_waited: bool = False) -> bool:
        """Says whether a call was begun at once."""
        if post.calls or post.rest:
            return False
        call = self._next_call(spread, post) if post.stale else None
        if call and call not in _UNCOUNTED:
            self._trickle.waiting.withdraw(post)
            self._pacer.request(post, spread.priority(post), lambda: self._granted(spread, post))
        elif call and not has_waited and self._gives_way(spread, post):
            self._pacer.waiting.withdraw(post)
            self._trickle.request(post, spread.priority(post), lambda: self._trickled(spread, post))
        else:
            self._withdraw(post)
            return self._begin(spread, post, call)
        return False

    def claim(self, post: Post) -> None:
        """For the length of one call. A click's answer cannot wait, so it may overlap another."""
        self._withdraw(post)
        post.overlapped |= post.calls > 0
        post.calls += 1

    async def release(self, spread: Spread, post: Post) -> None:
        try:
            await self._save(post)
        finally:
            post.calls -= 1
        if post.overlapped and not post.calls:
            post.overlapped, post.shown, post.stale = False, None, True
        self.consider(spread, post)
        self._on_idle(spread)

    def _next_call(self, spread: Spread, post: Post) -> Call | None:
        """None if nothing can be done for this message."""
        address, now = post.address, self._room.now()
        if post.retired:
            live = spread.live(address)
            if not address.message_id or (live and live.address.message_id == address.message_id):
                return None
            if post.last_screen is None:
                return Call.DELETE
        if address.message_id:
            if post.token and post.token.expires_at > now:
                return Call.EDIT_BY_TOKEN
            return None if address.ephemeral else Call.EDIT
        if address.ephemeral:
            opener = spread.openers.get(address.user_id)
            return Call.FOLLOW_UP if opener and opener.expires_at > now else None
        address.channel_id = address.channel_id or self._dm_channels.get(address.user_id, 0)
        return Call.SEND if address.channel_id else Call.OPEN_DM

    def _gives_way(self, spread: Spread, post: Post) -> bool:
        return not self._trickle.is_open and spread.priority(post) is not Priority.HAND_ON_TURN

    def _withdraw(self, post: Post) -> None:
        self._pacer.waiting.withdraw(post)
        self._trickle.waiting.withdraw(post)

    def _trickled(self, spread: Spread, post: Post) -> bool:
        called = self.consider(spread, post, has_waited=True)
        self._on_idle(spread)
        return called

    def _granted(self, spread: Spread, post: Post) -> bool:
        called = self._begin(spread, post, self._next_call(spread, post))
        self._on_idle(spread)
        return called

    def _begin(self, spread: Spread, post: Post, call: Call | None) -> bool:
        """Says whether a call was needed."""
        post.stale = False
        screen = spread.draw(post, self._gallery.art) if call else None
        showing = fingerprint(screen) if screen else None
        if call and (showing is None or showing != post.shown):
            self.claim(post)
            self._background.start(self._write(spread, post, call, screen, showing))
            return True
        if post.behind_since is not None:
            post.catch_up(self._room.now())
        if post in spread.retired:
            spread.retired.remove(post)
            if post.address.message_id:
                self._background.start(messages.delete(self._room.db, post.address))
        return False

    async def _write(
        self, spread: Spread, post: Post, call: Call, screen: Screen | None, showing: int | None
    ) -> None:
        token = post.token if call is Call.EDIT_BY_TOKEN else None
        if call is Call.FOLLOW_UP:
            token = spread.openers.pop(post.address.user_id)
        try:
            post.shown = showing if await self._call(spread, post, call, token, screen) else None
            post.stale |= post.shown is None and call is not Call.DELETE
            post.failures = 0
            post.doubtful &= call is Call.OPEN_DM
        except Undelivered as error:
            post.shown, post.stale = None, True
            log.warning(
                "game %s: %s of the %s failed: %s",
                *(post.address.game_id, call.name.lower(), post.address.role, error),
            )
            self._failed(spread, post, token, error.failure)
        finally:
            await self.release(spread, post)

    async def _call(
        self, spread: Spread, post: Post, call: Call, token: Token | None, screen: Screen | None
    ) -> bool:
        """Says whether the message is now known to show the screen."""
        wire, address = self._wire, post.address
        if screen is None:
            await wire.delete(address.channel_id, address.message_id)
            return False
        match call:
            case Call.EDIT_BY_TOKEN if token:
                await wire.edit_by_token(token, screen)
            case Call.EDIT:
                await wire.edit(address.channel_id, address.message_id, screen)
            case Call.FOLLOW_UP if token:
                address.message_id = await wire.follow_up(token, screen, private=True)
                post.token, post.unsaved = replace(token, message_id=address.message_id), True
            case Call.OPEN_DM:
                address.channel_id = await wire.open_dm(address.user_id)
                if len(self._dm_channels) >= DM_CHANNELS_KEPT:
                    self._dm_channels.clear()
                self._dm_channels[address.user_id] = address.channel_id
                return False
            case Call.SEND:
                address.message_id = await wire.send(address.channel_id, screen, _nonce(post))
                post.unsaved = True
                if post.displaced:
                    self.consider(spread, spread.retire(Post(post.displaced), None))
                    post.displaced = None
                return not post.doubtful  # a repeated nonce brings back the message as it was
        return True

    def _failed(self, spread: Spread, post: Post, token: Token | None, failure: Failure) -> None:
        """`token` is the one that the call used, if it used one."""
        wait = 0.0
        if failure is Failure.PASSING:
            wait = recovery.after_passing_failure(spread, post)
        elif token:
            if post.token is token:  # the channel route will tell whether the message is there
                post.token = None
        elif failure is Failure.CHANNEL_GONE and post is spread.table:
            post.stale = False
            self._background.start(leaving.close_unreachable(self._room, post.address.game_id))
        else:
            wait = recovery.after_refusal(spread, post, failure)
            self.consider(spread, spread.table)
        if wait:
            post.rest = asyncio.get_running_loop().call_later(wait, self._rested, spread, post)

    def _rested(self, spread: Spread, post: Post) -> None:
        post.rest = None
        self.consider_all(spread)

    async def _save(self, post: Post) -> None:
        if post.unsaved and not post.retired:
            post.unsaved = False
            try:
                await messages.save(self._room.db, post.address)
            except StorageError as error:
                post.unsaved = True
                log.error("game %s: a message's id was not stored: %s", post.address.game_id, error)


def _nonce(post: Post) -> str:
    """The same for a repeat of one posting, even after a crash, so that it makes no twin."""
    address = post.address
    posting = address.game_id, address.role, address.channel_id, address.turn, post.replaces
    return hashlib.sha256(" ".join(map(str, posting)).encode()).hexdigest()[:24]
