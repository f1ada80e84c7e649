"""What each hand of a game is in the middle of, such as a page of cards or choosing a suit."""

from dataclasses import replace

from bot.delivery.tracked_message import TrackedMessage
from bot.screens.hand_mode import DEFAULT_MODE, HandMode
from data.games import Game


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
                kept = HandMode(page=mode.page, reading=mode.reading)
            if kept != DEFAULT_MODE and not hand.retirement:
                self._modes[hand] = kept
