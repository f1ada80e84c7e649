"""What is remembered of a game's hands: what each is in the middle of, and how late one is."""

from dataclasses import replace

from bot.delivery.tracked_message import TrackedMessage
from bot.screens.table.actions import DEFAULT_MODE, HandMode
from data.model.game import Game

LONGEST_HOLD_UP = 1800  # seconds for which a hand that cannot be written keeps its turn open


class HandModes:
    def __init__(self) -> None:
        self._modes: dict[TrackedMessage, HandMode] = {}

    def of(self, hand: TrackedMessage) -> HandMode:
        return self._modes.get(hand, DEFAULT_MODE)

    def set(self, hand: TrackedMessage, mode: HandMode) -> None:
        """A hint lasts through the choices that lead to its move."""
        self._modes[hand] = replace(mode, hint=mode.hint or self.of(hand).hint)

    def game_changed(self, before: Game, game: Game, on_turn: TrackedMessage | None) -> None:
        """A choice in progress lasts as long as its decision, and a notice until any change."""
        if before.version == game.version or not (before.state and game.state):
            return
        modes, self._modes = self._modes, {}
        for hand, mode in modes.items():
            if before.state.decision == game.state.decision:
                kept = replace(mode, notice=DEFAULT_MODE.notice)
            elif hand is on_turn:
                kept = DEFAULT_MODE
            else:
                kept = HandMode(page=mode.page, reading=mode.reading, resting=mode.resting)
            if kept != DEFAULT_MODE and not hand.retirement:
                self._modes[hand] = kept


class TurnDelay:
    def __init__(self) -> None:
        self._turn_began = 0.0
        self._outdated_since: float | None = None
        self._longest = 0.0

    def turn_began(self, now: float) -> None:
        self._turn_began = now
        self.clock_restarted(now)

    def clock_restarted(self, now: float) -> None:
        self._outdated_since, self._longest = now, 0

    def hand_outdated(self, now: float) -> None:
        if self._outdated_since is None:
            self._outdated_since = now

    def hand_caught_up(self, now: float) -> None:
        self._longest, self._outdated_since = self._seconds(now), None

    def seconds_owed(self, turn_seconds: float, now: float) -> float:
        """Nothing, unless it has cost the player a third of their time."""
        seconds = self._seconds(now)
        too_long_ago = now > self._turn_began + turn_seconds + LONGEST_HOLD_UP
        return 0 if too_long_ago or seconds <= turn_seconds / 3 else seconds

    def _seconds(self, now: float) -> float:
        current = 0 if self._outdated_since is None else now - self._outdated_since
        return max(self._longest, current)
