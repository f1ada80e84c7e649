"""One message that is kept up to date, as a state machine. Only this file changes its fields.

    IDLE ──change──▶ OUTDATED ──call begins──▶ WRITING ──call ends──▶ IDLE, or PAUSED if it failed

A change during a call or a pause is remembered by the two states that end in OUTDATED.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from bot.background import Timer
from bot.delivery.discord_api import Token
from bot.screens.kit.components import Screen
from data.model.venue import Address

# Added to the gap between one message's edits each time that Discord finds them too frequent.
EDIT_GAP_STEP, LONGEST_EDIT_GAP = 2.1, 8.4


class Drawn(NamedTuple):
    screen: Screen
    fingerprint: int  # equal for screens that look the same


class WriteState(Enum):
    IDLE = auto()  # it shows the latest screen, or nothing can be done for it
    OUTDATED = auto()  # it waits for its turn to be drawn and written
    REPEAT_DUE = auto()  # the same, though only in case Discord has undone the last edit
    WRITING = auto()
    WRITING_OUTDATED = auto()
    PAUSED = auto()  # no call may begin yet
    PAUSED_OUTDATED = auto()


_AFTER_CHANGE = {
    WriteState.IDLE: WriteState.OUTDATED,
    WriteState.REPEAT_DUE: WriteState.OUTDATED,
    WriteState.WRITING: WriteState.WRITING_OUTDATED,
    WriteState.PAUSED: WriteState.PAUSED_OUTDATED,
}
_AFTER_CALL = {
    WriteState.WRITING: WriteState.IDLE,
    WriteState.WRITING_OUTDATED: WriteState.OUTDATED,
}
_AFTER_CALL_WITH_PAUSE = {
    WriteState.WRITING: WriteState.PAUSED,
    WriteState.WRITING_OUTDATED: WriteState.PAUSED_OUTDATED,
}
_AFTER_PAUSE = {WriteState.PAUSED: WriteState.IDLE, WriteState.PAUSED_OUTDATED: WriteState.OUTDATED}


class Backoff(Enum):
    """Why no call may begin, which says what can cut the wait short."""

    RETRY = auto()  # any change in the game: an outage may be over, and a turn may hang on this
    EDIT_GAP = auto()  # becoming the hand on turn
    REFUSED = auto()  # nothing


class Retirement(Enum):
    """What becomes of a message that its game no longer uses."""

    DELETE = auto()
    SAY_PLAYER_LEFT = auto()
    SAY_HAND_IS_IN_DM = auto()
    SAY_HAND_IS_IN_CHANNEL = auto()


class TrackedMessage:
    def __init__(self, address: Address) -> None:
        self.state = WriteState.OUTDATED
        self.address = address
        self.saved = True  # the database needs no news of the address
        self.token: Token | None = None
        self.shown: int | None = None  # the fingerprint of what Discord holds, if that is known
        self.to_repeat: Drawn | None = None  # while a repeat is due
        self.retirement: Retirement | None = None
        self.replaces = 0  # the id of the message that this one is posted in place of
        self.old_one_remains = False  # and is to be deleted once this one is posted
        self.failures = 0  # in a row
        self.refused = False  # the last failure will not pass by itself
        self._may_exist = False  # an earlier try may have posted it
        self._calls = 0  # in flight
        self._overlapped = False  # two calls were in flight, and may have landed in either order
        self._edit_gap = 0.0
        self._pause, self._pause_seconds = Backoff.RETRY, 0.0
        self._pause_timer = Timer()

    @property
    def can_begin_call(self) -> bool:
        return self.state in (WriteState.IDLE, WriteState.OUTDATED, WriteState.REPEAT_DUE)

    @property
    def is_writing(self) -> bool:
        return self._calls > 0

    @property
    def has_work_left(self) -> bool:
        return self.state not in (WriteState.IDLE, WriteState.PAUSED)

    # What happens to its game

    def mark_outdated(self) -> None:
        self.state, self.to_repeat = _AFTER_CHANGE.get(self.state, self.state), None

    def game_changed(self, *, on_turn: bool) -> None:
        if not self.retirement:
            self.mark_outdated()
        if self._pause is Backoff.RETRY or (on_turn and self._pause is Backoff.EDIT_GAP):
            self._end_pause()

    def force_write(self) -> None:
        """Even if the screen is the one that was last written."""
        self.shown = None
        self.mark_outdated()

    def repeat_write(self, drawn: Drawn) -> None:
        """Unless a later screen has been written, or is about to be."""
        if self.state is WriteState.IDLE and self.shown == drawn.fingerprint:
            self.state, self.shown, self.to_repeat = WriteState.REPEAT_DUE, None, drawn

    def outlived_restart(self) -> None:
        self._may_exist = True

    def retire(self, how: Retirement) -> None:
        self.retirement = how
        self.mark_outdated()

    def make_live(self) -> None:
        self.retirement, self.saved = None, False
        self.mark_outdated()

    def mark_saved(self, *, saved: bool) -> None:
        self.saved = saved

    # Where it is

    def set_channel(self, channel_id: int) -> None:
        """Of a message that is not posted yet."""
        self.address = replace(self.address, channel_id=channel_id)
        self.mark_outdated()

    def make_ephemeral(self, channel_id: int) -> None:
        self.address = replace(self.address, channel_id=channel_id, message_id=0, ephemeral=True)
        self.token, self.saved = None, False
        self.force_write()

    def post_again(self, *, delete_old: bool = False) -> None:
        """With a new nonce, since the last one stands for the old message."""
        self.old_one_remains = delete_old
        self.replaces = self.address.message_id or self.replaces + 1
        self.address = replace(self.address, message_id=0)
        self.force_write()

    # One call, from its beginning to its end

    def nothing_to_write(self) -> None:
        assert self.can_begin_call
        self.state, self.to_repeat = WriteState.IDLE, None

    def begin_call(self) -> None:
        """In any state: a click's answer cannot wait for a pause or for another call."""
        self._end_pause()
        self._overlapped |= self.is_writing
        self._calls += 1
        self.state, self.to_repeat = WriteState.WRITING, None

    def written(self, fingerprint: int, new_token: Token | None = None) -> None:
        self.shown, self.token = fingerprint, new_token or self.token
        self.failures, self.refused, self._may_exist = 0, False, False

    def keep_edit_gap(self) -> None:
        self._pause, self._pause_seconds = Backoff.EDIT_GAP, self._edit_gap

    def edited_too_often(self, seconds_to_wait: float) -> None:
        self._edit_gap = min(self._edit_gap + EDIT_GAP_STEP, LONGEST_EDIT_GAP)
        self._pause, self._pause_seconds = Backoff.REFUSED, seconds_to_wait or self._edit_gap
        self.force_write()

    def posted(self, message_id: int, fingerprint: int, token: Token | None = None) -> None:
        self.address, self.saved = replace(self.address, message_id=message_id), False
        self.old_one_remains = False
        may_be_old = self._may_exist  # a repeated nonce brings back the message as it was
        self.written(fingerprint, token)
        if may_be_old:
            self.force_write()

    def token_failed(self, token: Token) -> None:
        if self.token is token:
            self.token = None
        self.force_write()

    def failed_for_now(self, waits: Sequence[float]) -> None:
        """The call may have landed all the same."""
        self.refused, self._may_exist = False, True
        self._retry_after(Backoff.RETRY, waits)

    def was_refused(self, waits: Sequence[float]) -> None:
        self.refused = True
        self._retry_after(Backoff.REFUSED, waits)

    def end_call(self, after_pause: Callable[[], None]) -> None:
        self._calls -= 1
        pause, self._pause_seconds = self._pause_seconds, 0
        if self.is_writing:
            return
        if self._overlapped:
            self._overlapped = False
            self.force_write()
        self.state = (_AFTER_CALL_WITH_PAUSE if pause else _AFTER_CALL)[self.state]
        if pause:
            self._pause_timer.set(pause, lambda: self._pause_is_over(after_pause))

    def _retry_after(self, pause: Backoff, waits: Sequence[float]) -> None:
        """`waits` has the seconds for each failure in a row. Past it, only changes bring tries."""
        self.shown = None
        if self.failures < len(waits):
            self.mark_outdated()
        self._pause, self._pause_seconds = pause, waits[min(self.failures, len(waits) - 1)]
        self.failures += 1

    def _pause_is_over(self, then: Callable[[], None]) -> None:
        self._end_pause()
        then()

    def _end_pause(self) -> None:
        self._pause_timer.cancel()
        self.state = _AFTER_PAUSE.get(self.state, self.state)
