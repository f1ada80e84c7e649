"""Decides when each outdated message is written."""

from collections.abc import Callable

from bot.background import Background, Timer
from bot.delivery.block_guard import BlockGuard
from bot.delivery.card_emojis import CardEmojis
from bot.delivery.drawing import draw
from bot.delivery.game_messages import GameMessages
from bot.delivery.message_writer import MessageWriter
from bot.delivery.pacing import CallQueue, LoadThrottle, NewDmLimiter, Priority, RateLimiter
from bot.delivery.routes import ApiCall, next_call
from bot.delivery.tracked_message import Drawn, TrackedMessage, WriteState
from bot.services.core.context import Context

LONGEST_WAIT_FOR_DM = 3  # seconds, after which the hand is offered in the channel

REPEAT_SECONDS = 8  # longer than an ordinary turn, which then pays for none
# All tables' repeats wait for the same ticks: a process that wakes for each one is slower.
TICK_SECONDS = 0.5


class WriteScheduler:
    """A message has one write in flight at most, and each write draws the latest state."""

    def __init__(
        self,
        context: Context,
        writer: MessageWriter,
        limiter: RateLimiter,
        new_dms: NewDmLimiter,
        guard: BlockGuard,
        emojis: CardEmojis,
        background: Background,
        on_progress: Callable[[GameMessages], None],
    ) -> None:
        self._now, self._writer, self._limiter = context.now, writer, limiter
        self._emojis, self._background, self._on_progress = emojis, background, on_progress
        self._languages = context.languages
        self._throttle = LoadThrottle(lambda: context.locks.busy)
        self._new_dms, self._guard = new_dms, guard
        self._queues = limiter.waiting, self._throttle.waiting, new_dms.waiting
        self._held_back: dict[GameMessages, None] = {}  # by the guard, in order
        self._offers = Timer()  # of a hand in the channel, while its DM waits to be opened
        guard.on_resume.append(self._resume)

    @property
    def backlog(self) -> int:
        """The calls that wait, for one of Discord's limits or for the processor."""
        return sum(map(len, self._queues))

    def schedule_all(self, messages: GameMessages) -> None:
        for message in messages.most_urgent_first():
            self._schedule(messages, message)
        self._on_progress(messages)

    def begin_call(self, message: TrackedMessage) -> None:
        """Keeps other writes off the message until `end_call`."""
        self._leave_queues(message)
        message.begin_call()

    async def end_call(
        self, messages: GameMessages, message: TrackedMessage, *, affects_others: bool = False
    ) -> None:
        affects_others |= messages.call_ended(message)
        try:
            await self._writer.save_address(message)
        finally:
            message.end_call(after_pause=lambda: self.schedule_all(messages))
        if affects_others:
            self.schedule_all(messages)
        else:
            self._schedule(messages, message)
            self._on_progress(messages)

    def _schedule(
        self, messages: GameMessages, message: TrackedMessage, *, throttled: bool = False
    ) -> bool:
        """Says whether a call was begun at once. `throttled`: it has already given way."""
        if not message.can_begin_call:
            return False
        call = self._next_call(messages, message)
        if call is ApiCall.OPEN_DM:
            self._queue_new_dm(messages, message)
        elif call and call.is_counted:
            self._leave_queues(message, but=self._limiter.waiting)
            self._limiter.request(
                message, messages.priority(message), lambda: self._after_limiter(messages, message)
            )
        elif call and not throttled and self._must_give_way(messages, message):
            self._leave_queues(message, but=self._throttle.waiting)
            self._throttle.request(
                message, messages.priority(message), lambda: self._after_throttle(messages, message)
            )
        else:
            self._leave_queues(message)
            return self._begin(messages, message, call)
        return False

    def _next_call(self, messages: GameMessages, message: TrackedMessage) -> ApiCall | None:
        return (
            None if message.state is WriteState.IDLE else next_call(messages, message, self._now())
        )

    def _queue_new_dm(self, messages: GameMessages, hand: TrackedMessage) -> None:
        def offer_in_channel() -> None:
            if not hand.address.channel_id:
                messages.offer_hand_in_channel(hand)
                self.schedule_all(messages)

        if hand not in self._new_dms.waiting and not messages.is_replacement(hand):
            wait = 0 if self._new_dms.is_paused else LONGEST_WAIT_FOR_DM
            self._offers.set(wait, offer_in_channel, hand)
        self._leave_queues(hand, but=self._new_dms.waiting)
        self._new_dms.request(
            hand, messages.priority(hand), lambda: self._after_limiter(messages, hand)
        )

    def _resume(self) -> None:
        held_back, self._held_back = self._held_back, {}
        for messages in held_back:
            self.schedule_all(messages)

    def _must_give_way(self, messages: GameMessages, message: TrackedMessage) -> bool:
        return not (self._throttle.is_open or messages.priority(message) is Priority.HAND_ON_TURN)

    def _leave_queues(self, message: TrackedMessage, but: CallQueue | None = None) -> None:
        for queue in self._queues:
            if queue is not but:
                queue.withdraw(message)

    def _after_throttle(self, messages: GameMessages, message: TrackedMessage) -> bool:
        called = self._schedule(messages, message, throttled=True)
        self._on_progress(messages)
        return called

    def _after_limiter(self, messages: GameMessages, message: TrackedMessage) -> bool:
        called = self._begin(messages, message, self._next_call(messages, message))
        self._on_progress(messages)
        return called

    def _begin(self, messages: GameMessages, message: TrackedMessage, call: ApiCall | None) -> bool:
        """Says whether a call was needed."""
        if call and self._guard.is_paused:
            self._held_back[messages] = None
            return False
        drawn = None
        if call and call.shows_screen:
            drawn = message.to_repeat or draw(messages, message, self._emojis.art, self._languages)
        if call and (drawn is None or drawn.fingerprint != message.shown):
            if (
                drawn
                and call.is_edit
                and message is messages.hand_on_turn
                and not message.to_repeat
            ):
                self.plan_repeat(messages, message, drawn)
            self.begin_call(message)
            self._background.start(self._write(messages, message, call, drawn))
            return True
        message.nothing_to_write()
        if message is messages.hand_on_turn:
            messages.delay.hand_caught_up(self._now())
        if message in messages.retired:
            messages.retired.remove(message)
            self._writer.forget_address(message)
        return False

    def plan_repeat(self, messages: GameMessages, hand: TrackedMessage, drawn: Drawn) -> None:
        """In case Discord undoes this edit. Whoever clicks meanwhile has seen it."""

        def repeat() -> None:
            hand.repeat_write(drawn)
            self._schedule(messages, hand)

        wait = REPEAT_SECONDS + -(self._now() + REPEAT_SECONDS) % TICK_SECONDS
        messages.repeat_timer.set(wait, repeat)

    async def _write(
        self, messages: GameMessages, message: TrackedMessage, call: ApiCall, drawn: Drawn | None
    ) -> None:
        affects_others = False
        try:
            if call is ApiCall.OPEN_DM:  # it has had its own limiter's turn, and counts here too
                await self._limiter.acquire(messages.priority(message))
            affects_others = await self._writer.write(messages, message, call, drawn)
        finally:
            await self.end_call(messages, message, affects_others=affects_others)
